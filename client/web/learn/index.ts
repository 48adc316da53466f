// What other screens use of the lesson.
export { Lesson, type LessonProps } from './lesson.tsx';
export { lessonPath } from './link.ts';
export { LessonPicker } from './picker.tsx';
export { type LocalPlayback, useLocalPlayback } from './playback.ts';
export { DEFAULT_SUBJECT, type LessonChange, type LessonSubject } from './subject.ts';

import { fitting } from '../ui/use-size.ts';

/** The lesson goes by its own box and not by the window, since it also sits in a part of the teacher's desk. */
export const lessonLayouts = fitting({
  sideways: ({ width, height }) => width >= 36 && height < 29,
  wide: ({ width }) => width >= 36,
  everything: ({ width, height }) => width >= 46 && height >= 29,
  widest: ({ width }) => width >= 68,
});

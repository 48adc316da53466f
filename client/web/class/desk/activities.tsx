import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { samePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { maxRaceDisks } from '../../../../shared/solver/par.ts';
import type { Room, Settings } from '../../../sdk/index.ts';
import { LessonPicker } from '../../learn/picker.tsx';
import type { LessonSubject } from '../../learn/subject.ts';
import { DEFAULT_SUBJECT } from '../../learn/subject.ts';
import { PuzzlePicker } from '../../lobby/puzzle-picker.tsx';
import { type Size, SizeFields } from '../../lobby/size-fields.tsx';
import { canStart } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describePar } from '../../room/wording.ts';
import { useSubject } from '../../run/room-lesson.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { attempt } from '../../ui/messages.tsx';

export async function explore(room: Room, size: Partial<Size>): Promise<void> {
  await Promise.all([room.configure(size), room.class.explore()]);
}

export async function race(room: Room, settings: Partial<Settings>): Promise<void> {
  await Promise.all([room.configure(settings), room.start()]);
}

/** A change of language alone keeps the place. */
export function teach(room: Room, { puzzle, method, language }: LessonSubject): Promise<void> {
  const { run } = room.state;
  const same = run?.lesson && run.method === method && samePuzzle(run.puzzle, puzzle);
  return same ? room.playback({ language }) : room.present(puzzle, { method, lesson: language });
}

/** Everything that the class can be set to do, with all its choices. */
export function Activities({ live, onStart }: RoomProps & { onStart(): void }): VNode | null {
  const { room } = live;
  const state = live.state.value;
  const { settings, run, round, activity } = state;
  const subject = useSubject(run) ?? DEFAULT_SUBJECT;
  // A race gives way to nothing until it is ended.
  if (activity === 'race' && round?.stage !== 'results') return null;
  const then = (close: () => void) => (): void => {
    close();
    onStart();
  };
  return (
    <>
      <DialogButton label="Explore…" heading="Explore, with no clock and no ranks">
        {(close) => <ExplorePicker initial={settings} onPick={(size) => explore(room, size).then(then(close))} />}
      </DialogButton>
      <DialogButton label="Lesson…" heading="The lesson">
        {(close) => <SubjectPicker initial={subject} onPick={(picked) => teach(room, picked).then(then(close))} />}
      </DialogButton>
      <DialogButton label="Race…" heading="A race">
        {(close) =>
          canStart(state) ? (
            <PuzzlePicker
              initial={settings}
              action="Start the race"
              onPick={(picked) => attempt(race(room, picked).then(then(close)))}
            />
          ) : (
            <p>A race needs at least one pupil. Its choices appear here when one joins.</p>
          )
        }
      </DialogButton>
      {activity !== 'lobby' && (
        <ConfirmButton
          look="quiet"
          question="End this activity?"
          onConfirm={() => attempt(room.toLobby().then(onStart))}
        >
          Join screen
        </ConfirmButton>
      )}
    </>
  );
}

interface PickerProps<Choice> {
  readonly initial: Choice;
  onPick(choice: Choice): Promise<void>;
}

function ExplorePicker({ initial, onPick }: PickerProps<Settings>): VNode {
  const [settings, setSettings] = useState(initial);
  return (
    <>
      <SizeFields size={settings} maxDisks={maxRaceDisks} onChange={(size) => setSettings({ ...settings, ...size })} />
      <p class="outcome" role="status">
        {describePar(settings)}
      </p>
      <Button look="big primary" onPress={() => onPick(settings)}>
        Hand it out
      </Button>
    </>
  );
}

function SubjectPicker({ initial, onPick }: PickerProps<LessonSubject>): VNode {
  const [subject, setSubject] = useState(initial);
  return (
    <>
      <LessonPicker subject={subject} onChange={setSubject} />
      <Button look="big primary" onPress={() => onPick(subject)}>
        Show everyone
      </Button>
    </>
  );
}

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LessonLanguage } from '../../../../shared/solver/trace.ts';
import { answerKey, judgeAnswer } from '../../../../shared/textbook/blanks.ts';
import type { OpenedAnswer } from '../../../../shared/view/blanks.ts';
import type { Room } from '../../../sdk/index.ts';
import { RecordedLesson, reelOf } from '../../lesson/recorded.tsx';
import { Remote } from '../../room/remote.ts';
import { IconButton } from '../../ui/icon.tsx';
import { attempt } from '../../ui/messages.tsx';
import type { TransportProps } from '../../ui/transport.tsx';
import { useSampled } from '../../ui/use-sampled.ts';
import { programOfAnswer } from '../../write/template.ts';
import { wordVerdict } from '../../write/wording.ts';
import { SHOWN_DISKS } from './wall.tsx';

interface OpenedProps {
  readonly room: Room;
  readonly language: LessonLanguage;
  readonly opened: OpenedAnswer;
}

/** One answer in the lesson's panels, at the same step on the desk and the projector. The teacher steers from either. */
export function Opened({ room, language, opened }: OpenedProps): VNode | null {
  const { answer } = opened;
  const { verdict, program, recording, reel, remote } = useMemo(() => {
    const verdict = judgeAnswer(answer);
    const recording = verdict.cases.at(verdict.fault ? -1 : SHOWN_DISKS - 1);
    const remote = new Remote<Omit<OpenedAnswer, 'answer'>>(({ step, playing }) =>
      room.class.openAnswer(answer, { step, playing }),
    );
    return {
      verdict,
      program: programOfAnswer(answer, language),
      recording,
      reel: reelOf(recording, verdict.fault),
      remote,
    };
  }, [answerKey(answer)]);
  const { fault, roles } = verdict;
  const anchor = { ...opened, ...remote.wanted.value };

  function stepNow(): bigint {
    const played = anchor.playing ? reel.played(1, Math.max(0, room.serverNow() - anchor.at)) : 0n;
    const reached = BigInt(anchor.step ?? fault?.step ?? 0) + played;
    return reached < reel.length ? reached : reel.length;
  }
  const step = useSampled(stepNow, anchor.playing && stepNow() < reel.length);
  const playing = anchor.playing && step < reel.length;
  const steer: TransportProps['onChange'] = (change) => {
    const from = change.seek ?? (change.playing && step === reel.length ? 0n : step);
    remote.change({ step: Number(from), playing: change.playing ?? playing, at: room.serverNow() });
  };
  if (!recording) return null;
  const steers = room.token !== undefined;
  return (
    <>
      <div class="row spread answer-verdict">
        <p>{wordVerdict(verdict, program)[0]}</p>
        {steers && (
          <IconButton icon="close" label={t`Close`} look="quiet" onClick={() => attempt(room.class.openAnswer(null))} />
        )}
      </div>
      <RecordedLesson
        program={program}
        recording={recording}
        roles={roles}
        fault={fault}
        step={step}
        playing={playing}
        onChange={steers ? steer : undefined}
      />
    </>
  );
}

import './timing.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TIMING } from '../../../shared/limits.ts';
import type { Room, RoundState } from '../../sdk/index.ts';
import { formatClock } from '../language/format.ts';
import { announce } from '../ui/messages.tsx';
import { playSound } from '../ui/sounds.ts';
import { useSampled } from '../ui/use-sampled.ts';

const GO_MS = 700;
const GO = t`Go!`;

interface TimingProps {
  readonly room: Room;
  readonly round: RoundState;
}

interface CountdownProps extends TimingProps {
  /** Spoken before the first number. */
  readonly task?: string;
}

/** Goes by the server's clock and not by its messages, so it ends at the same instant on every screen. */
export function Countdown({ room, round, task = '' }: CountdownProps): VNode | null {
  const word = useSampled(
    () => {
      const left = round.startsAt - room.roomNow();
      // A match's round is open for longer, while its card is read.
      if (left > TIMING.countdown + GO_MS) return undefined;
      return left > 0 ? String(Math.ceil(Math.min(left, TIMING.countdown) / 1000)) : left > -GO_MS ? GO : undefined;
    },
    room.roomNow() < round.startsAt + GO_MS,
  );
  const [first] = useState(word);
  useEffect(() => {
    if (!word) return;
    announce(word === first ? `${task} ${word}`.trim() : word);
    playSound(word === GO ? 'go' : 'count');
  }, [word]);
  if (!word) return null;
  return (
    <p key={word} class={word === GO ? 'countdown go' : 'countdown'} aria-hidden="true">
      {word}
    </p>
  );
}

/** The time so far or, under a time limit, the time left. */
export function RoundClock({ room, round, stoppedMs }: TimingProps & { readonly stoppedMs?: number }): VNode {
  const { startsAt, lastCallMs } = round;
  // A last call has its own bar, and ends at a different time for each racer.
  const endsAt = lastCallMs === undefined && stoppedMs === undefined ? round.endsAt : undefined;
  const time = useSampled(() => {
    if (stoppedMs !== undefined) return formatClock(stoppedMs);
    const now = Math.max(startsAt, room.roomNow());
    return formatClock(endsAt === undefined ? now - startsAt : endsAt - now);
  });
  return (
    <p class="stat" role="timer">
      <b>{time}</b> {endsAt === undefined ? t`time` : t`time left`}
    </p>
  );
}

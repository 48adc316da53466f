import './transport.css';
import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseWhole } from '../../../shared/format.ts';
import { RUN_SPEEDS } from '../../../shared/limits.ts';
import type { Trace } from '../../../shared/solver/trace.ts';
import { formatClock, formatNumber } from '../language/format.ts';
import { Select } from './fields.tsx';
import { Icon, IconButton, type IconName } from './icon.tsx';
import { toast } from './messages.tsx';
import { isWithin, useShortcuts } from './shortcuts.ts';

const TIMED_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
/** A range input counts in doubles, so a long timeline is scrubbed in this many notches. */
const NOTCHES = 10_000n;

/** A way forward that one kind of timeline has of its own. */
export interface Jump {
  readonly icon: IconName;
  readonly label: string;
  /** A capital letter. */
  readonly key: string;
  readonly to: bigint;
}

type Numbering = Pick<Trace, 'moveCount' | 'movesAt' | 'stepOfMove'>;

export interface TransportProps {
  /** The place in the timeline: a move, a step where there is `numbering`, or a millisecond if `timed`. */
  readonly move: bigint;
  readonly length: bigint;
  readonly playing: boolean;
  /** Moves a second or, if `timed`, a multiple of real time. */
  readonly speed: number;
  /** For a timeline with more steps than moves. */
  readonly numbering?: Numbering;
  /** The timeline is counted in milliseconds, and a step goes from one of the moves in `numbering` to the next. */
  readonly timed?: boolean;
  readonly jumps?: readonly Jump[];
  /** If given, only Play and the scrubber are shown, with these beside them. Every key still works. */
  readonly brief?: ComponentChildren;
  /** Takes the keys and shows nothing. */
  readonly keysOnly?: boolean;
  /** A seek is always within the timeline. */
  onChange(change: { readonly playing?: boolean; readonly speed?: number; readonly seek?: bigint }): void;
}

/** Play, pause, step, speed and seek for any timeline, by pointer, keys or a presenter's clicker. */
export function Transport(props: TransportProps): VNode | null {
  const { move, length, playing, speed, numbering, timed, jumps = [], brief, keysOnly, onChange } = props;
  const toggle = (): void => onChange({ playing: !playing });
  const stopAt = (wanted: bigint): void =>
    onChange({ playing: false, seek: wanted < 0n ? 0n : wanted > length ? length : wanted });
  const [previous, next] = timed && numbering ? movesAround(numbering, move, length) : [move - 1n, move + 1n];
  const targets: Readonly<Record<string, bigint>> = {
    ArrowLeft: previous,
    PageUp: previous,
    ArrowRight: next,
    PageDown: next,
    Home: 0n,
    End: length,
  };
  function takeKey(event: KeyboardEvent): boolean {
    const target = targets[event.key] ?? jumps.find(({ key }) => key === event.key.toUpperCase())?.to;
    if (target !== undefined) stopAt(target);
    else if (event.key !== ' ' || isWithin(event, 'button')) return false;
    else if (!event.repeat) toggle();
    return true;
  }
  useShortcuts(takeKey);
  if (keysOnly) return null;

  /** Page-wide keys are quiet in fields, but a clicker must go on working with the focus left in one of these. */
  function keepKeys(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !isWithin(event, 'input, select')) return;
    const noCaretToMove = event.key.startsWith('Arrow') && isWithin(event, ':placeholder-shown');
    const ours = event.key.startsWith('Page') || noCaretToMove || isWithin(event, '[type="range"]');
    if (ours && takeKey(event)) event.preventDefault();
  }

  const notches = length < NOTCHES && !timed ? length : NOTCHES;
  const speeds = [...new Set([...(timed ? TIMED_SPEEDS : RUN_SPEEDS), speed])].sort((a, b) => a - b);
  const scrubber = (
    <input
      type="range"
      aria-label={timed ? t`Time in the round` : t`Position in the solution`}
      aria-valuetext={
        timed ? formatClock(Number(move)) : t`Move ${{ number: formatNumber(numbering?.movesAt(move) ?? move) }}`
      }
      max={Number(notches)}
      value={length === 0n ? 0 : Number((move * notches + length / 2n) / length)}
      onInput={(event) => stopAt((BigInt(event.currentTarget.value) * length) / notches)}
    />
  );
  const playButton = (
    <IconButton
      icon={playing ? 'pause' : 'play'}
      label={playing ? t`Pause` : t({ message: 'Play', context: 'playback' })}
      look={brief ? '' : 'primary'}
      onClick={toggle}
    />
  );
  if (brief) {
    return (
      <div class="transport brief" onKeyDownCapture={keepKeys}>
        {playButton}
        {scrubber}
        {brief}
      </div>
    );
  }
  return (
    <div class="transport" onKeyDownCapture={keepKeys}>
      {scrubber}
      <div class="keys row">
        <IconButton icon="first" label={t`To the start`} onClick={() => stopAt(0n)} />
        <IconButton icon="back" label={t`Step back`} onClick={() => stopAt(previous)} />
        {playButton}
        <IconButton icon="forward" label={t`Step forward`} onClick={() => stopAt(next)} />
        {jumps.map(({ icon, label, key, to }) => (
          <button
            key={key}
            type="button"
            class="button square jump"
            aria-label={label}
            aria-keyshortcuts={key}
            title={`${label} (${key})`}
            onClick={() => stopAt(to)}
          >
            <Icon name={icon} />
            <span>{label}</span>
          </button>
        ))}
        <IconButton icon="last" label={t`To the end`} onClick={() => stopAt(length)} />
      </div>
      <Select
        label={t`Speed`}
        value={speed}
        options={speeds.map((value) => ({ value, label: describeSpeed(value, timed) }))}
        onChange={(chosen) => onChange({ speed: chosen })}
      />
      <GoToMove
        length={numbering?.moveCount ?? length}
        onGo={(typed) => stopAt(numbering?.stepOfMove(typed) ?? typed)}
      />
    </div>
  );
}

function describeSpeed(speed: number, timed: boolean | undefined): string {
  return timed ? `${formatNumber(speed)}×` : plural(speed, { one: '# move/s', other: '# moves/s' });
}

function movesAround(numbering: Numbering, place: bigint, length: bigint): [previous: bigint, next: bigint] {
  const made = numbering.movesAt(place);
  return [
    made > 0n ? numbering.stepOfMove(made - 1n) : 0n,
    made < numbering.moveCount ? numbering.stepOfMove(made + 1n) : length,
  ];
}

function GoToMove({ length, onGo }: { readonly length: bigint; onGo(move: bigint): void }): VNode {
  const [typed, setTyped] = useState('');
  function go(event: Event): void {
    event.preventDefault();
    const move = parseWhole(typed);
    if (move === undefined || move > length) {
      toast(t`Type a move number from 0 to ${{ last: formatNumber(length) }}.`);
      return;
    }
    onGo(move);
    setTyped('');
  }
  // A sandboxed frame may never submit a form, but Enter still clicks its button.
  return (
    <form style={{ '--typed': typed.length }}>
      <input
        class="input"
        aria-label={t`Go to move`}
        placeholder={t`Move no.`}
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button square" onClick={go}>
        {t`Go`}
      </button>
    </form>
  );
}

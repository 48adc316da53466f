import './transport.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count, formatClock, formatNumber, parseWhole } from '../../../shared/format.ts';
import { RUN_SPEEDS } from '../../../shared/limits.ts';
import type { Trace } from '../../../shared/solver/trace.ts';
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
      aria-label={timed ? 'Time in the round' : 'Position in the solution'}
      aria-valuetext={timed ? formatClock(Number(move)) : `Move ${formatNumber(numbering?.movesAt(move) ?? move)}`}
      max={Number(notches)}
      value={length === 0n ? 0 : Number((move * notches + length / 2n) / length)}
      onInput={(event) => stopAt((BigInt(event.currentTarget.value) * length) / notches)}
    />
  );
  const playButton = (
    <IconButton
      icon={playing ? 'pause' : 'play'}
      label={playing ? 'Pause' : 'Play'}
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
        <IconButton icon="first" label="To the start" onClick={() => stopAt(0n)} />
        <IconButton icon="back" label="Step back" onClick={() => stopAt(previous)} />
        {playButton}
        <IconButton icon="forward" label="Step forward" onClick={() => stopAt(next)} />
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
        <IconButton icon="last" label="To the end" onClick={() => stopAt(length)} />
      </div>
      <Select
        label="Speed"
        value={speed}
        options={speeds.map((value) => ({ value, label: timed ? `${value}×` : `${count(value, 'move')}/s` }))}
        onChange={(chosen) => onChange({ speed: chosen })}
      />
      <GoToMove
        length={numbering?.moveCount ?? length}
        onGo={(typed) => stopAt(numbering?.stepOfMove(typed) ?? typed)}
      />
    </div>
  );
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
      toast(`Type a move number from 0 to ${formatNumber(length)}.`);
      return;
    }
    onGo(move);
    setTyped('');
  }
  return (
    <form style={{ '--typed': typed.length }} onSubmit={go}>
      <input
        class="input"
        aria-label="Go to move"
        placeholder="Move no."
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button square">
        Go
      </button>
    </form>
  );
}

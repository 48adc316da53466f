import './transport.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count, formatNumber, parseWhole } from '../../../shared/format.ts';
import type { Trace } from '../../../shared/solver/trace.ts';
import { Select } from './fields.tsx';
import { Icon, IconButton, type IconName } from './icon.tsx';
import { toast } from './messages.tsx';
import { isWithin, useShortcuts } from './shortcuts.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];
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

export interface TransportProps {
  /** The place in the timeline: a move, or a step where there is `numbering`. */
  readonly move: bigint;
  readonly length: bigint;
  readonly playing: boolean;
  /** Moves a second. */
  readonly speed: number;
  /** For a timeline with more steps than moves. */
  readonly numbering?: Pick<Trace, 'moveCount' | 'movesAt' | 'stepOfMove'>;
  readonly jumps?: readonly Jump[];
  /** Takes the keys and shows nothing. */
  readonly keysOnly?: boolean;
  /** A seek is always within the timeline. */
  onChange(change: { readonly playing?: boolean; readonly speed?: number; readonly seek?: bigint }): void;
}

/** Play, pause, step, speed and seek for any timeline, by pointer, keys or a presenter's clicker. */
export function Transport(props: TransportProps): VNode | null {
  const { move, length, playing, speed, numbering, jumps = [], keysOnly, onChange } = props;
  const toggle = (): void => onChange({ playing: !playing });
  const stopAt = (wanted: bigint): void =>
    onChange({ playing: false, seek: wanted < 0n ? 0n : wanted > length ? length : wanted });
  const targets: Readonly<Record<string, bigint>> = {
    ArrowLeft: move - 1n,
    PageUp: move - 1n,
    ArrowRight: move + 1n,
    PageDown: move + 1n,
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

  const notches = length < NOTCHES ? length : NOTCHES;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return (
    <div class="transport" onKeyDownCapture={keepKeys}>
      <input
        type="range"
        aria-label="Position in the solution"
        aria-valuetext={`Move ${formatNumber(numbering?.movesAt(move) ?? move)}`}
        max={Number(notches)}
        value={length === 0n ? 0 : Number((move * notches + length / 2n) / length)}
        onInput={(event) => stopAt((BigInt(event.currentTarget.value) * length) / notches)}
      />
      <div class="keys row">
        <IconButton icon="first" label="To the start" onClick={() => stopAt(0n)} />
        <IconButton icon="back" label="Step back" onClick={() => stopAt(move - 1n)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          look="primary"
          onClick={toggle}
        />
        <IconButton icon="forward" label="Step forward" onClick={() => stopAt(move + 1n)} />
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
        options={speeds.map((value) => ({ value, label: `${count(value, 'move')}/s` }))}
        onChange={(chosen) => onChange({ speed: chosen })}
      />
      <GoToMove
        length={numbering?.moveCount ?? length}
        onGo={(typed) => stopAt(numbering?.stepOfMove(typed) ?? typed)}
      />
    </div>
  );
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
    <form onSubmit={go}>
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

import './call-tree.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { isLeaf, type TreeNode, treeAround } from '../../../shared/solver/call-tree.ts';
import type { Call } from '../../../shared/solver/calls.ts';
import type { Moment } from '../../../shared/solver/moment.ts';
import { useSize } from '../ui/use-size.ts';
import { countMoves } from './counts.ts';
import { formatCall } from './program.ts';

/** The least room for a call, in rem. */
const COLUMN = 3.1;
const TWO_DIGIT_COLUMN = 3.75;
const ROW = 1.85;
const NAMED = { column: 4.4, row: 3.4 };

interface CallTreeProps {
  readonly moment: Moment;
  readonly step: bigint;
  readonly onSeek: ((step: bigint) => void) | undefined;
  /** Who made each call, to be written under it. */
  readonly nameOf?: (call: Call) => string | undefined;
}

export function CallTree({ moment, step, onSeek, nameOf }: CallTreeProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const plain = (moment.callers.at(-1) ?? moment.call).number > 10 ? TWO_DIGIT_COLUMN : COLUMN;
  const { column: least, row: tall } = nameOf ? NAMED : { column: plain, row: ROW };
  const space = { columns: Math.max(3, Math.floor(width / least)), rows: Math.max(2, Math.floor(height / tall)) };
  const { nodes, above, columns, rows } = treeAround(moment, space);
  const caller = above.at(-1);

  function stateOf({ calledAt, returnsAt }: Call): string {
    if (step < calledAt) return 'ahead';
    if (calledAt === moment.call.calledAt) return step === returnsAt ? 'returned' : 'current';
    return step < returnsAt ? 'waiting' : 'done';
  }

  return (
    <div ref={box} class="call-tree" style={{ '--columns': columns, '--rows': rows, '--least': least }}>
      <div class="branches">
        <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          {caller && <path class="waiting" d={`M${nodes[0]?.column} -0.1v0.6`} />}
          {nodes.flatMap((node) =>
            node.children.map((child) => (
              <path key={slotOf(child)} class={stateOf(child.call)} d={edge(node, child)} />
            )),
          )}
        </svg>
        {nodes.map((node) => {
          const { call, column, row, children } = node;
          const folded = children.length === 0 && !isLeaf(call);
          // A call with others under it has room for larger letters.
          const style = { '--column': column, '--row': row, '--spread': children.length === 0 ? 1 : 1.3 };
          return (
            <Target
              key={slotOf(node)}
              call={call}
              look={`call ${stateOf(call)}${folded ? ' folded' : ''}`}
              style={style}
              onSeek={onSeek}
            >
              <Label call={call} />
              {nameOf && <bdi translate={false}>{nameOf(call)}</bdi>}
            </Target>
          );
        })}
      </div>
      {caller && (
        <Target call={caller} look="above" onSeek={onSeek}>
          ↑ {t`${{ calls: above.length }} above`}
        </Target>
      )}
    </div>
  );
}

interface TargetProps extends Pick<CallTreeProps, 'onSeek'> {
  readonly call: Call;
  readonly look: string;
  readonly style?: Readonly<Record<string, number>>;
  readonly children: ComponentChildren;
}

/** A button that goes to a call, or only its label where the lesson cannot be steered. */
function Target({ call, look, style, onSeek, children }: TargetProps): VNode {
  // A recorded function has a name and an order of its own, and may never have finished.
  const title = call.calls ? undefined : `${formatCall(call, call.method)}: ${countMoves(call.moveCount)}`;
  if (!onSeek)
    return (
      <div class={look} style={style} title={title}>
        {children}
      </div>
    );
  // A click leaves the focus where it was, so that space still plays.
  return (
    <button
      type="button"
      class={look}
      style={style}
      title={title}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onSeek(call.calledAt)}
    >
      {children}
    </button>
  );
}

/** Elements belong to places and not to calls, as a fast run shows other calls in every frame. */
function slotOf({ row, column }: TreeNode): string {
  return `${row} ${column}`;
}

function Label({ call }: { readonly call: Call }): VNode {
  return (
    <span>
      <b>{call.number}</b> {formatRod(call.source)}
      <i>→</i>
      {formatRod(call.destination)}
    </span>
  );
}

function edge(from: TreeNode, to: TreeNode): string {
  return `M${from.column} ${from.row + 0.5}L${to.column} ${to.row + 0.5}`;
}

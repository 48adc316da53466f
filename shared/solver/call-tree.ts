// The part of a recursion tree that fits in a given space around one call.
import { type Call, callsOf } from './calls.ts';
import type { Moment } from './moment.ts';

export interface Space {
  readonly columns: number;
  readonly rows: number;
}

export interface TreeNode {
  readonly call: Call;
  readonly row: number;
  /** Of its middle, so the first leaf is at 0.5. */
  readonly column: number;
  readonly children: readonly TreeNode[];
}

export interface TreeView extends Space {
  /** In the order in which they are called. */
  readonly nodes: readonly TreeNode[];
  /** The calls that lead to the first node, outermost first. */
  readonly above: readonly Call[];
}

/**
 * Shows the largest whole branch that holds the call, so that the picture stands still while a run goes through it.
 * Where there is none, it shows the top rows of a branch. The call itself is always among the nodes.
 */
export function treeAround({ call, callers }: Pick<Moment, 'call' | 'callers'>, space: Space): TreeView {
  const path = [...callers, call];
  const whole = path.findIndex((top) => top.number <= space.columns && rowsOf(top, space).complete);
  const caller = callers.at(-1);
  const withCaller = caller !== undefined && rowsOf(caller, space).rows > (whole < 0 ? 2 : 1);
  // A lone leaf says nothing, and nor does a call without the calls that it makes.
  const depth = whole >= 0 && (whole < callers.length || !isLeaf(call)) ? whole : callers.length - (withCaller ? 1 : 0);
  const top = path[depth] ?? call;
  const { rows } = rowsOf(top, space);

  let columns = 0;
  function place(placed: Call, row: number): TreeNode {
    const children = row + 1 < rows ? callsOf(placed).map((child) => place(child, row + 1)) : [];
    const [first, last] = [children[0], children.at(-1)];
    const column = first && last ? (first.column + last.column) / 2 : columns++ + 0.5;
    return { call: placed, row, column, children };
  }
  const flatten = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(flatten)];
  const nodes = flatten(place(top, 0));
  return { nodes, above: path.slice(0, depth), rows, columns };
}

export function isLeaf({ calls, number }: Call): boolean {
  return calls ? calls.length === 0 : number === 1;
}

/** How many rows of a branch fit, and whether that is all of it. */
function rowsOf(top: Call, space: Space): { rows: number; complete: boolean } {
  let leaves = [top];
  for (let rows = 1; ; rows++) {
    const next = leaves.flatMap((leaf) => (isLeaf(leaf) ? [leaf] : callsOf(leaf)));
    const complete = leaves.every(isLeaf);
    if (complete || rows >= space.rows || next.length > space.columns) return { rows, complete };
    leaves = next;
  }
}

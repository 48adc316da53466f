import { cloneElement, type VNode } from 'preact';
import { fillIn, type Message, type Values } from './say.ts';

interface TransProps {
  readonly message: Message;
  readonly values?: Values;
  /** The elements that the message writes as `<0>…</0>` or `<0/>`. */
  readonly components?: Readonly<Record<string, VNode>>;
}

/** What the `Trans` macro becomes. */
export function Trans({ message, values = {}, components = {} }: TransProps): VNode {
  let children: unknown[] = [];
  const outer: unknown[][] = [];

  function addText(text: string): void {
    for (const piece of text.split(/(<\/?\d+\/?>)/)) {
      const [, closes, name = '', isEmpty] = /^<(\/?)(\d+)(\/?)>$/.exec(piece) ?? [];
      const element = components[name];
      if (!element) children.push(piece);
      else if (isEmpty) children.push(element);
      else if (closes) children = [...(outer.pop() ?? []), cloneElement(element, { children })];
      else {
        outer.push(children);
        children = [];
      }
    }
  }

  fillIn(message, values, addText, (value) => children.push(value));
  return <>{children}</>;
}

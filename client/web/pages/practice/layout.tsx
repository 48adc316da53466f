import './practice.css';
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../ui/icon.tsx';

interface LayoutProps {
  readonly look?: string;
  /** A heading, and elements of the classes `stats`, `arena` and `side`. */
  readonly children: ComponentChildren;
}

/** A board to play alone, with its figures and tools below or beside it. */
export function Layout({ look = '', children }: LayoutProps): VNode {
  return <div class={`practice fitted ${look}`}>{children}</div>;
}

/** For the top bar. */
export function ToolRow({ children }: { readonly children: ComponentChildren }): VNode {
  return <div class="practice-tools">{children}</div>;
}

/** A narrow screen shows only the icon. */
export function labelOf(icon: IconName, word: string): VNode {
  return (
    <>
      <Icon name={icon} />
      <span class="word">{word}</span>
    </>
  );
}

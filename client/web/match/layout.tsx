import './layout.css';
import type { ComponentChildren, VNode } from 'preact';

interface MatchLayoutProps {
  readonly header: ComponentChildren;
  /** One above the other, or side by side where there is the width. */
  readonly first: ComponentChildren;
  readonly second: ComponentChildren;
  readonly actions?: ComponentChildren;
}

export function MatchLayout({ header, first, second, actions }: MatchLayoutProps): VNode {
  return (
    <div class="match-page">
      <header>{header}</header>
      <div class="parts">
        <div>{first}</div>
        <div>{second}</div>
      </div>
      {actions && <div class="action-bar row">{actions}</div>}
    </div>
  );
}

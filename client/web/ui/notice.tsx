import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { HOME_PATH } from '../paths.ts';
import logo from './logo.svg';

interface NoticeProps {
  readonly heading: string;
  readonly text: string;
  /** What can be done about it. */
  readonly children: ComponentChildren;
}

/** Stands in for a screen that cannot be shown. */
export function Notice({ heading, text, children }: NoticeProps): VNode {
  return (
    <div class="notice stack" role="alert">
      <img src={logo} alt="" />
      <h1>{heading}</h1>
      <p class="soft">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

export function Loading({ text = t`Loading…` }: { readonly text?: string }): VNode {
  return (
    <p class="loading" role="status">
      {text}
    </p>
  );
}

export function HomeLink(): VNode {
  return (
    <a class="button" href={HOME_PATH}>
      {t`Home`}
    </a>
  );
}

export function ReloadButton(): VNode {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {t`Reload`}
    </button>
  );
}

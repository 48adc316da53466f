import './share.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LANGUAGE } from '../language/format.ts';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/messages.tsx';
import { copy } from './link-box.tsx';

interface EmbedBoxProps {
  /** Of a page that any site may frame. Undefined until it is known. */
  readonly url: string | undefined;
  /** Names the frame to a screen reader. */
  readonly title: string;
}

/** The HTML that puts a page inside another site's, in the language in which it is being read. */
export function EmbedBox({ url, title }: EmbedBoxProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  async function take(): Promise<void> {
    if (!field.current) return;
    toast(
      (await copy(field.current))
        ? t`Copied. Paste it into your page’s HTML.`
        : t`This browser would not copy the code. It is selected, for you to copy.`,
    );
  }
  return (
    <>
      <p>{t`Embed it in your own page`}</p>
      <div class="link-box">
        <input
          ref={field}
          class="input"
          aria-label={t`Embed code`}
          readOnly
          value={url ? snippetOf(url, title) : ''}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" disabled={!url} onClick={take}>
          <Icon name="code" />
          {t`Copy code`}
        </button>
      </div>
    </>
  );
}

function snippetOf(url: string, title: string): string {
  const address = new URL(url);
  address.searchParams.set('lang', LANGUAGE);
  // An element of an inert document escapes its attributes, and loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  const attributes = {
    src: address.href,
    title,
    width: '100%',
    height: '640',
    frameborder: '0',
    allow: 'clipboard-write',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

import './share.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { announce, toast } from '../ui/messages.tsx';
import { linkReach } from './links.ts';

const COPIED_MS = 2500;

interface LinkBoxProps {
  /** Undefined until it is known. */
  readonly url: string | undefined;
  readonly label: string;
  readonly action: string;
  /** Keeps the link itself out of sight unless it has to be copied by hand. */
  readonly compact?: boolean;
  readonly look?: string;
  onPress?(): void;
}

/** A link, with a button that opens a phone's share sheet or else copies it. */
export function LinkBox({ url, label, action, compact, look = '', onPress }: LinkBoxProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const [inSight, setInSight] = useState(!compact);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function share(): Promise<void> {
    onPress?.();
    if (!field.current || (await offerShareSheet({ title: 'Hanoi Live', url }))) return;
    const done = await copy(field.current);
    setCopied(done);
    if (done) return announce(t`Link copied.`);
    setInSight(true);
    toast(t`This browser would not copy the link. It is selected, for you to copy.`);
  }

  return (
    <div class="link-box">
      <input
        ref={field}
        class={inSight ? 'input' : 'unseen'}
        tabIndex={inSight ? 0 : -1}
        aria-label={label}
        readOnly
        value={url ?? ''}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class={`button ${look}`} disabled={!url} onClick={share}>
        <Icon name={copied ? 'check' : 'share'} />
        {copied ? t`Copied` : action}
      </button>
    </div>
  );
}

/** Whether the sheet opened. Closing it without sharing is a choice, and not a reason to copy. */
export async function offerShareSheet(data: ShareData): Promise<boolean> {
  if (!matchMedia('(pointer: coarse)').matches) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. The old command reports success even when it copies nothing, so its event tells.
    let filled = false;
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', field.value);
      event.preventDefault();
      filled = event.clipboardData !== null;
    };
    const { activeElement } = document;
    field.select();
    addEventListener('copy', fill);
    const done = document.execCommand('copy') && filled;
    removeEventListener('copy', fill);
    // Left in the field, the keys would not reach the board.
    if (done && activeElement instanceof HTMLElement) activeElement.focus();
    return done;
  }
}

export function ReachNote(): VNode | null {
  const reach = linkReach();
  if (reach === undefined || reach === 'anyone') return null;
  return (
    <p class="reach-note">
      {reach === 'network'
        ? t`This link works only on this network.`
        : t`The server has no network address, so this link works only on this computer.`}
    </p>
  );
}

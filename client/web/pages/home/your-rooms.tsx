import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatCode } from '../../../../shared/links/code.ts';
import { roomPath } from '../../paths.ts';
import { kept, kindOf, recentRooms } from '../../room/memory.ts';

/** The way back into what this browser has lately been in. */
export function YourRooms(): VNode | null {
  const codes = recentRooms();
  if (codes.length === 0) return null;
  return (
    <nav class="your-rooms row" aria-label={t`Your rooms and classes`}>
      <p class="note">{t`Your rooms and classes`}</p>
      {codes.map((code) => (
        <a key={code} class="button" href={roomPath(code, 'play')}>
          <Label code={code} />{' '}
          <span class="code" translate={false}>
            {formatCode(code)}
          </span>
        </a>
      ))}
    </nav>
  );
}

function Label({ code }: { readonly code: string }): VNode {
  const title = kept(`title:${code}`);
  if (title) return <bdi translate={false}>{title}</bdi>;
  return <span class="soft">{kindOf(code) === 'class' ? t`Class` : t`Room`}</span>;
}

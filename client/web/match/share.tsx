import './share.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Standing } from '../../sdk/index.ts';
import { HOME_PATH } from '../paths.ts';
import { LinkBox, ReachNote } from '../share/link-box.tsx';
import { sharedLink } from '../share/links.ts';
import { Button } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';
import { drawPodium, PICTURE } from './picture.ts';
import { describeWinners } from './wording.ts';

interface ShareProps {
  /** The match's last round. */
  readonly roundId: string;
  readonly standings: readonly Standing[];
}

export function summaryPath(roundId: string): string {
  return `${HOME_PATH}match/${roundId}`;
}

export function ShareMatch({ look, ...props }: ShareProps & { readonly look?: string }): VNode {
  const label = (
    <>
      <Icon name="share" />
      {t`Share`}
    </>
  );
  return (
    <DialogButton label={label} heading={t`Share this match`} look={look}>
      {() => <Sharing {...props} />}
    </DialogButton>
  );
}

function Sharing({ roundId, standings }: ShareProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made beforehand, because Safari opens its share sheet only in the press itself.
  const [file, setFile] = useState<File>();
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    drawPodium(pen, standings);
    pen.canvas.toBlob((blob) => blob && setFile(new File([blob], 'hanoi-live-match.png', { type: blob.type })));
  }, [standings]);
  const hasSheet = file && matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files: [file] });

  async function send(picture: File): Promise<void> {
    try {
      if (hasSheet) return await navigator.share({ files: [picture] });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    download(picture.name, picture);
  }

  return (
    <>
      <canvas ref={canvas} class="match-picture" {...PICTURE} role="img" aria-label={describeWinners(standings)} />
      {file && (
        <Button look="primary" onPress={() => send(file)}>
          {hasSheet ? t`Share the picture` : t`Save the picture`}
        </Button>
      )}
      <LinkBox url={sharedLink(summaryPath(roundId))} label={t`Summary link`} action={t`Share link`} />
      <ReachNote />
    </>
  );
}

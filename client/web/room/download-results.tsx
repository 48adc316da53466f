import type { VNode } from 'preact';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { downloadCsv } from '../ui/download.ts';

export function DownloadResults({ room, look }: { readonly room: Room; readonly look?: string }): VNode {
  return (
    <Button look={look} onPress={async () => downloadCsv('hanoi-results.csv', await room.reportCsv())}>
      Download CSV
    </Button>
  );
}

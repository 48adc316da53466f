import type { VNode } from 'preact';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { download, downloadCsv } from '../ui/download.ts';

export function DownloadResults({ room, look }: { readonly room: Room; readonly look?: string }): VNode {
  async function downloadWorkbook(): Promise<void> {
    // The report first: a browser may remember a failed import, so it is not tried while the server is out of reach.
    const report = await room.report();
    const { workbookOf } = await import('./workbook.ts');
    download('hanoi-results.xlsx', await workbookOf(report));
  }
  return (
    <>
      <Button onPress={async () => downloadCsv('hanoi-results.csv', await room.reportCsv())}>Download CSV</Button>
      <Button look={look} onPress={downloadWorkbook}>
        Download .xlsx
      </Button>
    </>
  );
}

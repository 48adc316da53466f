import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { download, downloadCsv } from '../ui/download.ts';

export function DownloadResults({ room, look }: { readonly room: Room; readonly look?: string }): VNode {
  const fileName = t({ message: 'hanoi-results', comment: 'The name of a file' });
  async function downloadWorkbook(): Promise<void> {
    // The report first: a browser may remember a failed import, so it is not tried while the server is out of reach.
    const report = await room.report();
    const { workbookOf } = await import('./workbook.ts');
    download(`${fileName}.xlsx`, await workbookOf(report));
  }
  return (
    <>
      <Button onPress={async () => downloadCsv(`${fileName}.csv`, await room.reportCsv())}>{t`Download CSV`}</Button>
      <Button look={look} onPress={downloadWorkbook}>
        {t`Download .xlsx`}
      </Button>
    </>
  );
}

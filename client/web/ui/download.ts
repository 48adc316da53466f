/** A browser may read the address long after the click, as when it first asks whether to allow the download. */
const KEPT_MS = 120_000;

export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function downloadCsv(name: string, text: string): void {
  download(name, new Blob([text], { type: 'text/csv' }));
}

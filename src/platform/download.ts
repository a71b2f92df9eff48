/** The browser reads the file's address some time after the click. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

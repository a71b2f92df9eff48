/** Reads one byte past the limit, which is enough for a refusal. Undefined for a folder. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array | undefined> {
  const start = file.slice(0, limit + 1);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  return bytes && new Uint8Array(bytes);
}

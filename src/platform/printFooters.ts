/**
 * CSS that prints each text at the foot of the pages whose `page` property is its name,
 * so that a loose page says where it belongs.
 */
export function footers(texts: Readonly<Record<string, string>>): string {
  const escaped = (text: string): string =>
    text.replace(/["\\<\n]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);
  return Object.entries(texts)
    .map(([name, text]) => `@page ${name} { @bottom-left { content: "${escaped(text)}"; } }`)
    .join('\n');
}

import { encodingOf, withPlainLineEnds } from '../../src/text/encoding.js';

/** A browser's `euc-kr` is all of CP949. Its `utf-16` does not look at the byte order mark. */
const LABELS: Readonly<Record<string, string>> = {
  cp949: 'euc-kr',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

/** Null if the file is not text. */
export async function textOf(file: File): Promise<string | null> {
  const [{ chardet }, buffer] = await Promise.all([import('jschardet'), file.arrayBuffer()]);
  const bytes = new Uint8Array(buffer);
  const encoding = encodingOf(bytes, chardet)?.toLowerCase();
  if (encoding === undefined) return null;
  const label =
    encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : (LABELS[encoding] ?? encoding);
  return withPlainLineEnds(new TextDecoder(label).decode(bytes));
}

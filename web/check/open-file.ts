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

/** A game has no brackets, and nearly all code has. */
const LOOKS_LIKE_CODE = /\([^]*\)[^]*([{:]|=>)|=>|\breturn\b/;

/**
 * Files that are dropped anywhere, since a browser would leave the page for them, and code that is
 * pasted or dropped where only a game can go.
 */
export function takeCode(
  isOnScoreView: () => boolean,
  take: (code: string | File[]) => void,
): void {
  const handle = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData('text/plain') ?? '';
    const files = event.type === 'drop' ? [...(data?.files ?? [])] : [];
    if (files.length === 0 && !(isOnScoreView() && LOOKS_LIKE_CODE.test(text))) return;
    event.preventDefault();
    take(files.length > 0 ? files : withPlainLineEnds(text));
  };
  addEventListener('dragover', (event) => {
    if (isOnScoreView() || event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => handle(event, event.dataTransfer));
  addEventListener('paste', (event) => handle(event, event.clipboardData));
}

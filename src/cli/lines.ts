import { detectEncoding, iconv } from '../system/decode.js';

const MAX_LINE_BYTES = 64 * 1024;
/** A game and its line end in UTF-16, which is enough to tell the encoding by. */
const HEAD_BYTES = 14;

/** Stands in for a line that is too long to hold. Its line end starts the next block. */
export const LONG_LINE = Symbol('long line');

/**
 * Cuts a stream into blocks of whole lines, the last of them ended too. A block has one character
 * per byte, which is the fastest text that Node can make; UTF-16 becomes UTF-8 bytes first.
 */
export async function* lineBlocks(
  input: AsyncIterable<Buffer>,
): AsyncGenerator<string | typeof LONG_LINE> {
  let unfinished: Buffer = Buffer.alloc(0);
  let skipping = false;
  for await (const chunk of narrowed(input)) {
    // With pieces no longer than the limit, only a line that spans pieces can be too long.
    for (let at = 0; at < chunk.length; at += MAX_LINE_BYTES) {
      let piece = chunk.subarray(at, at + MAX_LINE_BYTES);
      const firstEnd = piece.findIndex(isLineEnd);
      const rest = firstEnd < 0 ? piece.length : firstEnd;
      if (!skipping && unfinished.length + rest > MAX_LINE_BYTES) {
        skipping = true;
        unfinished = Buffer.alloc(0);
        yield LONG_LINE;
      }
      if (skipping) piece = piece.subarray(rest);
      const bytes = Buffer.concat([unfinished, piece]);
      const end = firstEnd < 0 ? 0 : bytes.findLastIndex(isLineEnd) + 1;
      unfinished = bytes.subarray(end);
      if (end === 0) continue;
      skipping = false;
      yield bytes.toString('latin1', 0, end);
    }
  }
  if (unfinished.length > 0) yield `${unfinished.toString('latin1')}\n`;
}

export function isLineEnd(code: number): boolean {
  return code === 10 || code === 13;
}

async function* narrowed(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head = Buffer.alloc(0);
  let narrow: ((chunk: Buffer) => Buffer) | undefined;
  for await (const chunk of input) {
    if (narrow) {
      yield narrow(chunk);
      continue;
    }
    head = Buffer.concat([head, chunk]);
    // Someone who types a game waits for its score.
    if (head.length < HEAD_BYTES && !(head.length > 1 && head.at(-1) === 10)) continue;
    narrow = narrowerFor(head);
    yield narrow(head);
  }
  if (!narrow) yield narrowerFor(head)(head);
}

function narrowerFor(head: Buffer): (chunk: Buffer) => Buffer {
  const encoding = detectEncoding(head.subarray(0, 4096));
  if (!/^utf-16/i.test(encoding ?? '')) return (chunk) => chunk;
  const decoder = iconv().getDecoder(encoding as 'utf-16');
  return (chunk) => Buffer.from(decoder.write(chunk));
}

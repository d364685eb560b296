import { createRequire } from 'node:module';
import type iconvLite from 'iconv-lite';
import type * as jschardet from 'jschardet';
import { encodingOf, withPlainLineEnds } from '../text/encoding.js';

// Both libraries are slow to load, so they wait until a file is read.

export function iconv(): typeof iconvLite {
  return createRequire(import.meta.url)('iconv-lite') as typeof iconvLite;
}

export function detectEncoding(bytes: Uint8Array): string | null {
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof jschardet;
  return encodingOf(bytes, chardet);
}

/** A whole file as text, with LF line ends; null if it is not text. */
export function decodeFile(bytes: Buffer): string | null {
  const encoding = detectEncoding(bytes);
  return encoding === null ? null : withPlainLineEnds(iconv().decode(bytes, encoding));
}

import { createRequire } from 'node:module';
import type iconv from 'iconv-lite';
import type { Decoder } from './encoding.js';

/** Node's own `euc-kr` decoder misreads most syllables of CP949. The library is loaded on need. */
export const nodeDecoder: Decoder = (bytes, encoding) => {
  if (encoding !== 'euc-kr') return new TextDecoder(encoding).decode(bytes);
  const { decode } = createRequire(import.meta.url)('iconv-lite') as typeof iconv;
  return decode(Buffer.from(bytes), 'cp949');
};

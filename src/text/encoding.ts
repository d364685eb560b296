export type WideEncoding = 'utf-16le' | 'utf-16be';
export type Decoder = (bytes: Uint8Array, encoding: 'utf-8' | 'euc-kr' | WideEncoding) => string;

/** Recognises UTF-16 by its byte order mark, or by the zero byte beside an ASCII character. */
export function wideEncoding([first, second]: Uint8Array): WideEncoding | null {
  if (first === undefined || second === undefined || first === second) return null;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return null;
}

/** Reads UTF-8 or, failing that, CP949, which Korean Windows saves by default. */
export function decodeNarrow(bytes: Uint8Array, decode: Decoder): string {
  const text = decode(bytes, 'utf-8');
  if (!text.includes('\ufffd')) return text;
  const korean = decode(bytes, 'euc-kr');
  // A damaged UTF-8 file is better read as UTF-8.
  return korean.split('\ufffd').length < text.split('\ufffd').length ? korean : text;
}

/** A whole file as text, without its byte order mark and with LF line ends. */
export function decodeFile(bytes: Uint8Array, decode: Decoder): string {
  const wide = wideEncoding(bytes);
  const text = wide ? decode(bytes, wide) : decodeNarrow(bytes, decode);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

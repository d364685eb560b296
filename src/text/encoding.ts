import type { chardet } from 'jschardet';

const OPTIONS = {
  // Korean Windows saves CP949 by default, and PowerShell writes UTF-16.
  includeEncodings: ['utf-8', 'cp949', 'utf-16', 'utf-16-le', 'utf-16-be'],
  noMatchEncoding: 'cp949',
  maxBytes: 1024 * 1024,
};

/** The encoding of a file, or null if it is not text. The detector is slow to load, so it is passed in. */
export function encodingOf(bytes: Uint8Array, detector: typeof chardet): string | null {
  return detector.detect(bytes, OPTIONS).encoding;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

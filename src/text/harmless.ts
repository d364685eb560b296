/** Control characters, and the invisible marks that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

const hex = (character: string, digits: number): string =>
  character.charCodeAt(0).toString(16).padStart(digits, '0');

/** One line of someone's text, with nothing in it that a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === '\t') return ' ';
    if (character === '\n') return '\\n';
    return character > '\xff' ? `\\u${hex(character, 4)}` : `\\x${hex(character, 2)}`;
  });
}

export function harmlessLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(harmless);
}

/** `JSON.stringify` leaves some of those characters as they are. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (character) => `\\u${hex(character, 4)}`);
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** As many whole characters as fit into this many bytes of UTF-8. */
export function clipBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

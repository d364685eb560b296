import { by } from '../../text/collections.js';
import { quoteOf, type Value } from '../record/values.js';
import type { Truth } from './roles.js';

// A program spells a truth in its own way: numbers may be text, and lists may be padded.

const NOTHING = /^(|undefined|null|None|nil|\?|\\0|0|[ .\-_Nn])$/;

/** A list may begin with this many items of padding. */
export const PADDINGS = [0, 1];

export function spells(value: Value, truth: Truth, padding: number): boolean {
  if (typeof truth !== 'object') return padding === 0 && spellsWord(value, truth);
  const { word, items } = value;
  if (word !== null || items.length < padding + truth.length) return false;
  return items.every((item, index) => spellsWord(item.value, truth[index - padding] ?? ''));
}

function spellsWord({ word, items }: Value, truth: string | number): boolean {
  // A throw may be kept as the list of its characters or parts.
  const isInParts = typeof truth === 'string' && items.length > 1;
  const text = word ?? (isInParts ? items.map(({ value }) => value.word ?? '[').join('') : null);
  if (text === null) return false;
  if (truth === '') return NOTHING.test(text);
  if (text === String(truth)) return true;
  return typeof truth === 'number' && /^-?\d+(\.0)?$/.test(text) && Number(text) === truth;
}

/** A truth as a subject would hold it, going by the values that it held on games that pass. */
export function spell(truth: Truth, padding: number, seen: readonly Value[]): string {
  if (typeof truth !== 'object') return spellWord(truth, seen);
  const [longest = []] = seen.map(({ items }) => items).sort(by(({ length }) => -length));
  const seenItems = seen.flatMap(({ items }) => items.map(({ value }) => value));
  const texts = [
    ...longest.slice(0, padding).map(({ value }) => value.text),
    ...truth.map((item) => spellWord(item, seenItems)),
  ];

  // A list of a fixed size has something in the places that are not used yet.
  if (seen.every(({ items }) => items.length === longest.length)) {
    const lastItems = seen.flatMap(({ items }) => items.at(-1)?.value ?? []);
    const unused = lastItems.find(({ word }) => word !== null && NOTHING.test(word));
    while (texts.length < longest.length) texts.push(unused?.text ?? '0');
    texts.length = longest.length;
  }

  // A map keeps its keys, if they are the same on every game.
  const hasSameKeys = ({ items }: Value): boolean =>
    items.every(({ key }, index) => key !== null && key === longest[index]?.key);
  if (!seen.every(hasSameKeys)) return `[${texts.join(', ')}]`;
  return `{${texts.map((text, index) => `${longest[index]?.key}: ${text}`).join(', ')}}`;
}

function spellWord(truth: string | number, seen: readonly Value[]): string {
  const same = seen.find((value) => spellsWord(value, truth));
  // A 0 may stand for nothing, but would be read as a number.
  if (same && (truth !== '' || same.word !== '0')) return same.text;
  const isNumber = (text: string): boolean => /^-?\d+$/.test(text);
  const alike = seen.find(({ word }) => word && isNumber(word) === isNumber(String(truth)));
  const usualQuote = isNumber(String(truth)) ? '' : '"';
  const quote = alike ? quoteOf(alike) : usualQuote;
  return `${quote}${truth}${quote}`;
}

import type { Value } from '../record/values.js';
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
  const text =
    word ??
    (typeof truth === 'string' && items.length > 0
      ? items.map(({ value }) => value.word ?? '[').join('')
      : null);
  if (text === null) return false;
  if (truth === '') return NOTHING.test(text);
  return (
    text === String(truth) ||
    (typeof truth === 'number' && /^-?\d+(\.0)?$/.test(text) && Number(text) === truth)
  );
}

/** A truth as this variable would hold it, going by what it held on games that pass. */
export function spell(truth: Truth, padding: number, samples: readonly Value[]): string {
  if (typeof truth !== 'object') return spellWord(truth, samples);
  const items = samples.flatMap((sample) => sample.items.map(({ value }) => value));
  const longest = samples.reduce((one, other) =>
    other.items.length > one.items.length ? other : one,
  );
  const isFixed = samples.every((sample) => sample.items.length === longest.items.length);
  const shortest = samples
    .map((sample) => sample.items.at(-1)?.value)
    .find((last) => last && NOTHING.test(last.word ?? '['));
  const length = isFixed ? longest.items.length : padding + truth.length;
  const texts = Array.from({ length }, (_, index) => {
    if (index < padding) return longest.items[index]!.value.text;
    const item = truth[index - padding];
    return item === undefined ? (shortest?.text ?? '0') : spellWord(item, items);
  });
  // A map keeps its keys, if they are the same on every game.
  const keys = longest.items.map(({ key }) => key);
  const hasKeys = ({ items }: Value): boolean =>
    items.every(({ key }, index) => key !== null && key === keys[index]);
  if (samples.every(hasKeys))
    return `{${texts.map((text, index) => `${keys[index]}: ${text}`).join(', ')}}`;
  return `[${texts.join(', ')}]`;
}

function spellWord(truth: string | number, samples: readonly Value[]): string {
  const same = samples.find((sample) => spellsWord(sample, truth));
  if (same && (truth !== '' || same.word !== '0')) return same.text;
  const isNumber = /^-?\d+$/.test(String(truth));
  const alike = samples.find(({ word }) => word && /^-?\d+$/.test(word) === isNumber);
  const quote = /^["']/.exec(alike?.text ?? (isNumber ? '' : '"'))?.[0] ?? '';
  return `${quote}${truth}${quote}`;
}

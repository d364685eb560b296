import type { Variable } from '../../syntax/variables.js';
import { entryOf } from '../../text/collections.js';
import { readValue, type Item, type Value } from '../record/values.js';
import type { Sample } from './execution.js';

/** What may play a role: a variable or a probe's result, whole or at one key. */
export interface Subject {
  readonly holder: Variable | 'result';
  /** `score` for `dart.score`, and null for the whole. */
  readonly key: string | null;
  /** The key is that of each item, as in `darts[…].score`. */
  readonly isOfEach: boolean;
}

/** Finds the subjects in samples, and reads their values. */
export class SubjectReader {
  /** The same texts come up in game after game. */
  private readonly known = new Map<string, Value>();

  subjectsIn({ values }: Sample): Subject[] {
    return [...values].flatMap(([holder, text]) => {
      const { items } = this.read(text);
      const isRecord = items.some(({ key }) => key !== null) || text.startsWith('(');
      const ownKeys = isRecord ? items.map(keyOf) : [];
      const itemKeys = items[0]?.value.items.map(keyOf) ?? [];
      return [
        ...[null, ...ownKeys].map((key) => ({ holder, key, isOfEach: false })),
        ...itemKeys.map((key) => ({ holder, key, isOfEach: true })),
      ];
    });
  }

  valueIn({ values }: Sample, { holder, key, isOfEach }: Subject): Value | undefined {
    const text = values.get(holder);
    const whole = text === undefined ? undefined : this.read(text);
    if (!whole || key === null) return whole;
    const partOf = ({ items }: Value): Value | undefined =>
      items.find((item, index) => keyOf(item, index) === key)?.value;
    if (!isOfEach) return partOf(whole);
    const parts = whole.items.map(({ value }) => partOf(value) ?? value);
    const items = parts.map((value) => ({ key: null, value }));
    return { text: `[${parts.map((part) => part.text).join(', ')}]`, word: whole.word, items };
  }

  private read(text: string): Value {
    return entryOf(this.known, text, () => readValue(text));
  }
}

function keyOf({ key }: Item, index: number): string {
  return key ?? String(index);
}

import { PAIR_COUNT, THROW_COUNT } from '../../game/games.js';

/** A row for each pair of first throws, with a bit for each of the 99 third throws. */
const ROW_WORDS = 4;

export type PairCounts = readonly [Int32Array, Int32Array, Int32Array];

/** A set of games. Its methods work on 32 games at a time. */
export class GameSet {
  constructor(private readonly words: Int32Array = new Int32Array(PAIR_COUNT * ROW_WORDS)) {}

  static of(has: (game: number) => boolean): GameSet {
    const { words } = new GameSet();
    for (let row = 0, game = 0; row < words.length; row += ROW_WORDS) {
      for (let third = 0, count = THROW_COUNT; third < count; third++) {
        if (has(game++)) words[row + (third >> 5)]! |= 1 << third;
      }
    }
    return new GameSet(words);
  }

  /** The games whose three throws share a bit in these tables, one for each position. */
  static fitting([first, second, third]: readonly [Uint8Array, Uint8Array, Uint8Array]): GameSet {
    // The row of third throws for each set of bits that the first two throws can share.
    const rows = new Int32Array(ROW_WORDS << (32 - Math.clz32(Math.max(...first))));
    for (let word = 0; word < rows.length; word += ROW_WORDS) {
      for (let thrown = 0; thrown < third.length; thrown++) {
        if (third[thrown]! & (word / ROW_WORDS)) rows[word + (thrown >> 5)]! |= 1 << thrown;
      }
    }
    const set = new GameSet();
    fill(set.words, first, second, rows);
    return set;
  }

  get size(): number {
    return this.overlap(this);
  }

  add(game: number): void {
    const third = game % THROW_COUNT;
    this.words[((game - third) / THROW_COUNT) * ROW_WORDS + (third >> 5)]! |= 1 << third;
  }

  forEach(visit: (game: number) => void): void {
    const { words } = this;
    for (let index = 0; index < words.length; index++) {
      const start = ((index / ROW_WORDS) | 0) * THROW_COUNT;
      for (let word = words[index]!; word !== 0; word &= (word - 1) | 0)
        visit(start + lowestThird(word, index));
    }
  }

  union(other: GameSet): GameSet {
    const words = this.words.slice();
    for (let index = 0; index < words.length; index++) words[index]! |= other.words[index]!;
    return new GameSet(words);
  }

  without(other: GameSet): GameSet {
    const words = this.words.slice();
    for (let index = 0; index < words.length; index++) words[index]! &= ~other.words[index]!;
    return new GameSet(words);
  }

  /** How many games are in both. */
  overlap({ words: others }: GameSet): number {
    const { words } = this;
    let count = 0;
    for (let index = 0; index < words.length; index++)
      count += countBits(words[index]! & others[index]!);
    return count;
  }

  /** A few games from all over the set, with no rhythm that the games might share. */
  sample(count: number): number[] {
    const { words, size } = this;
    const ranks = Array.from({ length: size === 0 ? 0 : count }, (_, turn) => ({
      turn,
      rank: Math.floor((((turn + 1) * 0.618034) % 1) * size),
    }));
    const games: number[] = [];
    let index = 0;
    let passed = 0;
    for (const { turn, rank } of ranks.sort((a, b) => a.rank - b.rank)) {
      while (passed + countBits(words[index]!) <= rank) passed += countBits(words[index++]!);
      let word = words[index]!;
      for (let left = rank - passed; left > 0; left--) word &= word - 1;
      games[turn] = Math.floor(index / ROW_WORDS) * THROW_COUNT + lowestThird(word, index);
    }
    return games;
  }

  /** How many games have each pair of throws, in positions 0 and 1, 0 and 2, and 1 and 2. */
  countPairs(): PairCounts {
    const counts = [
      new Int32Array(PAIR_COUNT),
      new Int32Array(PAIR_COUNT),
      new Int32Array(PAIR_COUNT),
    ] as const;
    countPairs(this.words, ...counts);
    return counts;
  }

  /** Counts the games that are made of these throws, by their throw at `position`. */
  countPerThrow([firsts, seconds, thirds]: readonly Uint8Array[], position: number): Float64Array {
    const counts = new Int32Array(THROW_COUNT);
    const mask = new Int32Array(ROW_WORDS);
    for (const third of thirds!) mask[third >> 5]! |= 1 << third;
    for (const first of firsts!) addRows(counts, this.words, first, seconds!, mask, position);
    return Float64Array.from(counts);
  }
}

// The hot loops are small functions of their own, which V8 compiles sooner.

function fill(words: Int32Array, first: Uint8Array, second: Uint8Array, rows: Int32Array): void {
  for (let a = 0, at = 0; a < first.length; a++) {
    for (let b = 0; b < second.length; b++, at += ROW_WORDS) {
      const row = (first[a]! & second[b]!) * ROW_WORDS;
      if (row !== 0)
        for (let word = 0; word < ROW_WORDS; word++) words[at + word] = rows[row + word]!;
    }
  }
}

function countPairs(
  words: Int32Array,
  firstSecond: Int32Array,
  firstThird: Int32Array,
  secondThird: Int32Array,
): void {
  for (let index = 0; index < words.length; index++) {
    const pair = (index / ROW_WORDS) | 0;
    const second = pair % THROW_COUNT;
    firstSecond[pair]! += countBits(words[index]!);
    for (let word = words[index]!; word !== 0; word &= (word - 1) | 0) {
      const third = lowestThird(word, index);
      firstThird[pair - second + third]!++;
      secondThird[second * THROW_COUNT + third]!++;
    }
  }
}

function addRows(
  counts: Int32Array,
  words: Int32Array,
  first: number,
  seconds: Uint8Array,
  mask: Int32Array,
  position: number,
): void {
  for (let index = 0; index < seconds.length; index++) {
    const row = (first * THROW_COUNT + seconds[index]!) * ROW_WORDS;
    for (let word = 0; word < mask.length; word++) {
      let bits = words[row + word]! & mask[word]!;
      if (position < 2) counts[position === 0 ? first : seconds[index]!]! += countBits(bits);
      else for (; bits !== 0; bits &= (bits - 1) | 0) counts[lowestThird(bits, word)]!++;
    }
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The third throw of a word's lowest bit. `index` is the word's, in a set. */
function lowestThird(word: number, index: number): number {
  return (index % ROW_WORDS) * 32 + 31 - Math.clz32(word & -word);
}

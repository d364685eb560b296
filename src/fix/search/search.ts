import type { Launcher } from '../../run/runner.js';
import type { Edit } from '../../syntax/edit.js';
import type { Candidate } from './candidates.js';
import type { Sieve } from './sieve.js';

/** Candidates are built together, so that none costs a compiler's start. The first waves are small. */
const WAVE = { first: 24, growth: 3, most: 300, characters: 4_000_000 };
/** A change must remove this share of the failures to be built on. */
const LARGE_SHARE = 0.3;
/** Controls are run for only so many of a round's candidates. */
const MOST_KEPT = 12;

export interface Sifted extends Candidate {
  readonly gain: number;
}

export interface SearchTools {
  build(all: readonly (readonly Edit[])[]): Promise<Launcher>;
  readonly sieve: Sieve;
  readonly lanes: number;
  readonly sourceLength: number;
  shouldStop(): boolean;
  onTried(count: number): void;
}

/** Sifts the candidates in their order, and after each round yields those that mend much. */
export async function* search(
  candidates: readonly Candidate[],
  tools: SearchTools,
): AsyncGenerator<Sifted[]> {
  const gainsOf = async (all: readonly (readonly Edit[])[]): Promise<number[]> => {
    if (all.length === 0) return [];
    const gains = await tools.sieve.gains(await tools.build(all), all.length, () =>
      tools.shouldStop(),
    );
    return all.map((_, index) => gains[index] ?? 0);
  };
  const most = Math.max(1, Math.min(WAVE.most, Math.floor(WAVE.characters / tools.sourceLength)));
  const left = [...candidates];

  for (let size = WAVE.first; left.length > 0 && !tools.shouldStop(); size *= WAVE.growth) {
    const waves = Array.from({ length: tools.lanes }, () => left.splice(0, Math.min(size, most)));
    const gains = (
      await Promise.all(waves.map((wave) => gainsOf(wave.map(({ edits }) => edits))))
    ).flat();
    tools.onTried(gains.length);
    const kept = waves
      .flat()
      .map((candidate, index) => ({ ...candidate, gain: gains[index]! }))
      .filter(({ gain }) => gain >= LARGE_SHARE)
      .sort((one, other) => Math.floor(other.gain) - Math.floor(one.gain))
      .slice(0, MOST_KEPT);
    const controls = kept.flatMap((candidate) => candidate.controls);
    const controlGains = await gainsOf(controls.map((control) => [control]));
    yield kept.filter(({ gain, controls: own }) =>
      own.every((control) => controlGains[controls.indexOf(control)]! < gain),
    );
  }
}

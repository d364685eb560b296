import type { Edit } from '../source/edit.js';
import type { Launcher } from '../trial/runner.js';
import type { Candidate } from './candidates.js';
import type { Sieve } from './sieve.js';

/** Candidates are built together, so that none costs a compiler's start. */
const WAVE = { candidates: 300, characters: 4_000_000 };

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

/** Sifts the candidates in their order, and after each round yields those that mend anything. */
export async function* search(
  candidates: readonly Candidate[],
  tools: SearchTools,
): AsyncGenerator<Sifted[]> {
  const fitting = Math.floor(WAVE.characters / tools.sourceLength);
  const size = Math.max(1, Math.min(WAVE.candidates, fitting));
  const gainOf = new Map<Candidate, number>();
  const siftWave = async (wave: readonly Candidate[]): Promise<void> => {
    if (wave.length === 0) return;
    const launcher = await tools.build(wave.map(({ edits }) => edits));
    const gains = await tools.sieve.gains(launcher, wave.length, () => tools.shouldStop());
    gains.forEach((gain, index) => gainOf.set(wave[index]!, gain));
    tools.onTried(gains.length);
  };

  for (let next = 0; next < candidates.length && !tools.shouldStop(); next += size * tools.lanes) {
    const waves = Array.from({ length: tools.lanes }, (_, lane) =>
      candidates.slice(next + lane * size, next + (lane + 1) * size),
    );
    await Promise.all(waves.map(siftWave));
    yield waves
      .flat()
      .map((candidate) => ({ ...candidate, gain: gainOf.get(candidate) ?? 0 }))
      .filter(({ gain, constant }) => gain > 0 && constant === undefined)
      .filter(({ gain, controls }) =>
        controls.every((control) => (gainOf.get(control) ?? 0) < gain),
      );
  }
}

import type { Loaded } from '../../check/load/load.js';
import type { Variants } from '../../run/host.js';
import type { Edit } from '../../syntax/edit.js';
import { asLoop } from '../../syntax/views.js';
import { atStartOf } from '../../observe/record/statements.js';
import type { Candidate } from './candidates.js';
import type { Sieve } from './sieve.js';

/** Candidates are built together, so that none costs a compiler's start. The first waves are small. */
const WAVE = { first: 24, growth: 3, most: 300, characters: 4_000_000 };
/** A change must remove this share of the failures to be built on. */
const LARGE_SHARE = 0.3;
/** Controls are run for only so many candidates at a time. */
const MOST_KEPT = 12;

export interface Sifted extends Candidate {
  /** The share of the failures that it removes, less those that it adds. */
  readonly gain: number;
}

export interface SearchTools {
  readonly build: (all: readonly (readonly Edit[])[]) => Promise<Variants>;
  readonly sieve: Sieve;
  readonly lanes: number;
  readonly sourceLength: number;
  readonly shouldStop: () => boolean;
  readonly onTried?: (tried: number) => void;
}

/** Sifts the candidates in their order, wave by wave, and yields those of each that mend much. */
export async function* search(
  candidates: readonly Candidate[],
  tools: SearchTools,
): AsyncGenerator<Sifted[]> {
  const gainsOf = async (all: readonly (readonly Edit[])[]): Promise<number[]> => {
    const variants = all.length > 0 && (await tools.build(all));
    if (!variants || variants.errorLines.length > 0) return [];
    return tools.sieve.gains(variants.launcher, all.length, tools.shouldStop);
  };
  const sift = async (wave: readonly Candidate[]): Promise<Sifted[]> => {
    const gains = await gainsOf(wave.map(({ edits }) => edits));
    return wave.map((candidate, index) => ({ ...candidate, gain: gains[index] ?? 0 }));
  };
  const most = Math.max(1, Math.min(WAVE.most, Math.floor(WAVE.characters / tools.sourceLength)));
  const left = [...candidates];

  for (let size = WAVE.first; left.length > 0 && !tools.shouldStop(); size *= WAVE.growth) {
    const waves = Array.from({ length: tools.lanes }, () => left.splice(0, Math.min(size, most)));
    const sifted = (await Promise.all(waves.map(sift))).flat();
    tools.onTried?.(candidates.length - left.length);
    const whole = sifted.filter(({ gain }) => gain === 1);
    const partial = sifted.filter(({ gain }) => gain >= LARGE_SHARE && gain < 1);
    const kept = [...whole, ...partial].slice(0, MOST_KEPT);

    const controls = kept.flatMap((candidate) => candidate.controls);
    const controlGains = await gainsOf(controls.map((control) => [control]));
    const gainOf = (control: Edit): number => controlGains[controls.indexOf(control)] ?? 0;
    yield kept.filter(({ gain, controls: own }) => own.every((control) => gainOf(control) < gain));
  }
}

/** Builds variants that end a game whose loops come round too often. A count is the same anywhere. */
export function cappedBuilder({ program, build }: Loaded): SearchTools['build'] {
  const { dialect } = program.language;
  const loops = program.outline.source.root.walk().flatMap((node) => asLoop(node) ?? []);
  const caps = loops.flatMap(({ body }) => atStartOf(dialect, body, dialect.turn));
  const capped = (edits: readonly Edit[]): Edit[] => [...caps, ...edits];
  return (all) => build.variants(all.map(capped), 'checked');
}

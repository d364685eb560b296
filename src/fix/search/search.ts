import type { Loaded } from '../../check/load/load.js';
import { atStartOf } from '../../observe/record/statements.js';
import type { Variants } from '../../run/host.js';
import type { Edit } from '../../syntax/edit.js';
import { reasonOf } from '../../syntax/reason.js';
import { asLoop } from '../../syntax/views.js';
import type { Candidate } from './candidates.js';
import type { Sieve } from './sieve.js';

/** Candidates are built together, so that none costs a compiler's start. The first waves are small. */
const WAVE = { first: 24, growth: 3, most: 300, characters: 4_000_000 };
/** A wave that does not build is halved so many times, to save most of it. */
const MOST_HALVINGS = 3;
/** A change must remove this share of the failures to be built on. */
const LARGE_SHARE = 0.3;
/** The later of two candidates is the less plain, so it must gain this much more. */
const CLEARLY_MORE = 0.05;
/** Controls are run for only so many candidates of a wave. */
const MOST_KEPT = { whole: 8, partial: 3 };

export interface Sifted extends Candidate {
  /** The share of the failures that it removes, less those that it adds. */
  readonly gain: number;
}

export interface SearchTools {
  readonly build: (all: readonly (readonly Edit[])[]) => Promise<Variants>;
  readonly sieve: Sieve;
  readonly lanes: number;
  readonly firstWave?: number;
  readonly sourceLength: number;
  readonly shouldStop: () => boolean;
  readonly onTried?: (tried: number) => void;
}

/** Sifts candidates in their order. Nothing is run until its waves are asked for. */
export class Search {
  /** How many candidates were built and run. */
  tried = 0;
  /** Of those that mend much but not all, the one that mends most. */
  mostHelpful: Sifted | undefined;

  constructor(
    readonly candidates: readonly Candidate[],
    private readonly tools: SearchTools,
  ) {}

  /** Yields, wave by wave, those that mend every failure that they are tried on. */
  async *waves(): AsyncGenerator<Sifted[]> {
    const { lanes, firstWave = WAVE.first, sourceLength, shouldStop, onTried } = this.tools;
    const most = Math.max(1, Math.min(WAVE.most, Math.floor(WAVE.characters / sourceLength)));
    const left = [...this.candidates];
    for (let size = firstWave; left.length > 0 && !shouldStop(); size *= WAVE.growth) {
      const share = Math.min(size, most, Math.ceil(left.length / lanes));
      const waves = Array.from({ length: lanes }, () => left.splice(0, share));
      const sifted = (await Promise.all(waves.map((wave) => this.sift(wave)))).flat();
      this.tried += sifted.length;
      onTried?.(this.tried);

      const whole = sifted.filter(({ gain }) => gain === 1).slice(0, MOST_KEPT.whole);
      const partial = sifted.filter(({ gain }) => gain < 1 && this.helpsMore(gain));
      const best = Math.max(...partial.map(({ gain }) => gain));
      const leading = partial.filter(({ gain }) => gain > best - CLEARLY_MORE);
      const rest = partial.filter((candidate) => !leading.includes(candidate));
      const chosen = [...leading, ...rest].slice(0, MOST_KEPT.partial);
      const kept = await this.withoutAccidents([...whole, ...chosen]);
      for (const candidate of kept) if (candidate.gain < 1) this.consider(candidate);
      yield kept.filter(({ gain }) => gain === 1);
    }
  }

  /** Adds a game that a proof has found to the sieve, and gives those of these that pass it still. */
  async learn(game: number, candidates: readonly Sifted[]): Promise<Sifted[]> {
    this.tools.sieve.add(game);
    return (await this.sift(candidates)).filter(({ gain }) => gain === 1);
  }

  consider(candidate: Sifted): void {
    if (this.helpsMore(candidate.gain)) this.mostHelpful = candidate;
  }

  private helpsMore(gain: number): boolean {
    return gain >= LARGE_SHARE && gain > (this.mostHelpful?.gain ?? 0) + CLEARLY_MORE;
  }

  /** Those that could be run, with their gains. */
  private async sift(wave: readonly Candidate[]): Promise<Sifted[]> {
    const gains = await this.gainsOf(wave.map(({ edits }) => edits));
    return wave.flatMap((candidate, index) => {
      const gain = gains[index];
      return gain === undefined ? [] : { ...candidate, gain };
    });
  }

  /** Only those that do better than each of their controls. */
  private async withoutAccidents(candidates: readonly Sifted[]): Promise<Sifted[]> {
    const controls = candidates.map((candidate) => candidate.controls());
    const all = controls.flat();
    const gains = await this.gainsOf(all);
    // A control that time left untried has not been beaten.
    const gainOf = (control: Edit[]): number =>
      gains[all.indexOf(control)] ?? (this.tools.shouldStop() ? 1 : 0);
    return candidates.filter(({ gain }, index) =>
      controls[index]?.every((control) => gainOf(control) < gain),
    );
  }

  /** A copy that was not built, or not reached in time, has no gain. */
  private async gainsOf(
    all: readonly (readonly Edit[])[],
    halvings: number = 0,
  ): Promise<(number | undefined)[]> {
    const { build, sieve, shouldStop } = this.tools;
    let gains: (number | undefined)[] = [];
    try {
      const variants = all.length > 0 && !shouldStop() && (await build(all));
      if (variants && variants.errorLines.length === 0)
        gains = await sieve.gains(variants.launcher, all.length, shouldStop);
    } catch (error) {
      // One copy can bring a compiler down, or be blamed for nothing.
      reasonOf(error);
      const middle = Math.floor(all.length / 2);
      if (middle > 0 && halvings < MOST_HALVINGS)
        for (const half of [all.slice(0, middle), all.slice(middle)])
          gains.push(...(await this.gainsOf(half, halvings + 1)));
    }
    return all.map((_, index) => gains[index]);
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

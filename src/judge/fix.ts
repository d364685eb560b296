import { candidatesFor, loopCaps } from '../repair/candidates.js';
import { diffOf, type Diff } from '../repair/diff.js';
import { Sieve } from '../repair/sieve.js';
import { search, type Sifted } from '../repair/search.js';
import { applyEdits } from '../source/edit.js';
import { lineAt } from '../source/tree.js';
import { withAttempts } from './check.js';
import type { Host } from './host.js';
import { judge, type Judged } from './judge.js';
import type { Submission } from './copy.js';
import type { Options, Settings } from './options.js';
import { isRight, type Result } from './result.js';

const MOST_FIXES = 3;
/** Another fix is shown only if it is nearly as plain as the best. */
const COST_MARGIN = 1.5;
/** A change must remove this share of the failures to be built on, or to have its lines named. */
const LARGE_SHARE = 0.3;
const MOST_CHANGES = 3;

export interface SearchProgress {
  readonly stage: 'searching' | 'proving';
  readonly tried: number;
  readonly total: number;
}

export interface FixOptions extends Omit<Options, 'game'> {
  readonly onSearch?: (progress: SearchProgress) => void;
}

/** A change that has been proven right on every game. */
export interface Fix extends Diff {
  /** The whole file, fixed. */
  readonly source: string;
  /** How many separate changes it is made of. One change may be made in several places. */
  readonly changes: number;
}

export interface Fixes {
  readonly check: Result;
  readonly fixes: readonly Fix[];
  /** Without a fix: the lines of a change that removes a large share of the failures. */
  readonly suspectLines: readonly number[];
  /** The budget ran out before the search did. */
  readonly isOutOfTime: boolean;
}

export function unfixed(check: Result): Fixes {
  return { check, fixes: [], suspectLines: [], isOutOfTime: false };
}

/** Searches small changes to a solution for one that makes it right on every game. */
export async function fix(
  submission: Submission,
  settings: Settings,
  host: Host,
  onSearch?: FixOptions['onSearch'],
): Promise<Fixes> {
  const repair = new Repair(submission, settings, host, onSearch);
  let judged = await repair.judge(submission.text, settings.onProgress);
  const check = judged.result;
  // The attempt that needs the fix may be another.
  if (isRight(check)) return unfixed(await withAttempts(judged, submission, settings, host));
  if (judged.answers === null) return unfixed(check);

  let { text } = submission;
  let suspectLines: readonly number[] | undefined;
  for (let changes = 1; ; changes++) {
    const { proven, partial } = await repair.searchFrom(text, judged);
    if (proven.length > 0) {
      const toFix = (source: string): Fix => ({
        ...diffOf(submission.text, source),
        source,
        changes,
      });
      return { ...unfixed(check), fixes: proven.map(toFix) };
    }
    suspectLines ??= partial === null ? [] : diffOf(submission.text, partial).lines;
    if (partial === null || changes === MOST_CHANGES || repair.isOutOfTime()) break;
    // Two faults need two changes, so the search goes on from the best one.
    text = partial;
    judged = await repair.judge(text);
    if (isRight(judged.result) || judged.answers === null) break;
  }
  return { ...unfixed(check), suspectLines, isOutOfTime: repair.isOutOfTime() };
}

class Repair {
  private readonly endsAt: number;

  constructor(
    private readonly submission: Submission,
    private readonly settings: Settings,
    private readonly host: Host,
    private readonly onSearch: FixOptions['onSearch'],
  ) {
    this.endsAt = settings.clock() + settings.budgetMs;
  }

  isOutOfTime(): boolean {
    this.settings.signal?.throwIfAborted();
    return this.settings.clock() > this.endsAt;
  }

  /** Judges a text afresh, just as `check` would. */
  judge(text: string, onProgress?: Settings['onProgress']): Promise<Judged> {
    const budgetMs = Math.max(1, this.endsAt - this.settings.clock());
    const settings = { ...this.settings, budgetMs, onProgress };
    return judge({ ...this.submission, text }, settings, this.host);
  }

  /** The texts that one more change makes right or, without any, the one that it helps most. */
  async searchFrom(
    text: string,
    { opened, answers, result }: Judged,
  ): Promise<{ proven: string[]; partial: string | null }> {
    if (!('loaded' in opened) || !answers) return { proven: [], partial: null };
    const { program, build, target } = opened.loaded;
    const { source } = program.outline;
    const dialect = program.language.dialect;
    const candidates = candidatesFor(program.outline, target, dialect);
    const caps = loopCaps(program.outline, dialect);
    const edited = ({ edits }: Sifted): string => {
      const inOriginal = edits.map((edit) => opened.copy.toOriginal(edit));
      return applyEdits(text, inOriginal);
    };
    const leaks = result.warnings.some(({ code }) => code === 'state-leak');

    let tried = 0;
    const report = (stage: SearchProgress['stage']): void =>
      this.onSearch?.({ stage, tried, total: candidates.length });
    report('searching');
    const rounds = search(candidates, {
      build: async (all) =>
        (await build.variants!(all.map((edits) => [...caps, ...edits]))).launcher,
      sieve: new Sieve(answers, leaks),
      lanes: build.launcher.lanes,
      sourceLength: source.text.length,
      shouldStop: () => this.isOutOfTime(),
      onTried(count) {
        tried += count;
        report('searching');
      },
    });

    let best: Sifted | undefined;
    for await (const sifted of rounds) {
      const proven: Sifted[] = [];
      for (const candidate of sifted.filter(({ gain }) => gain === 1)) {
        if (!addsTo(proven, candidate, source.text) || this.isOutOfTime()) continue;
        report('proving');
        const after = await this.judge(edited(candidate));
        if (isProof(after.result, result)) proven.push(candidate);
      }
      if (proven.length > 0) return { proven: proven.map(edited), partial: null };
      best = sifted.reduce(moreHelpful, best);
    }
    return { proven: [], partial: best ? edited(best) : null };
  }
}

/** Right on every game, and by no luck that the file did not rely on before. */
export function isProof({ verdict, warnings }: Result, before: Result): boolean {
  const isOld = (code: string): boolean => before.warnings.some((warning) => warning.code === code);
  return verdict === 'correct' && warnings.every(({ code }) => isOld(code));
}

/** Whether a candidate is worth showing beside these: as plain, and somewhere else. */
function addsTo(proven: readonly Sifted[], candidate: Sifted, text: string): boolean {
  const linesOf = ({ edits }: Sifted): number[] => edits.map(({ start }) => lineAt(text, start));
  const taken = proven.flatMap(linesOf);
  return (
    proven.length < MOST_FIXES &&
    candidate.cost <= (proven[0]?.cost ?? Infinity) + COST_MARGIN &&
    !linesOf(candidate).some((line) => taken.includes(line))
  );
}

/** The later of two candidates is the less plain, so it must be clearly better. */
function moreHelpful(best: Sifted | undefined, later: Sifted): Sifted | undefined {
  return later.gain >= LARGE_SHARE && later.gain > (best?.gain ?? 0) + 0.05 ? later : best;
}

import type { Loaded } from '../../check/load/load.js';
import type { Settings } from '../../check/options.js';
import { NOTES_LIMIT, notesIn, type Note } from '../../observe/record/notes.js';
import type { Candidate } from '../search/candidates.js';
import { comparisonOf, type Watched } from './comparison.js';

/** A time on the failing game when the old code and the new give different values. */
export interface Why {
  readonly game: string;
  readonly line: number;
  /** The loop's variable at that time, if there is a loop. */
  readonly when: Valued | null;
  readonly before: Valued;
  readonly after: Valued;
}

interface Valued {
  readonly code: string;
  readonly value: string;
}

const PLAIN_VALUE = /^(-?\d|["'[]|[tT]rue|[fF]alse|None|null|nil|undefined|NaN)/;
const LONGEST_CODE = 70;

/** Runs the failing game with and without each fix. */
export async function explainFixes(
  { build, program }: Loaded,
  fixes: readonly Candidate[],
  game: string,
  { timeoutMs }: Settings,
): Promise<(Why | null)[]> {
  const { root } = program.outline.source;
  const comparisons = fixes.map(({ edits }) => comparisonOf(root, edits, program.language.dialect));
  const all = comparisons.flatMap(({ copies }) => copies);
  if (all.length === 0) return [];
  const { launcher } = await build.variants(all);
  const whys: (Why | null)[] = [];
  for (const { watched, copies } of comparisons) {
    const prints: string[] = [];
    for (const copy of copies) {
      const runner = launcher.start(NOTES_LIMIT);
      const request = { games: [game], fresh: false, variant: all.indexOf(copy) };
      await runner.run(request, timeoutMs).catch(() => null);
      prints.push(await runner.stop());
    }
    whys.push(whyOf(watched, game, prints));
  }
  return whys;
}

/** Reads what the two copies of a comparison printed. */
export function whyOf(
  watched: readonly Watched[],
  game: string,
  prints: readonly string[],
): Why | null {
  const [before = [], after = []] = prints.map(notesIn);
  const differing: [Note, Note][] = [];
  for (const [index, old] of before.entries()) {
    const fixed = after[index];
    // The two runs can be compared for as long as they come to the same places.
    if (old.probe !== fixed?.probe || old.texts[0] !== fixed.texts[0]) break;
    if (old.result !== fixed.result) differing.push([old, fixed]);
  }
  // A difference tells most where it is an option, or else where the loop is at an option.
  const hasOption = (...texts: (string | undefined)[]): boolean => /[*#]/.test(texts.join(''));
  const [old, fixed] =
    differing.find((notes) => hasOption(...notes.map(({ result }) => result))) ??
    differing.find(([{ texts }]) => hasOption(texts[0], game[Number(texts[0])])) ??
    differing[0] ??
    [];
  const expression = old && watched[old.probe];
  if (!old || !fixed || !expression) return null;

  const { node, code, variable } = expression;
  const [turn] = old.texts;
  const why = {
    game,
    line: node.line,
    when: variable && turn ? { code: variable, value: turn } : null,
    before: { code: node.text, value: old.result },
    after: { code, value: fixed.result },
  };
  return teaches(why.before) && teaches(why.after) ? why : null;
}

/** Long code and odd values cannot be read at a glance, and that the constant 2 is 2 is no news. */
function teaches({ code, value }: Valued): boolean {
  const isShort = code.length <= LONGEST_CODE && !code.includes('\n');
  return isShort && PLAIN_VALUE.test(value) && value !== code;
}

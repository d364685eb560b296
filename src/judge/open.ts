import { choose } from '../source/choose.js';
import { findDamage, type Damage } from '../source/damage.js';
import { applyEdits, type Edit } from '../source/edit.js';
import type { Language } from '../source/language.js';
import { around, blocksIn, type Block } from '../source/markdown.js';
import { Outline } from '../source/outline.js';
import { parse, type GrammarReader } from '../source/parse.js';
import { CannotRun, SOURCE_LIMIT, reasonOf, type Reason } from '../source/reason.js';
import { lineAt, type Source } from '../source/tree.js';
import type { Host } from './host.js';
import { load, type Loaded } from './load.js';
import type { Settings } from './options.js';
import type { Warning } from './result.js';

/** Each pair of curly quotes on one line takes a round. */
const MOST_MENDS = 24;

/** A user's text. A `post` is Markdown, with the solution in one of its blocks. */
export interface Submission {
  readonly text: string;
  readonly language: Language | 'post';
}

/** A submission made ready to run, or the reason why it cannot be. */
export type Opened = {
  readonly language: Language | null;
  readonly warnings: readonly Warning[];
} & (
  | { readonly reason: Reason }
  | {
      readonly loaded: Loaded;
      /** The rounds of edits that turned the user's text into the one that runs. */
      readonly mends: readonly (readonly Edit[])[];
    }
);

/** Loads a text as it is or, only if that does not work, a mended copy. */
export async function open(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Opened> {
  const damage: { kind: Damage | 'post'; line: number }[] = [];
  const mends: Edit[][] = [];
  const others: Warning[] = [];
  let { text } = submission;
  let language = submission.language === 'post' ? null : submission.language;
  const read = (): Promise<Source> => parse(text, language!, host.readGrammar, settings.signal);
  const mend = (kind: Damage | 'post', edits: Edit[], line: number): void => {
    if (!damage.some((one) => one.kind === kind)) damage.push({ kind, line });
    mends.push(edits);
    text = applyEdits(text, edits);
  };
  const found = (): Pick<Opened, 'language' | 'warnings'> => ({
    language,
    warnings: damage.length > 0 ? [{ code: 'pasted', damage }, ...others] : others,
  });

  try {
    if (new TextEncoder().encode(text).length > SOURCE_LIMIT)
      throw new CannotRun({ code: 'too-large' });
    if (language === null) {
      const blocks = await blocksWithSolution(text, settings.wanted, host.readGrammar);
      const block = blocks.at(-1);
      if (!block)
        throw new CannotRun({ code: 'no-function', wanted: null, candidates: [], signature: null });
      language = block.language;
      mend('post', around(block, text), block.line + 1);
      if (blocks.length > 1) others.push({ code: 'redefined', line: block.line + 1 });
    }

    let source = await read();
    const loaded = await load(source, settings, host).catch(async (error: unknown) => {
      const { code } = reasonOf(error);
      if (code !== 'compile-error' && code !== 'no-function') throw error;
      const mendsBefore = mends.length;
      for (
        let next = findDamage(source);
        next && mends.length < MOST_MENDS;
        next = findDamage(source)
      ) {
        const line = next.damage === 'fence' ? blocksIn(text)[0]?.line : undefined;
        mend(next.damage, next.edits, line ?? lineAt(text, next.edits[0]!.start));
        source = await read();
      }
      if (mends.length === mendsBefore) throw error;
      return load(source, settings, host);
    });
    if (loaded.isRedefined) others.push({ code: 'redefined', line: loaded.target.node.line });
    return { ...found(), loaded, mends };
  } catch (error) {
    settings.signal?.throwIfAborted();
    return { ...found(), reason: withSourceLine(reasonOf(error), text) };
  }
}

/** Whether a post has a solution. Unless it is known to be about this problem, the code must say so. */
export async function postHasSolution(
  text: string,
  isAboutDarts: boolean,
  read: GrammarReader,
): Promise<boolean> {
  const blocks = await blocksWithSolution(text, undefined, read);
  return blocks.some((block) => isAboutDarts || looksLikeDarts(block));
}

function looksLikeDarts({ text }: Block): boolean {
  return /dart|다트|SDT/i.test(text) || (/['"]D['"]/.test(text) && /['"][*#]['"]/.test(text));
}

/** The blocks that define a function to judge. A post may hold other problems' solutions too. */
async function blocksWithSolution(
  text: string,
  wanted: string | undefined,
  read: GrammarReader,
): Promise<Block[]> {
  const name = wanted ?? 'solution';
  let blocks: Block[] = [];
  for (const block of blocksIn(text)) {
    const source = await parse(block.text, block.language, read);
    const isDamaged = findDamage(source) !== null && block.text.includes(`${name}(`);
    if (isDamaged || hasFunction(source, wanted)) blocks.push(block);
  }
  for (const isBetter of [looksLikeDarts, (block: Block) => block.text.includes(name)]) {
    if (blocks.some(isBetter)) blocks = blocks.filter(isBetter);
  }
  return blocks;
}

function hasFunction(source: Source, wanted: string | undefined): boolean {
  try {
    return (
      !choose(new Outline(source), wanted).target.node.hasError || source.text.includes('return')
    );
  } catch (error) {
    return reasonOf(error).code !== 'no-function';
  }
}

function withSourceLine(reason: Reason, text: string): Reason {
  if (reason.code !== 'compile-error' || reason.line === null) return reason;
  // An error at the very end is reported past the last line.
  const lines = text.trimEnd().split('\n');
  if (reason.line <= lines.length) return { ...reason, sourceLine: lines[reason.line - 1] };
  const sourceLine = lines.at(-1)!;
  return { ...reason, line: lines.length, column: sourceLine.length, sourceLine };
}

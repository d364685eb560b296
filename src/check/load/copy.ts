import type { Language } from '../../languages/language.js';
import { guessForeign, guessLanguage, labelledLanguage } from '../../languages/table.js';
import type { Warning } from '../../run/warning.js';
import { attemptAt, attemptsIn, ofOtherProblems, solutionsIn } from '../../syntax/attempts.js';
import { findDamage, isFenced, type Damage } from '../../syntax/damage.js';
import { applyEdits, blank, offsetBefore, type Edit } from '../../syntax/edit.js';
import { blocksIn, keepOnly, type Block } from '../../syntax/markdown.js';
import { Outline } from '../../syntax/outline.js';
import { parse } from '../../syntax/parse.js';
import { CannotRun } from '../../syntax/reason.js';
import { AS_IT_STANDS, isolate } from '../../syntax/rivals.js';
import type { GrammarReader, Source } from '../../syntax/syntax.js';
import { contains, hasLine, lineAt } from '../../syntax/tree.js';
import type { Settings } from '../options.js';
import { solutionBlocks } from './post.js';

/** Each pair of curly quotes on one line takes a round. */
const MOST_ROUNDS = 24;

/** A user's text. A `post` is Markdown, with the solution in one of its blocks. */
export interface Submission {
  readonly text: string;
  readonly language: Language | 'post';
}

/** The copy of a user's text that is run. Each line stays where it was. */
export class Copy {
  text: string;
  /** Null for a post, until its block has been chosen. */
  language: Language | null;
  readonly warnings: Warning[] = [];
  /** Other attempts have been taken out. */
  isIsolated = false;
  /** Of several blocks with a solution, the last was kept, since none was asked for. */
  isLastOfBlocks = false;
  /** As it was read with all attempts. Everything in it is at the same place. */
  withAllAttempts: Outline | undefined;
  private readonly damage: { kind: Damage; line: number }[] = [];
  private readonly rounds: Edit[][] = [];
  /** What was taken from the start of every line. */
  private indent = '';

  constructor(
    { text, language }: Submission,
    private readonly settings: Settings,
    private readonly readGrammar: GrammarReader,
  ) {
    this.text = text;
    this.language = language === 'post' ? null : language;
  }

  async read(): Promise<Source> {
    if (this.language === null) await this.keepOneBlock('post');
    return parse(this.text, this.language!, this.readGrammar, this.settings.signal);
  }

  /** Reads the copy without what would take the place of the attempt to judge, or of its helpers. */
  async readAttempt(): Promise<Outline> {
    const outline = new Outline(await this.read());
    this.withAllAttempts = outline;
    const { line, wanted } = this.settings;
    const asked = line === undefined ? undefined : attemptAt(outline, line, wanted);
    const foreign = ofOtherProblems(solutionsIn(outline), outline).filter(
      ({ name }) => name === 'solution',
    );
    const ownAttempts = foreign.length > 0 ? attemptsIn(outline) : [];
    const attempt = asked ?? ownAttempts.findLast(({ name }) => name === (wanted ?? 'solution'));
    const { rivals, chosen } = attempt ? isolate(attempt, outline) : AS_IT_STANDS;
    if (rivals.length === 0) return outline;

    this.isIsolated = true;
    const leftOut = foreign.findLast(({ node }) => rivals.some((rival) => contains(rival, node)));
    if (leftOut) this.warnings.push({ code: 'other-problem', line: leftOut.node.line });
    if (chosen.length > 0) this.warnings.push({ code: 'chosen-definitions', definitions: chosen });
    this.edit(rivals.map(blank));
    return new Outline(await this.read());
  }

  /** Undoes what pasting did to the text. Returns whether there was anything to undo. */
  async mend(): Promise<boolean> {
    const roundsBefore = this.rounds.length;
    if (isFenced(await this.read())) await this.keepOneBlock('fence');
    while (this.rounds.length < MOST_ROUNDS) {
      const found = findDamage(await this.read());
      if (!found) break;
      this.noteDamage(found.damage, lineAt(this.text, found.edits[0]!.start));
      if (found.damage === 'indented')
        this.indent = this.text.slice(found.edits[0]!.start, found.edits[0]!.end);
      this.edit(found.edits);
    }
    return this.rounds.length > roundsBefore;
  }

  /** An edit of this copy, as an edit of the user's own text. */
  toOriginal(edit: Edit): Edit {
    const back = (offset: number): number => this.rounds.reduceRight(offsetBefore, offset);
    // The character after a place tells where it is, since text may have been taken out before it.
    const start = back(edit.start + 1) - 1;
    const text = edit.text.replaceAll('\n', `\n${this.indent}`);
    return { ...edit, text, start, end: edit.end === edit.start ? start : back(edit.end) };
  }

  /** Of several blocks with a solution, the last counts, unless a line picks another. */
  private async keepOneBlock(kind: 'post' | 'fence'): Promise<void> {
    const blocks = await solutionBlocks(this.text, this.settings.wanted, this.readGrammar);
    const { line = 0 } = this.settings;
    const asked = blocks.find((block) => hasLine(block, line));
    const title = blocks.length === 0 && guessForeign(this.text);
    if (title) throw new CannotRun({ code: 'foreign-language', title });
    // In a file of code, a block without a function is still the code to report on.
    const block =
      asked ?? blocks.at(-1) ?? (kind === 'fence' ? longestBlock(this.text) : undefined);
    if (!block)
      throw new CannotRun({ code: 'no-function', wanted: null, candidates: [], signature: null });
    // Several blocks may be in several languages.
    const ofFile = blocks.length > 1 ? null : this.language;
    this.language = labelledLanguage(block) ?? ofFile ?? guessLanguage(block.text);
    if (kind === 'fence') this.noteDamage(kind, block.line);
    this.isLastOfBlocks = blocks.length > 1 && !asked;
    this.edit(keepOnly(block, this.text));
  }

  private edit(edits: Edit[]): void {
    this.rounds.push(edits);
    this.text = applyEdits(this.text, edits);
  }

  private noteDamage(kind: Damage, line: number): void {
    const { damage } = this;
    if (damage.length === 0) this.warnings.unshift({ code: 'pasted', damage });
    if (!damage.some((known) => known.kind === kind)) damage.push({ kind, line });
  }
}

function longestBlock(text: string): Block | undefined {
  return blocksIn(text).sort((long, short) => short.text.length - long.text.length)[0];
}

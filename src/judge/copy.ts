import type { Language } from '../languages/language.js';
import { guessLanguage } from '../languages/table.js';
import { findDamage, isFenced, type Damage } from '../source/damage.js';
import { applyEdits, offsetBefore, type Edit } from '../source/edit.js';
import { blocksIn, keepOnly, type Block } from '../source/markdown.js';
import { parse, type GrammarReader } from '../source/parse.js';
import { CannotRun } from '../source/reason.js';
import type { Source } from '../source/syntax.js';
import { lineAt } from '../source/tree.js';
import type { Settings } from './options.js';
import { labelledLanguage, solutionBlocks } from './post.js';
import type { Warning } from './result.js';

/** Each pair of curly quotes on one line takes a round. */
const MOST_ROUNDS = 24;

/** The copy of a user's text that is run. Each line stays where it was. */
export class Copy {
  readonly warnings: Warning[] = [];
  private readonly damage: { kind: Damage | 'post'; line: number }[] = [];
  private readonly rounds: Edit[][] = [];

  constructor(
    public text: string,
    /** Null for a post, until its block has been chosen. */
    public language: Language | null,
    private readonly settings: Settings,
    private readonly readGrammar: GrammarReader,
  ) {}

  async read(): Promise<Source> {
    if (this.language === null) await this.keepOneBlock('post');
    return parse(this.text, this.language!, this.readGrammar, this.settings.signal);
  }

  /** Undoes what pasting did to the text. Returns whether there was anything to undo. */
  async mend(): Promise<boolean> {
    const roundsBefore = this.rounds.length;
    if (isFenced(await this.read())) await this.keepOneBlock('fence');
    while (this.rounds.length < MOST_ROUNDS) {
      const found = findDamage(await this.read());
      if (!found) break;
      this.noteDamage(found.damage, lineAt(this.text, found.edits[0]!.start));
      this.edit(found.edits);
    }
    return this.rounds.length > roundsBefore;
  }

  /** An edit of this copy, as an edit of the user's own text. */
  toOriginal(edit: Edit): Edit {
    const back = (offset: number): number => this.rounds.reduceRight(offsetBefore, offset);
    // The character after a place tells where it is, since text may have been taken out before it.
    const start = back(edit.start + 1) - 1;
    return { ...edit, start, end: edit.end === edit.start ? start : back(edit.end) };
  }

  /** Of several blocks with a solution, the last counts. */
  private async keepOneBlock(kind: 'post' | 'fence'): Promise<void> {
    const blocks = await solutionBlocks(this.text, this.settings.wanted, this.readGrammar);
    // In a file of code, a block without a function is still the code to report on.
    const block = blocks.at(-1) ?? (kind === 'fence' ? longestBlock(this.text) : undefined);
    if (!block)
      throw new CannotRun({ code: 'no-function', wanted: null, candidates: [], signature: null });
    this.language = labelledLanguage(block) ?? this.language ?? guessLanguage(block.text);
    this.noteDamage(kind, kind === 'post' ? block.line + 1 : block.line);
    if (blocks.length > 1) this.warnings.push({ code: 'redefined', line: block.line + 1 });
    this.edit(keepOnly(block, this.text));
  }

  private edit(edits: Edit[]): void {
    this.rounds.push(edits);
    this.text = applyEdits(this.text, edits);
  }

  private noteDamage(kind: Damage | 'post', line: number): void {
    const { damage } = this;
    if (damage.length === 0) this.warnings.unshift({ code: 'pasted', damage });
    if (!damage.some((one) => one.kind === kind)) damage.push({ kind, line });
  }
}

function longestBlock(text: string): Block | undefined {
  return blocksIn(text).sort((long, short) => short.text.length - long.text.length)[0];
}

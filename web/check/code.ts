import type { Submission } from '../../src/check/load/copy.js';
import type { Language } from '../../src/languages/language.js';
import {
  guessForeign,
  guessLanguage,
  labelledLanguage,
  languageNamed,
} from '../../src/languages/table.js';
import { SOLUTION_HEAD } from '../../src/syntax/likeness.js';
import { blocksIn } from '../../src/syntax/markdown.js';

/** What the editor holds. */
export interface Draft {
  readonly text: string;
  /** Chosen by the user or by a file's name. Without one, the text decides. */
  readonly language: string | null;
}

/** A draft, with the language that it is taken to be in. */
export interface Code extends Submission {
  readonly language: Language;
  /** The title of its language, if stardart does not run that at all. */
  readonly foreign: string | null;
}

export function codeOf({ text, language: name }: Draft): Code {
  const known = languageNamed(name) ?? scriptInPost(text);
  if (known) return { text, language: known, foreign: null };
  return { text, language: guessLanguage(text), foreign: guessForeign(text) };
}

/** What the text alone says of its language. A post may have several. */
export function guessedTitle(text: string): string {
  if (scriptInPost(text)) return 'Markdown';
  return guessForeign(text) ?? guessLanguage(text).title;
}

export function isSameCode(one: Draft, other: Draft): boolean {
  if (one.text !== other.text) return false;
  if (one.language === other.language) return true;
  const [first, second] = [codeOf(one), codeOf(other)];
  return first.language === second.language && first.foreign === second.foreign;
}

export function runsInBrowser({ language, foreign }: Code): boolean {
  return language.isScript && foreign === null;
}

/** A post may have its solution in several languages, and one that runs here is enough. */
function scriptInPost(text: string): Language | undefined {
  return blocksIn(text)
    .filter((block) => block.text.search(SOLUTION_HEAD) >= 0 && !guessForeign(block.text))
    .map((block) => labelledLanguage(block) ?? guessLanguage(block.text))
    .findLast(({ isScript }) => isScript);
}

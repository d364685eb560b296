import type { Language } from '../languages/language.js';
import { guessLanguage, languageNamed, languageOfFile } from '../languages/table.js';
import { choose } from '../source/choose.js';
import { findDamage } from '../source/damage.js';
import { blocksIn, type Block } from '../source/markdown.js';
import { Outline } from '../source/outline.js';
import { parse, type GrammarReader } from '../source/parse.js';
import { reasonOf } from '../source/reason.js';
import type { Source } from '../source/syntax.js';

/** The language that a block's fence names. */
export function labelledLanguage({ label }: Block): Language | null {
  return languageNamed(label) ?? languageOfFile(`.${label}`);
}

/** The blocks that define a function to judge. A post may hold other problems' solutions too. */
export async function solutionBlocks(
  text: string,
  wanted: string | undefined,
  read: GrammarReader,
): Promise<Block[]> {
  const name = wanted ?? 'solution';
  let blocks: Block[] = [];
  for (const block of blocksIn(text)) {
    const language = labelledLanguage(block) ?? guessLanguage(block.text);
    const source = await parse(block.text, language, read);
    const isDamaged = findDamage(source) !== null && block.text.includes(`${name}(`);
    if (isDamaged || hasFunction(source, wanted)) blocks.push(block);
  }
  for (const isBetter of [looksLikeDarts, (block: Block) => block.text.includes(name)]) {
    if (blocks.some(isBetter)) blocks = blocks.filter(isBetter);
  }
  return blocks;
}

/** Unless the post is known to be about this problem, its code must say so. */
export async function postHasSolution(
  text: string,
  isAboutDarts: boolean,
  read: GrammarReader,
): Promise<boolean> {
  const blocks = await solutionBlocks(text, undefined, read);
  return blocks.some((block) => isAboutDarts || looksLikeDarts(block));
}

function looksLikeDarts({ text }: Block): boolean {
  return /dart|다트|SDT/i.test(text) || (/['"]D['"]/.test(text) && /['"][*#]['"]/.test(text));
}

function hasFunction(source: Source, wanted: string | undefined): boolean {
  try {
    const { target } = choose(new Outline(source), wanted);
    return !target.node.hasError || source.text.includes('return');
  } catch (error) {
    return reasonOf(error).code !== 'no-function';
  }
}

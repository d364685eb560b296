import { guessForeign, guessLanguage, labelledLanguage } from '../../languages/table.js';
import { choose } from '../../syntax/choose.js';
import { findDamage } from '../../syntax/damage.js';
import { isAboutDarts } from '../../syntax/likeness.js';
import { blocksIn, type Block } from '../../syntax/markdown.js';
import { Outline } from '../../syntax/outline.js';
import { parse } from '../../syntax/parse.js';
import { reasonOf } from '../../syntax/reason.js';
import type { GrammarReader, Source } from '../../syntax/syntax.js';

/** The blocks that define a function to judge. A post may hold other problems' solutions too. */
export async function solutionBlocks(
  text: string,
  wanted: string | undefined,
  read: GrammarReader,
): Promise<Block[]> {
  const name = wanted ?? 'solution';
  let blocks: Block[] = [];
  for (const block of blocksIn(text)) {
    if (!labelledLanguage(block) && guessForeign(block.text)) continue;
    const language = labelledLanguage(block) ?? guessLanguage(block.text);
    const source = await parse(block.text, language, read);
    // Damage may hide a function. Words around the code hide none, and may only explain a call.
    const found = findDamage(source);
    const isDamaged =
      found && !/^(title|footer)$/.test(found.damage) && block.text.includes(`${name}(`);
    if (isDamaged || hasFunction(source, wanted)) blocks.push(block);
  }
  const darts = blocks.filter((block) => isAboutDarts(block.text));
  if (darts.length > 0) {
    // An early attempt may be too unfinished to look like one, but it takes the same parameter.
    const headOf = ({ text }: Block): string | undefined =>
      /solution\w*\s*\([^)]*\)/.exec(text)?.[0];
    const isEarlier = (block: Block): boolean =>
      darts.some((later) => later.line > block.line && headOf(later) === (headOf(block) ?? ''));
    blocks = blocks.filter((block) => darts.includes(block) || isEarlier(block));
  }
  const named = blocks.filter((block) => block.text.includes(name));
  return named.length > 0 ? named : blocks;
}

function hasFunction(source: Source, wanted: string | undefined): boolean {
  try {
    const { target } = choose(new Outline(source), wanted);
    return !target.node.hasError || source.text.includes('return');
  } catch (error) {
    return reasonOf(error).code !== 'no-function';
  }
}

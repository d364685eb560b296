import type { Stretch } from '../fix/explain/diff.js';
import { harmless } from '../text/harmless.js';

/** A changed indentation is shown with dots and arrows, since nobody can see a space or a tab. */
export function visibleParts(parts: readonly Stretch[]): Stretch[] {
  let isIndent = true;
  return parts.map(({ text, isChanged }) => {
    isIndent &&= text.trim() === '';
    const shown = isIndent && isChanged ? text.replaceAll(' ', '·').replaceAll('\t', '→   ') : text;
    return { text: harmless(shown.replaceAll('\t', '    ')), isChanged };
  });
}

import { wrap, type Edit } from '../../syntax/edit.js';
import { targetsOf } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { asIndex } from '../../syntax/views.js';

/** Makes a write to index -1 throw. JavaScript itself takes it for a property, and goes on. */
export function indexChecks(root: Node): Edit[] {
  const written = root.walk().flatMap(targetsOf);
  return written.flatMap((target) => {
    const element = asIndex(target);
    const mayBeNegative = element && !element.index.hasKind('number', 'text');
    return mayBeNegative ? wrap(element.list, '__stardart.checked(', `, ${target.line})`) : [];
  });
}

import { parametersOf } from '../../syntax/names.js';
import { classesAround, nameOf, type Routine } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';

export function routines(root: Node): Routine[] {
  return root.ownNodes().flatMap((node) => {
    if (!node.is('function_declaration')) return [];
    const name = nameOf(node);
    const types = classesAround(node).map(nameOf);
    const has = (pattern: RegExp): boolean =>
      node.children.some((child) => child.is('modifiers', 'throws') && pattern.test(child.text));

    const [parameter, ...others] = parametersOf(node);
    const label = parameter?.children[0]?.text;
    const takesOne = others.length <= node.all('default_value').length;
    const arrow = node.tokens.findIndex(({ text }) => text === '->');
    const result = arrow < 0 ? 'Void' : node.tokens[arrow + 1]!.text;

    const type = types.join('.');
    const needsInstance = type !== '' && !has(/\b(static|class)\b/);
    const receiver = needsInstance ? 'instance.' : type && `${type}.`;
    const call = `${receiver}${name}(${label === '_' ? '' : `${label}: `}game)`;
    const setUp = needsInstance ? `var instance = ${type}(); ` : '';
    return {
      name,
      owner: types.at(-1) ?? null,
      node,
      takesGame: takesOne && parameter?.children.at(-1)?.text === 'String',
      gives:
        result === 'Void' ? 'nothing' : /^(Int\d*|Double|Float)$/.test(result) ? 'number' : 'other',
      // The compiler says so, where the call is built.
      needsArguments: false,
      callee: `{ game in ${setUp}return ${has(/throws/) ? 'try ' : ''}${call} }`,
    };
  });
}

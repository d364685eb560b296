import type { List } from '../../languages/dialect.js';
import { assigns, isVariable, loopVariables, parametersOf } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import { Variables, type Variable } from '../../syntax/variables.js';
import { asCall, asLoop, asOperation, integerOf } from '../../syntax/views.js';
import { quoteOf, type Value } from '../../observe/record/values.js';
import type { Observations } from './observations.js';

/** A count of throws stays below this, and a position in the game does not. */
const MOST_COUNTED = 4;
const WHOLE_GAME = /^(.+[SDT]){3}[*#]?\W*$/;
const PIECE_OF_GAME = /^[\dSDT*#]{1,4}$/;

/** The variables that a change may use at a place, sorted by what they were seen to hold. */
export class Scope {
  readonly variables: Variables;
  /** The names that stand in an index, that a loop counts with, or that go up by one or two. */
  private readonly steppers: ReadonlySet<string>;

  constructor(
    root: Node,
    readonly observed: Observations,
  ) {
    this.variables = new Variables(root);
    const parts = root.walk().flatMap(steppingParts);
    const names = parts.flatMap((part) => part.walk().filter(isVariable));
    this.steppers = new Set(names.map(({ text }) => text));
  }

  /** The variable that a name means, if it holds several things. */
  listOf(name: Node | undefined): List | undefined {
    const variable = name?.kind === 'name' ? this.variables.meantBy(name) : undefined;
    return variable && this.asList(variable);
  }

  /** The list that an expression gives. What is no variable, as `throws[i]`, is taken for a text. */
  listOrText(expression: Node): List {
    return this.listOf(expression) ?? { name: expression.text, type: '', holds: 'text' };
  }

  /** Whether a name means a variable that was seen to hold values by their keys. */
  isDictionary(name: Node): boolean {
    const variable = this.variables.meantBy(name);
    const values = variable ? this.observed.valuesOf(variable) : [];
    return values.some(({ text }) => text.startsWith('{'));
  }

  /** The lists of numbers. */
  scoresAt(place: Node): List[] {
    const lists = this.variables
      .visibleAt(place)
      .flatMap((variable) => this.asList(variable) ?? []);
    return lists.filter(({ holds }) => holds === 'numbers');
  }

  /** The game itself, and its copies as characters or tokens. */
  gamesAt(place: Node): List[] {
    const joined = ({ word, items }: Value): string =>
      word ?? items.map(({ value }) => value.word ?? '\n').join('');
    const games = this.holding(place, (value) => WHOLE_GAME.test(joined(value)));
    return games.flatMap((variable) => this.asList(variable) ?? []);
  }

  /** The texts such as `'*'` or `'10S'`. */
  piecesAt(place: Node): Variable[] {
    return this.holding(place, (value) => isText(value) && PIECE_OF_GAME.test(value.word ?? ''));
  }

  numbersAt(place: Node): Variable[] {
    return this.holding(place, ({ text }) => /^-?\d+(\.0)?$/.test(text));
  }

  /** The numbers that are no index, such as a throw's value. */
  amountsAt(place: Node): Variable[] {
    return this.numbersAt(place).filter(({ name }) => !this.steppers.has(name));
  }

  /** The numbers that go through a list. */
  indexesAt(place: Node): Variable[] {
    return this.numbersAt(place).filter(({ name }) => this.steppers.has(name));
  }

  /** The indexes that go through the game's characters. */
  positionsAt(place: Node): Variable[] {
    return this.indexesAt(place).filter((index) => this.passesThrows(index));
  }

  /** The indexes that go through the three throws. */
  countersAt(place: Node): Variable[] {
    return this.indexesAt(place).filter((index) => !this.passesThrows(index));
  }

  /** Whether a statement assigns a variable, or was seen to change it. */
  changes(statement: Node, variable: Variable): boolean {
    const writers = this.observed.writersOf(variable);
    return assigns(statement, variable.name) || writers.some((code) => contains(statement, code));
  }

  private passesThrows(index: Variable): boolean {
    return this.observed.valuesOf(index).some(({ word }) => Number(word) >= MOST_COUNTED);
  }

  private asList(variable: Variable): List | undefined {
    const { name, type } = variable;
    const values = this.observed.valuesOf(variable);
    if (values.some((value) => isText(value) && (value.word ?? '').length > 1))
      return { name, type, holds: 'text' };
    const lists = values.filter(({ text, word }) => word === null && !text.startsWith('{'));
    if (lists.length === 0) return undefined;
    const hasTexts = lists.some(({ items }) => items.some(({ value }) => isText(value)));
    return { name, type, holds: hasTexts ? 'texts' : 'numbers' };
  }

  private holding(place: Node, fits: (value: Value) => boolean): Variable[] {
    const visible = this.variables.visibleAt(place);
    return visible.filter((variable) => this.observed.valuesOf(variable).some(fits));
  }
}

function isText(value: Value): boolean {
  return quoteOf(value) !== '';
}

/** The parts of a node whose variables step through a list. */
function steppingParts(node: Node): readonly Node[] {
  if (node.kind === 'element') return node.children.slice(1);
  const step = integerOf(asOperation(node, '+=')?.right);
  if (node.kind === 'update' || step === 1 || step === 2) return node.children.slice(0, 1);
  const words = asLoop(node)
    ?.collection?.walk()
    .flatMap(({ tokens }) => tokens);
  if (words?.some((word) => word.means('counts'))) return loopVariables(node).slice(0, 1);
  const [callback] = asCall(node, 'passesIndex')?.args ?? [];
  if (callback) return parametersOf(callback).slice(1, 2);
  return asCall(node, 'readsAt')?.args ?? [];
}

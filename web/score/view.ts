import type { GameError } from '../../src/game/error.js';
import { explain } from '../../src/game/explain.js';
import { parseTyped } from '../../src/game/normalize.js';
import { format } from '../../src/game/notation.js';
import { STANDARD_RULES } from '../../src/game/rules.js';
import { makeThrow, type Option, type Throw } from '../../src/game/throw.js';
import { describeError, gameMessages, sumOfValues } from '../../src/output/messages/game.js';
import { clip, harmless } from '../../src/text/harmless.js';
import { cards } from '../cards.js';
import { copyButton } from '../copy.js';
import { button, enable, html } from '../dom.js';
import { heading } from '../heading.js';
import { inEachLang, lang, say, words, type Wording } from '../lang.js';
import { makeBoard } from './board.js';
import { UndoHistory } from './history.js';

const RULES = { ...STANDARD_RULES, partial: true };
const SAMPLES = ['1S2D*3T', '2S*3D*4T*', '8D10S#3T*'];
const CONTEXT = 24;

export interface ScoreView {
  readonly element: HTMLElement;
  /** Shows a link's game or, without one, the last game of this tab. */
  show(text: string | null): void;
}

/** The whole throws before any error. */
function readable(typed: string, end: number = typed.length): string {
  for (;;) {
    const result = parseTyped(typed.slice(0, end), RULES);
    if (result.ok) return result.game;
    end = Math.min(result.error.offset, end - 1);
  }
}

/** The text is the only state; the board and the buttons edit it. */
export function makeScoreView(onChange: (game: string) => void): ScoreView {
  const input = html('input', {
    id: 'game',
    placeholder: SAMPLES[0]!,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    'aria-describedby': 'game-error',
  });
  const problem = html('div', { id: 'game-error', class: 'problem', role: 'status' });
  const drawn = html('div');
  const total = html('p', { class: 'total', role: 'status' });
  let throws: readonly Throw[] = [];
  const history = new UndoHistory();

  const edit = (text: string): void => {
    history.add(text);
    onChange(render());
  };
  const step = (direction: 'undo' | 'redo'): void => {
    history[direction]();
    onChange(render());
  };
  const withLastOption = (option: Option | undefined): string => {
    const { points, bonus } = throws.at(-1)!;
    return format(throws.with(-1, makeThrow(points, bonus, option)));
  };
  const toggle = (option: Option): void =>
    edit(withLastOption(throws.at(-1)?.option === option ? undefined : option));
  const optionButton = (option: Option, tone: string, name: Wording): HTMLButtonElement =>
    button(
      { class: `option ${tone}` },
      () => toggle(option),
      html('b', {}, option),
      ' ',
      words(name),
    );

  const board = makeBoard((thrown) => edit(format([...throws, thrown])));
  const options = {
    '*': optionButton('*', 'star', 'star'),
    '#': optionButton('#', 'penalty', 'penalty'),
  };
  const undo = button({}, () => step('undo'), words('undo'));
  const redo = button({}, () => step('redo'), words('redo'));
  const clear = button({}, () => edit(''), words('clear'));

  /** Returns what a link should hold. */
  function render(): string {
    const typed = history.text;
    const result = parseTyped(typed, RULES);
    const explanation = explain(readable(typed), RULES);
    const isComplete = explanation.throws.length === RULES.throws;
    const isValid = result.ok;
    const error = result.ok || isUnfinished(typed, result.error) ? null : result.error;
    throws = explanation.throws;

    if (input.value !== typed) input.value = typed;
    input.setAttribute('aria-invalid', String(error !== null));
    problem.replaceChildren(...(error ? refusal(typed, error, edit) : []));
    drawn.replaceChildren(cards(explanation));
    const caption = html('span', {}, isComplete && isValid ? gameMessages[lang].score : say.soFar);
    const sum = throws.length > 1 ? `${sumOfValues(explanation)} = ` : '';
    const score = html('strong', {}, String(explanation.score));
    total.replaceChildren(caption, ' ', html('span', { class: 'sum' }, sum, score));
    board.show(throws, isValid && !isComplete);
    for (const [option, element] of Object.entries(options)) {
      enable(element, isValid && throws.length > 0);
      element.setAttribute('aria-pressed', String(throws.at(-1)?.option === option));
    }
    enable(undo, history.canUndo);
    enable(redo, history.canRedo);
    enable(clear, typed !== '');
    return isValid ? explanation.game : typed;
  }
  input.addEventListener('input', () => edit(input.value));
  // The browser's own undo knows nothing of the board, and would make games that nobody entered.
  addEventListener('keydown', (event) => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey && !element.hidden;
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace('Key', '');
    if (!isChord || (key !== 'Z' && key !== 'Y')) return;
    event.preventDefault();
    step(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });
  input.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    step(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  });
  inEachLang(render);

  const samples = SAMPLES.map((game) => button({ class: 'small mono' }, () => edit(game), game));
  const rules = say.rules.flatMap(([marks = ''], index) => {
    const meaning = words(() => say.rules[index]![1]!);
    return [html('dt', {}, marks), html('dd', {}, meaning)];
  });
  const label = html('label', { for: 'game' }, words('game'));
  const copyLink = copyButton(() => location.href, 'copyLink');
  const buttons = [options['*'], options['#'], undo, redo, clear];
  const controls = html('div', { class: 'controls' }, ...buttons);
  const element = html(
    'section',
    { class: 'score-view' },
    ...heading('scoreTitle', 'scoreLead'),
    html('div', { class: 'entry' }, html('div', { class: 'entry-head' }, label, copyLink), input),
    total,
    problem,
    html('div', { class: 'throwing' }, board.element, controls),
    html('p', { class: 'samples' }, words('tryOne'), ...samples),
    drawn,
    html('dl', { class: 'rules' }, ...rules),
  );
  return {
    element,
    show(text) {
      // An input would drop a line break, and so could join two digits.
      const game = text?.replace(/[\r\n]/g, ' ');
      // A link holds the strict form of what was typed.
      if (game !== undefined && game !== render()) history.add(game);
      onChange(render());
    },
  };
}

/** Points that wait for their bonus. */
function isUnfinished(typed: string, { code, offset }: GameError): boolean {
  return code === 'expected-bonus' && typed.slice(offset).trim() === '';
}

function refusal(typed: string, error: GameError, edit: (text: string) => void): HTMLElement[] {
  const { suggestion } = error;
  const [found = ' '] = typed.slice(error.offset);
  const before = harmless(typed.slice(Math.max(0, error.offset - CONTEXT), error.offset));
  const after = harmless(clip(typed.slice(error.offset + found.length), CONTEXT));
  const marked = html('code', {}, before, html('mark', {}, harmless(found)), after);
  const cause = html('span', {}, describeError({ ...error.toJSON(), suggestion: null }, lang));
  if (suggestion === null) return [marked, cause];
  const question = gameMessages[lang].suggestion(suggestion);
  return [marked, cause, button({ class: 'small' }, () => edit(suggestion), question)];
}

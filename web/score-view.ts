import { GameError } from '../src/game/error.js';
import { explain } from '../src/game/explain.js';
import { readTyped } from '../src/game/normalize.js';
import { format } from '../src/game/notation.js';
import { STANDARD_RULES } from '../src/game/rules.js';
import { makeThrow } from '../src/game/throw.js';
import type { Option, Throw } from '../src/game/throw.js';
import { describeRefusal, gameMessages, sumOfValues } from '../src/messages/game.js';
import { clip, harmless } from '../src/text/harmless.js';
import { makeBoard } from './board.js';
import { cards } from './cards.js';
import { copyButton } from './copy.js';
import { button, enable, html } from './dom.js';
import { heading } from './heading.js';
import { inEachLang, lang, say, words } from './lang.js';

const RULES = { ...STANDARD_RULES, partial: true };
const SAMPLES = ['1S2D*3T', '2S*3D*4T*', '8D10S#3T*'];
const CONTEXT = 24;

export interface ScoreView {
  readonly element: HTMLElement;
  show(text: string): void;
}

/** The whole throws before any error. */
function readable(typed: string, end: number = typed.length): string {
  for (;;) {
    const result = readTyped(typed.slice(0, end), RULES);
    if (!(result instanceof GameError)) return result.game;
    end = Math.min(result.offset, end - 1);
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
  let isValid = true;

  const edit = (text: string): void => {
    input.value = text;
    onChange(render());
  };
  const withLastOption = (option: Option | undefined): string => {
    const { points, bonus } = throws.at(-1)!;
    return format(throws.with(-1, makeThrow(points, bonus, option)));
  };
  const optionButton = (option: Option, tone: string, name: () => string): HTMLButtonElement =>
    button(
      { class: `option ${tone}` },
      () => edit(withLastOption(throws.at(-1)?.option === option ? undefined : option)),
      html('b', {}, option),
      ' ',
      words(name),
    );

  const board = makeBoard((thrown) => edit(format([...throws, thrown])));
  const options = {
    '*': optionButton('*', 'star', () => say.star),
    '#': optionButton('#', 'penalty', () => say.penalty),
  };
  const stepBack = (): string =>
    !isValid
      ? format(throws)
      : throws.at(-1)?.option
        ? withLastOption(undefined)
        : format(throws.slice(0, -1));
  const undo = button(
    {},
    () => edit(stepBack()),
    words(() => say.undo),
  );
  const clear = button(
    {},
    () => edit(''),
    words(() => say.clear),
  );

  /** Returns what a link should hold. */
  function render(): string {
    const typed = input.value;
    const result = readTyped(typed, RULES);
    const explanation = explain(readable(typed), RULES);
    const isComplete = explanation.throws.length === RULES.throws;
    throws = explanation.throws;
    isValid = !(result instanceof GameError);

    input.setAttribute('aria-invalid', String(!isValid));
    problem.replaceChildren(...(result instanceof GameError ? refusal(typed, result) : []));
    drawn.replaceChildren(cards(explanation));
    total.replaceChildren(
      html('span', {}, isComplete && isValid ? gameMessages[lang].score : say.soFar),
      html('span', { class: 'sum' }, throws.length > 1 ? ` ${sumOfValues(explanation)} = ` : ' '),
      html('strong', {}, String(explanation.score)),
    );
    board.show(throws, isValid && !isComplete);
    for (const [option, element] of Object.entries(options)) {
      enable(element, isValid && throws.length > 0);
      element.setAttribute('aria-pressed', String(throws.at(-1)?.option === option));
    }
    for (const element of [undo, clear]) enable(element, typed !== '');
    return isValid ? explanation.game : typed;
  }
  input.addEventListener('input', () => onChange(render()));
  inEachLang(render);

  const samples = SAMPLES.map((game) => button({ class: 'small mono' }, () => edit(game), game));
  const rules = say.rules.flatMap(([marks = ''], index) => [
    html('dt', {}, marks),
    html(
      'dd',
      {},
      words(() => say.rules[index]![1]!),
    ),
  ]);
  const element = html(
    'section',
    { class: 'score-view' },
    ...heading(
      () => say.scoreTitle,
      () => say.scoreLead,
    ),
    html(
      'div',
      { class: 'entry' },
      html(
        'div',
        { class: 'entry-head' },
        html(
          'label',
          { for: 'game' },
          words(() => say.game),
        ),
        copyButton(
          () => location.href,
          () => say.copyLink,
        ),
      ),
      input,
      problem,
      html(
        'p',
        { class: 'samples' },
        words(() => say.tryOne),
        ...samples,
      ),
    ),
    html(
      'div',
      { class: 'throwing' },
      board.element,
      html('div', { class: 'controls' }, options['*'], options['#'], undo, clear),
    ),
    html('div', { class: 'scoring' }, drawn, total),
    html('dl', { class: 'rules' }, ...rules),
  );
  return {
    element,
    show(text) {
      // An input would drop a line break, and so could join two digits.
      input.value = text.replace(/[\r\n]/g, ' ');
      render();
    },
  };
}

function refusal(typed: string, error: GameError): HTMLElement[] {
  const [found = ' '] = typed.slice(error.offset);
  const before = harmless(typed.slice(Math.max(0, error.offset - CONTEXT), error.offset));
  const after = harmless(clip(typed.slice(error.offset + found.length), CONTEXT));
  return [
    html('code', {}, before, html('mark', {}, harmless(found)), after),
    html('span', {}, describeRefusal(error, RULES, gameMessages[lang])),
  ];
}

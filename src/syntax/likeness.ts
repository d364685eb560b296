// Whether a text is about this game. These read plain text, which may not parse or be code at all.

/** `stardart` is no sign, and nor is `117682`. */
const SIGN = /(?<!star)dart|다트|(?<!\d)17682(?!\d)/i;
const PROBLEM_NAME = /다트|(?<!\d)17682(?!\d)|(?<!star)dart.?game|(^|\/)darts?\.\w+$/i;
/** A function that takes `dartResult`, as the problem's own stub does. */
const TAKES_GAME =
  /\b(def|func|function|int|long|Integer)\b[^\n(]*\([^)]*dart_?result|dart_?result[^)\n]*\)?[^\n=(]*=>/i;
/** The three bonuses in one text, pattern or table. */
const BONUSES = /SDT|STD|S\|D\|T|S, ?D, ?T|\bS ?: ?1\b/;
/** The two options in one text or pattern, or by their character codes. */
const OPTIONS = /\*[|,\\]*#|#[|,\\]*\*|^(?=.*\b35\b)(?=.*\b42\b)/s;
/** Where a function that is named like a solution begins. */
export const SOLUTION_HEAD =
  /\b(?:def|func|function|int|long|const|let|var)\s+solution\w*\s*[(=:]/g;

/** It may be about darts, or about the language Dart. */
export function mentionsDarts(text: string): boolean {
  return SIGN.test(text.normalize());
}

export function namesProblem(path: string): boolean {
  return PROBLEM_NAME.test(path);
}

/** Of code that mentions darts: whether it is about this game. */
export function looksLikeSolution(code: string): boolean {
  const marks = ['S', 'D', 'T', '*#'].filter((mark) => hasMark(code, mark));
  return marks.length >= 2 || BONUSES.test(code) || TAKES_GAME.test(code);
}

/** Of one solution among those of other problems, where `'S'` and `'#'` may be a maze's. */
export function isAboutDarts(code: string): boolean {
  return mentionsDarts(code) || /SDT/i.test(code) || (hasMark(code, 'D') && hasMark(code, '*#'));
}

/** Like `isAboutDarts`, where it is better to take too much for this game than too little. */
export function mayScoreDarts(code: string): boolean {
  const marks = ['D', 'T', '*', '#'].filter((mark) => hasMark(code, mark));
  return isAboutDarts(code) || marks.length >= 2 || BONUSES.test(code) || OPTIONS.test(code);
}

function hasMark(code: string, marks: string): boolean {
  return new RegExp(`["'‘“][${marks}]["'’”]`).test(code);
}

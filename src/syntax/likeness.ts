/** A function that takes `dartResult`, as the problem's own stub does. */
const TAKES_GAME =
  /\b(def|func|function|int|long|Integer)\b[^\n(]*\([^)]*dart_?result|dart_?result[^)\n]*\)?[^\n=(]*=>/i;
/** The three bonuses in one text, pattern or table. */
const BONUSES = /SDT|STD|S\|D\|T|S, ?D, ?T|\bS ?: ?1\b/;

/** Whether code is about this game, rather than about darts or the language Dart. */
export function looksLikeSolution(code: string): boolean {
  const hasMark = (mark: string): boolean => new RegExp(`["'‘“][${mark}]["'’”]`).test(code);
  const marks = ['S', 'D', 'T', '*#'].filter(hasMark);
  return marks.length >= 2 || BONUSES.test(code) || TAKES_GAME.test(code);
}

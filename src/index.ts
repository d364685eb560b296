export { GameError, type GameErrorCode } from './game/error.js';
export { explain, type ExplainedThrow, type Explanation, type Multiplier } from './game/explain.js';
export { normalize, parseTyped, type TypedResult } from './game/normalize.js';
export { format, parse, safeParse, type ParseResult } from './game/notation.js';
export type { Rules } from './game/rules.js';
export { score } from './game/score.js';
export type { Bonus, Option, Throw } from './game/throw.js';
export { describeError } from './output/messages/game.js';

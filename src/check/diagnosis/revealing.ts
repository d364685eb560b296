import { score } from '../../game/score.js';

/**
 * Twelve games that probe what the published examples leave out. Between them, 0, 1 and 10 stand
 * in every place and follow one another in every order, with each option on them and after them.
 */
export const REVEALING_GAMES = {
  'star-on-first-ten': '10S*1D#7T',
  'star-on-last-ten': '1T1D10D*',
  'star-after-penalty': '8D10S#3T*',
  'tens-in-a-row': '10D#10T10S',
  'zero-after-one': '1S0T*9D*',
  'zero-first': '0S*1T*6D#',
  'zero-after-ten': '4T10S0D#',
  'zero-after-worth-ten': '5S*0D#10T#',
  'zeros-in-a-row': '0D0T*1S#',
  'stacked-stars': '2S*3D*4T*',
  'no-options': '3S10D1T',
  highest: '10T*10T*10T*',
} as const;

export type Trap = keyof typeof REVEALING_GAMES;

export function revealingCases(): { game: string; score: number; probe: Trap }[] {
  return Object.entries(REVEALING_GAMES).map(([probe, game]) => ({
    game,
    score: score(game),
    probe: probe as Trap,
  }));
}

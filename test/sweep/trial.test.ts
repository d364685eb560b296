import { expect, test } from 'vitest';
import { DIED, NEEDS_IMPORT, THREW } from '../../src/run/answers.js';
import { allScores, gameIndex } from '../../src/game/games.js';
import { ofTrial } from '../../src/check/result.js';
import { WAITS } from '../../src/run/clock.js';
import { spreadOrder } from '../../src/check/sweep/orders.js';
import { Trial } from '../../src/check/sweep/trial.js';

const SCORES = allScores();
const HANG = Symbol('hang');
const ODD_ONE = gameIndex('7D#4T9S*');
const endsInPenalty = (game) => game % 3 === 2;

/** A trial of runners that take no real time. `answer` gets the game and how many calls came before it. */
async function trial(
  answer,
  { msPerGame = 0.0005, startMs = 50, waitMs = 0, fresh = 'quick', lanes = 1, ...options } = {},
) {
  let now = 0;
  const counts = { started: 0, stopped: 0 };
  const start = () => {
    let calls = 0;
    let isReady = false;
    counts.started++;
    const ready = async () => {
      if (!isReady) now += startMs;
      isReady = true;
      return { errors: [], hasFunction: true };
    };
    const run = async ({ games, fresh: isFresh }, limitMs) => {
      await ready();
      const answers = new Int32Array(games.length);
      for (let index = 0; index < games.length; index++) {
        if (isFresh) calls = 0;
        const given = answer(games[index], calls++);
        if (given === HANG) {
          now += limitMs;
          return {
            answers: new Int32Array(0),
            ending: { code: 'timeout', seconds: limitMs / 1000 },
          };
        }
        answers[index] = given ?? SCORES[games[index]];
      }
      now += games.length * msPerGame + 0.2 + waitMs;
      return { answers, ns: games.length * msPerGame * 1e6, detail: 'detail' };
    };
    return { ready, run, stop: async () => (counts.stopped++, '') };
  };
  const settings = {
    timeoutMs: 2000,
    budgetMs: 120_000,
    clock: () => now,
    waits: WAITS,
    games: spreadOrder,
    ...options,
  };
  const outcome = await new Trial({ start, lanes, fresh }, settings).run();
  expect(counts.stopped).toBe(counts.started);
  return {
    ...(outcome.stop === 'death' ? outcome : await ofTrial(outcome)),
    ms: now,
    runners: counts.started,
  };
}

const CORRECT = { verdict: 'correct', games: 970_299, wrong: 0, reason: null };

const FEW_GAMES = Int32Array.of(...spreadOrder().subarray(0, 19_999), ODD_ONE);
const few = { games: () => FEW_GAMES };
const CORRECT_ON_FEW = { ...CORRECT, games: 20_000 };

test('a right solution runs every game, in one runner', async () => {
  expect(await trial(() => {})).toMatchObject({
    ...CORRECT,
    warnings: [],
    runners: 1,
    nsPerGame: 500,
  });
});

test('given fewer games, it sweeps just those, and is correct only if it finishes them', async () => {
  const games = () => spreadOrder().subarray(0, 5000);
  expect(await trial((game) => (game === ODD_ONE ? 0 : undefined), { games })).toMatchObject({
    ...CORRECT,
    games: 5000,
  });
  expect(await trial(() => {}, { games, msPerGame: 1, budgetMs: 1000 })).toMatchObject({
    verdict: 'likely-correct',
    reason: { code: 'budget' },
  });
});

test('several runners share the games, and find the same failure', async () => {
  expect(await trial(() => {}, { lanes: 4 })).toMatchObject({ ...CORRECT, runners: 4 });
  expect(await trial((game) => (game === ODD_ONE ? HANG : undefined), { lanes: 4 })).toMatchObject({
    wrong: 1,
    counterexample: { game: '7D#4T9S*' },
  });
  expect(await trial((_, calls) => (calls > 999 ? 1e6 : undefined), { lanes: 4 })).toMatchObject({
    ...CORRECT,
    warnings: [{ code: 'state-leak' }],
  });
});

test('a failure is not called the simplest if time ran out before simpler games', async () => {
  const failsHigh = (game) => (game % 99 >= 90 && game % 9801 >= 8910 ? 1e6 : undefined);
  expect(await trial(failsHigh, { msPerGame: 100, budgetMs: 60_000 })).toMatchObject({
    verdict: 'wrong',
    warnings: [{ code: 'maybe-not-simplest' }],
  });
});

test('a runner may take seconds to start', async () => {
  expect(await trial(() => {}, { ...few, startMs: 5000 })).toMatchObject({
    ...CORRECT_ON_FEW,
    runners: 1,
  });
  expect(
    await trial((game) => (game === ODD_ONE ? HANG : undefined), { ...few, startMs: 5000 }),
  ).toMatchObject({
    verdict: 'timeout',
    wrong: 1,
    counterexample: { game: '7D#4T9S*' },
  });
});

test('many hangs stop it early, at the simplest', async () => {
  const result = await trial((game) => (endsInPenalty(game) ? HANG : undefined));
  expect(result).toMatchObject({
    verdict: 'timeout',
    reason: { code: 'stopped-early' },
    counterexample: { game: '1S1S1S#' },
    diagnosis: { nearestPassing: expect.any(String) },
  });
  expect(result.ms).toBeLessThan(20_000);
});

test('a crash is found behind a simpler wrong number', async () => {
  expect(await trial((game) => (endsInPenalty(game) ? THREW : 0))).toMatchObject({
    verdict: 'wrong',
    counterexample: { game: '1S1S1S' },
    firstCrash: { game: '1S1S1S#', error: 'detail' },
  });
});

test.each([
  ['at once', (game, calls) => (calls > 0 ? 1e6 : undefined)],
  ['late', (game, calls) => (calls > 10_000 ? 1e6 : undefined)],
  ['as a hang', (game, calls) => (calls > 0 ? HANG : undefined)],
])('state that leaks %s is a warning', async (_, answer) => {
  expect(await trial(answer, few)).toMatchObject({
    ...CORRECT_ON_FEW,
    warnings: [{ code: 'state-leak' }],
  });
});

test('where fresh state is slow, a leak leaves it likely correct', async () => {
  expect(
    await trial((game, calls) => (calls > 0 ? 1e6 : undefined), { fresh: 'restart' }),
  ).toMatchObject({
    verdict: 'likely-correct',
    reason: { code: 'slow-fresh-state' },
  });
});

test.each([10, 2000, 15_000])(
  'a wrong answer by chance, on call %i, is no leak',
  async (unlucky) => {
    let all = 0;
    expect(await trial(() => (++all === unlucky ? 1e6 : undefined), few)).toMatchObject({
      verdict: 'wrong',
      wrong: 1,
      counterexample: { actual: 1e6 },
      warnings: [{ code: 'unrepeatable' }],
    });
  },
);

test.each([1, 2, 3])(
  'a timeout that passes after %i tries is no leak and no failure',
  async (tries) => {
    let left = tries;
    expect(
      await trial((game) => (game === ODD_ONE && left-- > 0 ? HANG : undefined), few),
    ).toMatchObject({ ...CORRECT_ON_FEW, warnings: [] });
  },
);

test('the budget leaves a right solution likely correct, with its examples run', async () => {
  expect(await trial(() => {}, { msPerGame: 500, budgetMs: 1000 })).toMatchObject({
    verdict: 'likely-correct',
    examplesPassed: 7,
    reason: { code: 'budget' },
  });
});

test('after an early stop, the counts are a fair sample', async () => {
  const hasTenWithOption = (game) =>
    [game % 99, ((game / 99) | 0) % 99, (game / 9801) | 0].some((one) => one >= 90 && one % 3);
  const result = await trial((game) => (hasTenWithOption(game) ? 1e6 : undefined), {
    msPerGame: 0.02,
    budgetMs: 2000,
  });
  expect(result).toMatchObject({
    reason: { code: 'budget' },
    counterexample: { game: '1S1S10S*' },
  });
  expect(result.wrong / result.games).toBeCloseTo(0.171, 2);
});

test('a failing solution that cannot finish is stopped, but not one on a busy machine', async () => {
  expect((await trial(() => 0, { msPerGame: 1 })).ms).toBeLessThan(10_000);
  expect(await trial(() => 0, { waitMs: 1000 })).toMatchObject({ games: 970_299, reason: null });
});

test('it stops at a death if asked to, and at a missing import', async () => {
  const dies = (game) => (game === ODD_ONE ? DIED : undefined);
  expect(await trial(dies, { stopsAtDeath: true })).toMatchObject({
    stop: 'death',
    failure: { game: '7D#4T9S*' },
  });
  expect(await trial(dies)).toMatchObject({ verdict: 'crash', games: 970_299, wrong: 1 });
  await expect(trial(() => NEEDS_IMPORT)).rejects.toMatchObject({
    reason: { code: 'missing-import' },
  });
});

test('an abort ends it', async () => {
  await expect(trial(() => {}, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('a command that is slow to start is not given up before it shows a pattern', async () => {
  let now = 0;
  let starts = 0;
  const run = async ({ games }) => {
    now += (starts++ % 4 === 0 ? 400 : 1400) + games.length * 0.02;
    return { answers: games.map((game) => SCORES[game] + Number(endsInPenalty(game))) };
  };
  const start = () => ({ ready: async () => {}, run, stop: async () => '' });
  const settings = {
    timeoutMs: 2000,
    budgetMs: 120_000,
    clock: () => now,
    waits: WAITS,
    games: spreadOrder,
  };
  const outcome = await new Trial(
    { start, lanes: 1, fresh: 'restart', streams: true },
    settings,
  ).run();
  expect(await ofTrial(outcome)).toMatchObject({ games: 970_299, wrong: 323_433 });
});

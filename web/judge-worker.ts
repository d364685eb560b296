import { prepareScript } from '../src/script/prepare.js';
import type { Script } from '../src/script/prepare.js';
import { Obstacle, SOURCE_LIMIT } from '../src/trial/obstacle.js';
import { judgeBlocked, judgeFindings } from '../src/trial/report.js';
import type { Judgement } from '../src/trial/report.js';
import type { Solution } from '../src/trial/solution.js';
import { DEFAULT_BUDGET, DEFAULT_TIMEOUT, Trial } from '../src/trial/trial.js';
import { WorkerRunner } from './worker-runner.js';
import type { JudgeReply, JudgeRequest } from './workers.js';

const reply: (message: JudgeReply) => void = postMessage.bind(self);

const syntaxErrorLine = (error: unknown): number | null =>
  error instanceof Obstacle && error.blocker.code === 'compile-error'
    ? (error.blocker.line ?? 0)
    : null;

/** Pasted code has no file name, so it is TypeScript if that reads further than JavaScript. */
async function prepare(source: string, wanted: string | undefined): Promise<Script> {
  if (new Blob([source]).size > SOURCE_LIMIT) throw new Obstacle({ code: 'too-large' });
  try {
    return await prepareScript(source, 'javascript', wanted);
  } catch (first) {
    const line = syntaxErrorLine(first);
    if (line === null) throw first;
    return prepareScript(source, 'typescript', wanted).catch((second: unknown) => {
      throw (syntaxErrorLine(second) ?? Infinity) > line ? second : first;
    });
  }
}

async function judge({ source, wanted, solutionWorkerUrl }: JudgeRequest): Promise<Judgement> {
  const subject = { file: null, command: null, function: null, language: null };
  try {
    const { code, choice } = await prepare(source, wanted);
    // One core is left to the page.
    const lanes = navigator.hardwareConcurrency > 2 ? 2 : 1;
    const solution: Solution = {
      start: (watched) => new WorkerRunner(solutionWorkerUrl, code, watched),
      lanes,
      fresh: 'quick',
    };
    const trial = new Trial(solution, {
      timeout: DEFAULT_TIMEOUT,
      budget: DEFAULT_BUDGET,
      onProgress: reply,
    });
    const judgement = await judgeFindings(
      { ...subject, function: choice.target.name },
      await trial.run(),
    );
    return { ...judgement, warnings: [...choice.warnings, ...judgement.warnings] };
  } catch (error) {
    if (error instanceof Obstacle) return judgeBlocked(subject, error.blocker);
    throw error;
  }
}

addEventListener('message', ({ data }: MessageEvent<JudgeRequest>) => {
  // A rejection would not reach the page; a reported error does.
  judge(data).then((judgement) => reply({ judgement }), reportError);
});

import { runAlone, type Run } from '../run/run.js';
import type { Launcher } from '../run/runner.js';
import { reasonOf } from '../syntax/reason.js';

/** A debug build is slow, and so is printing its stack. */
const LIMIT_MS = 10_000;
const PRINT_LIMIT = 1024 * 1024;

/** Runs a game once more, in another build. Null if that build cannot be had, or hangs. */
export async function rerun(build: Promise<Launcher | null>, game: string): Promise<Run | null> {
  const launcher = await build;
  if (!launcher) return null;
  const runner = launcher.start(0);
  try {
    // On some systems a sanitizer hangs before `main`.
    const patience = new Promise<null>((resolve) => setTimeout(resolve, LIMIT_MS, null).unref());
    if (!(await Promise.race([runner.ready(), patience]))) return null;
    const { run } = await runAlone(launcher, game, LIMIT_MS, PRINT_LIMIT);
    return run.ending?.code === 'timeout' ? null : run;
  } catch (error) {
    reasonOf(error);
    return null;
  } finally {
    await runner.stop();
  }
}

/** A crash, with the line and cause that a debug build printed. */
export function located(crash: Run, line: string | undefined, error: string | undefined): Run {
  return { ...crash, line: line ? Number(line) : null, error: crash.error ?? error ?? null };
}

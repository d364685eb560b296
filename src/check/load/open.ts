import type { Host } from '../../run/host.js';
import { CannotRun, SOURCE_LIMIT, reasonOf, type Reason } from '../../syntax/reason.js';
import type { Settings } from '../options.js';
import { listAttempts } from './attempts.js';
import { Copy, type Submission } from './copy.js';
import type { Loaded } from './load.js';
import { loadAsSubmitted } from './main-block.js';

/** A submission made ready to run, or the reason why it cannot be. */
export type Opened = { readonly copy: Copy } & (
  { readonly reason: Reason } | { readonly loaded: Loaded }
);

/** Loads a text as it is or, only if that does not work, a mended copy. */
export async function open(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<Opened> {
  const { text } = submission;
  const copy = new Copy(submission, settings, host.readGrammar);
  const loadCopy = async (): Promise<Loaded> =>
    loadAsSubmitted(await copy.readAttempt(), copy.language!, settings, host);
  const loadMended = async (error: unknown): Promise<Loaded> => {
    const { code } = reasonOf(error);
    const mayBeDamage = copy.language && (code === 'compile-error' || code === 'no-function');
    if (mayBeDamage && (await copy.mend())) return loadCopy();
    throw error;
  };

  try {
    if (new TextEncoder().encode(text).length > SOURCE_LIMIT)
      throw new CannotRun({ code: 'too-large' });
    await refuseStrayLine(submission, settings, host);
    const loaded = await loadCopy().catch(loadMended);
    const { isRedefined, target, mainBlock } = loaded;
    if (isRedefined || copy.isLastOfBlocks)
      copy.warnings.push({ code: 'redefined', line: target.node.line });
    if (mainBlock) copy.warnings.push({ code: 'needs-main-block', line: mainBlock.line });
    return { copy, loaded };
  } catch (error) {
    settings.signal?.throwIfAborted();
    return { copy, reason: withSourceLine(reasonOf(error), copy.text) };
  }
}

async function refuseStrayLine(
  submission: Submission,
  settings: Settings,
  host: Host,
): Promise<void> {
  const { line, wanted } = settings;
  if (line === undefined || wanted !== undefined) return;
  const attempts = await listAttempts(submission, settings, host);
  if (attempts.length > 0 && !attempts.some(({ first, last }) => first <= line && line <= last))
    throw new CannotRun({
      code: 'no-attempt',
      line,
      lines: attempts.map((attempt) => attempt.line),
    });
}

function withSourceLine(reason: Reason, text: string): Reason {
  if (reason.code !== 'compile-error' || reason.line === null) return reason;
  // An error at the very end is reported past the last line.
  const lines = text.trimEnd().split('\n');
  if (reason.line <= lines.length) return { ...reason, sourceLine: lines[reason.line - 1] };
  const sourceLine = lines.at(-1)!;
  return { ...reason, line: lines.length, column: sourceLine.length, sourceLine };
}

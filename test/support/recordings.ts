// The notes that real runs made, kept in test/recordings/, so that what reads them needs no process.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { whyOf } from '../../src/fix/explain/why.js';
import { observationsOf } from '../../src/fix/rules/observations.js';
import { RULES } from '../../src/fix/rules/table.js';
import { withoutCaps } from '../../src/fix/rules/writer.js';
import { candidatesFor, contextFor } from '../../src/fix/search/candidates.js';
import { editableIn } from '../../src/fix/search/editable.js';
import { languageOfFile } from '../../src/languages/table.js';
import { choose } from '../../src/syntax/choose.js';
import { applyEdits } from '../../src/syntax/edit.js';
import { Outline } from '../../src/syntax/outline.js';
import { sharingOf } from '../../src/syntax/sharing.js';
import { Execution } from '../../src/observe/lead/execution.js';
import { readRecording } from '../../src/observe/reading.js';
import { recordingsIn } from '../../src/observe/record/events.js';
import { noteEdits, uncoveredLines, withoutBroken } from '../../src/observe/record/notes.js';
import { placeable, probesIn } from '../../src/observe/record/placement.js';
import { sourceOf } from './parse.js';
import { isInstalled, toolOf } from './tools.js';

export const RECORDINGS = 'test/recordings';
export const IS_RECORDING = process.env.STARDART_MODE === 'record';

export const readKept = (path) => JSON.parse(brotliDecompressSync(readFileSync(path)));

/** Each language's folder is emptied once, which drops the recordings that no test reads. */
const emptied = new Set();

/** `npm run record` makes it anew, where its toolchain is installed. `key` tells it from others. */
async function kept(name, text, key, record) {
  const hash = createHash('sha256').update(JSON.stringify([text, key]));
  const path = `${RECORDINGS}/${extname(name).slice(1)}/${name}-${hash.digest('hex').slice(0, 8)}.json.br`;
  const folder = dirname(path);
  if (IS_RECORDING && isInstalled(toolOf(name).command)) {
    if (!emptied.has(folder)) rmSync(folder, { recursive: true, force: true });
    emptied.add(folder);
    if (!existsSync(path)) {
      const recording = { name, text, ...(await record(await import('./recorder.js'))) };
      mkdirSync(folder, { recursive: true });
      writeFileSync(path, brotliCompressSync(JSON.stringify(recording)));
    }
  }
  if (!existsSync(path)) throw new Error(`This ${name} has no recording. Run \`npm run record\`.`);
  return readKept(path);
}

/** An edit holds on to the node that it wraps, which JSON cannot keep. */
function copyOf(edits, games) {
  const rangeOf = ({ start, end }) => ({ start, end });
  return {
    edits: edits.map((edit) => ({ ...edit, wraps: edit.wraps && rangeOf(edit.wraps) })),
    games,
  };
}

/** Notes are read by their numbers, so those of other edits would be misread. */
function refuseStale({ name, text, copies }, editsNow) {
  const isCurrent = ({ edits }, index) =>
    applyEdits(text, edits) === applyEdits(text, editsNow[index]);
  if (!copies.every(isCurrent))
    throw new Error(`The notes of ${name} have changed. Run \`npm run record\`.`);
}

/** A solution's trace on a game, or else on its simplest failure. */
export async function recordedTrace(name, text, game = undefined) {
  const language = languageOfFile(name);
  const outline = new Outline(await sourceOf(language.name, text));
  const program = { language, outline, target: choose(outline).target };
  const { root } = outline.source;
  const probesAfter = (errorLines) =>
    errorLines.reduce(withoutBroken, placeable(probesIn(root, language.dialect), language.dialect));

  const stored = await kept(name, text, game, async ({ planOfTrace, printsOf }) => {
    const { run, errorLines, passing } = await planOfTrace(name, text, game);
    const edits = noteEdits(root, probesAfter(errorLines), language.dialect);
    const copies = [[run.game], passing].map((games) => copyOf(edits, games));
    return { run, errorLines, copies, prints: await printsOf(name, text, copies) };
  });
  const probes = probesAfter(stored.errorLines);
  const edits = noteEdits(root, probes, language.dialect);
  refuseStale(stored, [edits, edits]);

  const [[recording], others] = stored.prints.map((prints) => recordingsIn(prints, probes));
  const passing = stored.copies[1].games.map(
    (game, index) => new Execution(game, others[index].events),
  );
  return {
    name,
    text,
    program,
    probes,
    marks: null,
    uncovered: uncoveredLines(probesIn(root, language.dialect), probes),
    ...readRecording(stored.run, recording, passing, probes, program.target.node),
  };
}

/** Each change that a search would try after this trace, best first, with the text that it gives. */
export function candidatesAfter({ text, program, executions, suspects }) {
  const { outline, target } = program;
  const editable = editableIn(outline, target, sharingOf(target.node, outline));
  const context = contextFor(program, observationsOf(executions));
  return candidatesFor(RULES, editable, context, suspects).map((candidate) => {
    return { ...candidate, text: applyEdits(text, withoutCaps(candidate.edits)) };
  });
}

/** How the fixed text differs on the traced game, or null if that cannot be said. */
export async function recordedWhy(trace, fixedText) {
  const fixed = await recordedTrace(trace.name, fixedText, trace.run.game);
  const played = ({ probes, executions }) => ({ probes, events: executions[0].events });
  return whyOf(trace.run, played(trace), played(fixed));
}

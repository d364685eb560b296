// `npm run bench` runs every speed benchmark, and `npm run bench -- file startup` just those.
// `npm run bench -- advice [FOLDER] [--only TEXT] [--without RULE]` runs the scorecard.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { advice } from './advice.js';
import { review, trace } from './jobs.js';
import { busy, cpp, diagnosis, java, javascript, python, reading, regex } from './judging.js';
import { page } from './page.js';
import { file, library, startup } from './scoring.js';
import { Misuse, inProject } from './tools.js';

const BENCHMARKS = {
  startup,
  library,
  file,
  javascript,
  python,
  java,
  cpp,
  regex,
  diagnosis,
  busy,
  reading,
  trace,
  review,
  page,
};

async function runBenchmarks(names) {
  if (!names.every((name) => Object.hasOwn(BENCHMARKS, name)))
    throw new Misuse(`Give advice first, or choose from: ${Object.keys(BENCHMARKS).join(', ')}`);
  for (const name of names) {
    const folder = mkdtempSync(join(tmpdir(), 'stardart-bench-'));
    try {
      await BENCHMARKS[name](folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

function runScorecard(args) {
  const options = { only: { type: 'string' }, without: { type: 'string' } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new Misuse('advice takes one folder.');
  const [folder = inProject('test/cases/corpus')] = positionals;
  // npm runs a script in the project's folder, and says here where it was called from.
  return advice(resolve(process.env.INIT_CWD ?? '.', folder), values);
}

const words = process.argv.slice(2);
try {
  if (words[0] === 'advice') await runScorecard(words.slice(1));
  else await runBenchmarks(words.length > 0 ? words : Object.keys(BENCHMARKS));
} catch (error) {
  if (!(error instanceof Misuse || /^ERR_PARSE_ARGS/.test(error.code))) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

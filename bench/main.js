// `npm run bench` runs every benchmark; `npm run bench -- file startup` runs just those.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { busy, cpp, diagnosis, java, javascript, python, reading } from './judging.js';
import { page } from './page.js';
import { repair, review } from './repair.js';
import { file, library, startup } from './scoring.js';

const benchmarks = {
  startup,
  library,
  file,
  javascript,
  python,
  java,
  cpp,
  diagnosis,
  busy,
  reading,
  repair,
  review,
  page,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);

for (const name of names) {
  if (!(name in benchmarks)) throw new Error(`Choose from: ${Object.keys(benchmarks).join(', ')}`);
  const folder = mkdtempSync(join(tmpdir(), 'stardart-bench-'));
  try {
    await benchmarks[name](folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

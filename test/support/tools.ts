import { spawnSync } from 'node:child_process';
import { extname } from 'node:path';
import { describe } from 'vitest';

const PYTHON = { name: 'python', command: 'python3' };
const TOOLS = {
  '.py': PYTHON,
  '.md': PYTHON,
  '.java': { name: 'java', command: 'javac' },
  '.cpp': { name: 'cpp', command: 'g++' },
  '.swift': { name: 'swift', command: 'swiftc' },
};

/** The program that a file needs in order to run. */
export const toolOf = (file) => TOOLS[extname(file)] ?? { name: 'node', command: process.execPath };

/** Asking starts the program, and javac takes half a second. */
const installed = new Map();

export function isInstalled(command) {
  if (!installed.has(command))
    installed.set(command, spawnSync(command, ['--version']).error === undefined);
  return installed.get(command);
}

const skipped = new Set();

/**
 * Tests that need a program. Without it they are skipped, by name, unless STARDART_REQUIRE lists
 * them: then they run, and fail.
 */
export function describeWith(name, command, tests) {
  const isRun = isInstalled(command) || process.env.STARDART_REQUIRE?.split(',').includes(name);
  if (!isRun && !skipped.has(name)) {
    skipped.add(name);
    process.stderr.write(`SKIPPED: the ${name} tests, because ${command} is not installed.\n`);
  }
  describe.runIf(isRun)(name, tests);
}

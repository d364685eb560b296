import { readFileSync } from 'node:fs';

export const readCorpus = (name) => readFileSync(`test/cases/corpus/${name}`, 'utf8');

export const LABELS = JSON.parse(readCorpus('expected.json'));

/** Each file's lead and fix, as the scorecard last found them on all games. Tests hold to these. */
export const SCORECARD = JSON.parse(readCorpus('scorecard.json')).files;

/** The files that have recordings. The rest are run by the scorecard alone. */
export const isRecorded = (file) => !/^[np]\d/.test(file) || file === 'n29.swift';

import { readFileSync } from 'node:fs';

export const readCorpus = (name) => readFileSync(`test/cases/corpus/${name}`, 'utf8');

export const LABELS = JSON.parse(readCorpus('expected.json'));

const kept = JSON.parse(readCorpus('scorecard.json'));

/** Each file's lead and fix, as the scorecard last found them on all games. Tests hold to these. */
export const SCORECARD = kept.files;
export const TOTALS = kept.totals;

/**
 * The files that have recordings. Those numbered `n01` or `p01` are left to the scorecard, for time,
 * but for one that gives Swift a recorded lead.
 */
export const isRecorded = (file) => !/^[np]\d/.test(file) || file === 'n29.swift';

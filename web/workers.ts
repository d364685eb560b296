import type { Judgement } from '../src/trial/report.js';
import type { Batch } from '../src/trial/solution.js';

// The page starts the judge's worker, which starts the solution's. These are their messages.

export interface JudgeRequest {
  readonly source: string;
  readonly wanted: string | undefined;
  readonly solutionWorkerUrl: string;
}

export type JudgeReply = { readonly games: number } | { readonly judgement: Judgement };

export type SolutionRequest =
  | { readonly code: string; readonly watched: boolean }
  | { readonly lines: Uint8Array; readonly count: number; readonly fresh: boolean };

export type SolutionReply =
  { readonly ready: true } | { readonly printed: string } | { readonly batch: Batch };

export function scriptUrl(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

const loaders = new Map<string, string>();

/** A worker loaded by its address would escape the page's content security policy; a blob obeys it. */
export function startWorker(url: string): Worker {
  if (!loaders.has(url)) loaders.set(url, scriptUrl(`importScripts(${JSON.stringify(url)})`));
  return new Worker(loaders.get(url)!);
}

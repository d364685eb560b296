import { constants, createReadStream, fstatSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { addAbortSignal, type Readable } from 'node:stream';
import type { Submission } from '../check/load/copy.js';
import { ALL_LANGUAGES, isPost, languageOfFile } from '../languages/table.js';
import { CannotRun, SOURCE_LIMIT } from '../syntax/reason.js';
import { decodeFile } from './decode.js';

export async function readSubmission(file: string, signal?: AbortSignal): Promise<Submission> {
  const bytes = await readWhole(file, signal);
  const language = isPost(file) ? 'post' : languageOfFile(file);
  if (language === null) {
    const extensions = ALL_LANGUAGES.map(({ extensions }) => extensions[0]!);
    throw new CannotRun({ code: 'unknown-language', extensions });
  }
  return { text: decoded(bytes), language };
}

/** A file in any language. */
export async function readText(file: string, signal: AbortSignal): Promise<string> {
  return decoded(await readWhole(file, signal));
}

function decoded(bytes: Buffer): string {
  const text = decodeFile(bytes);
  if (text === null) throw new CannotRun({ code: 'unreadable', cause: 'NOT_TEXT' });
  return text;
}

/** Reads just past the limit at most, whatever the path is. */
async function readWhole(file: string, signal: AbortSignal | undefined): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const stream = streamOf(file);
    for await (const chunk of signal ? addAbortSignal(signal, stream) : stream) {
      length += chunks[chunks.push(chunk as Buffer) - 1]!.length;
      if (length > SOURCE_LIMIT) break;
    }
  } catch (error) {
    signal?.throwIfAborted();
    const cause = (error as NodeJS.ErrnoException).code ?? String(error);
    throw new CannotRun({ code: 'unreadable', cause });
  }
  if (length > SOURCE_LIMIT) throw new CannotRun({ code: 'too-large' });
  return Buffer.concat(chunks);
}

/** A plain open or read of a FIFO with no writer could not be interrupted. */
function streamOf(file: string): Readable {
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  return fstatSync(fd).isFIFO()
    ? new Socket({ fd, writable: false })
    : createReadStream('', { fd });
}

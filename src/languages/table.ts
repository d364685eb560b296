import type { Block } from '../syntax/markdown.js';
import { cpp } from './cpp/index.js';
import { java } from './java/index.js';
import { javascript, typescript } from './javascript/index.js';
import type { Language, LanguageName } from './language.js';
import { python } from './python/index.js';
import { swift } from './swift/index.js';

export const LANGUAGES: Readonly<Record<LanguageName, Language>> = {
  javascript,
  typescript,
  python,
  java,
  cpp,
  swift,
};

export const ALL_LANGUAGES = Object.values(LANGUAGES);

export function languageNamed(name: unknown): Language | null {
  return ALL_LANGUAGES.find((language) => language.name === name) ?? null;
}

export function languageOfFile(name: string): Language | null {
  const hasEnding = (extension: string): boolean => name.toLowerCase().endsWith(extension);
  return ALL_LANGUAGES.find(({ extensions }) => extensions.some(hasEnding)) ?? null;
}

/** The language that the fence of a post's block names. */
export function labelledLanguage({ label }: Block): Language | null {
  return languageNamed(label) ?? languageOfFile(`.${label}`);
}

export function isPost(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

/** The surest signs come first. */
const GUESSES: typeof LANGUAGES = { swift, python, cpp, java, typescript, javascript };
const NOT_CODE = /"[^"\n]*"|'[^'\n]*'|`[^`\n]+`|\/\/.*|\/\*[^]{0,5000}?\*\/|^\s*# .*/gm;
const SAMPLE_LENGTH = 20_000;

/** Languages that stardart does not run, and that would pass for one that it does. */
const FOREIGN_SIGNS: Readonly<Record<string, RegExp>> = {
  'C#': /^\s*using System\b|\b(public|private) (static )?(int|long) \w+ ?\(string\b|\bforeach ?\(\w+ \w+ in /m,
  Go: /^\s*package main$|\bfunc \w+ ?\(\w+ string\)/m,
  Kotlin: /\bfun [\w.]+ ?\(/,
  Rust: /\bfn \w+ ?\(/,
  Ruby: /^\s*def \w+[^:\n]*\n[^]*^\s*end$/m,
};

function codeIn(text: string): string {
  return text
    .slice(0, SAMPLE_LENGTH)
    .replace(/\p{Cf}/gu, '')
    .replace(NOT_CODE, ' ')
    .replace(/\s*\n/g, '\n');
}

/** The title of the language that a text seems to be in, if stardart does not run that. */
export function guessForeign(text: string): string | null {
  const code = codeIn(text).replace(/[^\S\n]+/g, ' ');
  return Object.entries(FOREIGN_SIGNS).find(([, sign]) => sign.test(code))?.[0] ?? null;
}

/** For text without a file name. Trying each grammar instead would mean loading all six. */
export function guessLanguage(text: string): Language {
  const code = codeIn(text);
  const fits = ({ signs }: Language): boolean => signs.some((sign) => sign.test(code));
  return Object.values(GUESSES).find(fits) ?? javascript;
}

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

export function isPost(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

/** The surest signs come first. */
const GUESSES: typeof LANGUAGES = { swift, python, cpp, java, typescript, javascript };
const NOT_CODE = /"[^"\n]*"|'[^'\n]*'|`[^`\n]+`|\/\/.*|\/\*[^]{0,5000}?\*\/|^\s*# .*/gm;
const SAMPLE_LENGTH = 20_000;

/** For text without a file name. Trying each grammar instead would mean loading all six. */
export function guessLanguage(text: string): Language {
  const code = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/\p{Cf}/gu, '')
    .replace(NOT_CODE, ' ')
    .replace(/\s*\n/g, '\n');
  const fits = ({ signs }: Language): boolean => signs.some((sign) => sign.test(code));
  return Object.values(GUESSES).find(fits) ?? javascript;
}

export const LANGUAGES = {
  javascript: {
    title: 'JavaScript',
    extensions: ['.js', '.mjs', '.cjs'],
    signature: 'function solution(dartResult) { … return score; }',
  },
  typescript: {
    title: 'TypeScript',
    extensions: ['.ts', '.mts', '.cts'],
    signature: 'function solution(dartResult: string): number { … return score; }',
  },
  python: {
    title: 'Python',
    extensions: ['.py', '.python3', '.python', '.py3'],
    signature: 'def solution(dartResult): … return score',
  },
  java: {
    title: 'Java',
    extensions: ['.java'],
    signature: 'class Solution {\n  public int solution(String dartResult) { … return score; }\n}',
  },
  cpp: {
    title: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    signature: 'int solution(std::string dartResult) { … return score; }',
  },
  swift: {
    title: 'Swift',
    extensions: ['.swift'],
    signature: 'func solution(_ dartResult: String) -> Int { … return score }',
  },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

export function languageOfFile(name: string): Language | null {
  const lowerCase = name.toLowerCase();
  const fits = (language: Language): boolean =>
    LANGUAGES[language].extensions.some((extension) => lowerCase.endsWith(extension));
  return LANGUAGE_NAMES.find(fits) ?? null;
}

/** Whether it runs without a compiler, and so in the page too. */
export function isScript(language: string | null): boolean {
  return language === 'javascript' || language === 'typescript' || language === 'python';
}

export function isPost(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

/** Words that only one language has. The first that is found decides. */
const SIGNS: readonly (readonly [Language, RegExp])[] = [
  ['swift', /\bfunc\s+[^\s(]+\s*\(/],
  ['python', /^\s*def\s+\S+\s*\(|=\s*lambda\b|^\s*from [\w.]+ import /m],
  ['cpp', /^\s*#\s*include\b|\bstd::|using namespace|\b(int|long)\s+\S+\s*\((const )?string\b/m],
  ['java', /^\s*import java|\(\s*(final )?String(\[\])?\s+[^\s,)]+\s*\)/m],
  [
    'typescript',
    /\b(let|const|var)\s+[\w$]+\s*:|\([\w$]+\??\s*:\s*\w|\)\s*:\s*[\w[\]]+\s*(\{|=>)|\w<[\w[\], ]+>\(/,
  ],
  [
    'typescript',
    /^\s*(export )?(interface \w+|enum \w+|type \w+ =)|\bas (const|number|string|any)\b|[\])]!(?!=)/m,
  ],
];
const NOT_CODE = /"[^"\n]*"|'[^'\n]*'|`[^`\n]+`|\/\/.*|\/\*[^]{0,5000}?\*\/|^\s*# .*/gm;
const SAMPLE_LENGTH = 20_000;

/** For text without a file name. Trying each grammar instead would mean loading all six. */
export function guessLanguage(text: string): Language {
  const code = text.slice(0, SAMPLE_LENGTH).replace(NOT_CODE, ' ').replace(/\s*\n/g, '\n');
  return SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? 'javascript';
}

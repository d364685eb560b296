import { langOf, type Lang } from '../src/output/messages/language.js';
import { pageMessages } from '../src/output/messages/page.js';
import { loadLang, saveLang } from './storage.js';

export type Say = (typeof pageMessages)[Lang];

const listeners: (() => void)[] = [];
const preferred = navigator.languages.find((locale) => /^(ko|en)\b/i.test(locale));

export let lang: Lang = langOf(loadLang() ?? preferred ?? '');
export let say: Say = pageMessages[lang];

export function switchLang(): void {
  lang = lang === 'en' ? 'ko' : 'en';
  say = pageMessages[lang];
  saveLang(lang);
  for (const listener of listeners) listener();
}

/** Runs now, and again whenever the language changes. */
export function inEachLang(listener: () => void): void {
  listeners.push(listener);
  listener();
}

type PlainKey = { [Key in keyof Say]: Say[Key] extends string ? Key : never }[keyof Say];
/** The name of one of the page's messages, or a function that gives any other text. */
export type Wording = PlainKey | (() => string);

export function wordsOf(wording: Wording): string {
  return typeof wording === 'string' ? say[wording] : wording();
}

/** Text that follows the language. */
export function words(wording: Wording): Text {
  const node = new Text();
  inEachLang(() => (node.data = wordsOf(wording)));
  return node;
}

export function labelled<E extends Element>(element: E, wording: Wording): E {
  inEachLang(() => element.setAttribute('aria-label', wordsOf(wording)));
  return element;
}

export const LANGS = ['en', 'ko'] as const;
export type Lang = (typeof LANGS)[number];

/** Each catalogue types its Korean half by its English half, so a missing message won't compile. */
export type Catalogue<Messages> = Readonly<Record<Lang, Messages>>;

/** A sentence for each code of a union, given that code's data. */
export type ByCode<Union extends { readonly code: string }> = {
  readonly [Code in Union['code']]: (data: Union & { readonly code: Code }) => string;
};

export function byCode<Union extends { readonly code: string }>(
  sentences: ByCode<Union>,
  data: Union,
): string {
  return sentences[data.code as Union['code']](data);
}

export function langOf(locale: string): Lang {
  return /^ko(?![a-z])|^korean/i.test(locale) ? 'ko' : 'en';
}

/** Both languages group digits alike, and `Intl` is slow to start. */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** Never rounds to none or to all. */
export function percent(part: number, whole: number): string {
  if (part === whole) return '100%';
  const share = (100 * part) / whole;
  return part > 0 && share < 0.1 ? '<0.1%' : `${Math.min(share, 99.9).toFixed(1)}%`;
}

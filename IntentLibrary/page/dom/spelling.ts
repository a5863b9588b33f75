// The forms in which texts are reported and compared.

const UNSEEN = "\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069\\ufeff";
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** Each plain spelling, and the typographic characters that match it. */
const TYPOGRAPHY: [string, string][] = [
  ["'", "\u2018\u2019\u201a\u201b\u02bc"],
  ['"', "\u201c\u201d\u201e\u201f"],
  ["-", "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"],
  ["...", "\u2026"],
];
const NOT_ASCII = /[^ -~]/g;

const plainOf = (char: string) => TYPOGRAPHY.find(([, variants]) => variants.includes(char))?.[0] ?? char;
const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Text as it is reported. */
export const tidy = (text: string): string => text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize();

/** Text as it is compared: with straight quotes, hyphens for dashes and three dots for an ellipsis. */
export const plain = (text: string): string => tidy(text).replace(NOT_ASCII, plainOf);

/** Text as words are compared: case and a trailing colon or star do not count either. */
export function loose(text: string): string {
  const lower = plain(text).toLowerCase();
  return lower.replace(/[\s:*]+$/, "") || lower;
}

/** The source of a pattern, respelled to find in plain text what it finds in typographic text. */
export const plainPattern = (source: string): string =>
  source.replace(NOT_ASCII, (char) => escaped(plainOf(char)).replace("-", "\\x2d"));

/** A pattern that finds `text` in raw markup text, where spaces may be missing or many. */
export function roughPattern(text: string): RegExp {
  const gap = `[\\s${UNSEEN}]*`;
  const spelled = (sign: string) => {
    const variants = TYPOGRAPHY.find(([simple]) => simple.startsWith(sign))?.[1];
    const decomposed = sign.normalize("NFD");
    const other = variants ? `[${variants}]` : decomposed !== sign && escaped(decomposed);
    return other ? `(?:${escaped(sign)}|${other})` : escaped(sign);
  };
  const signs = plain(text).match(/\.{3}|\S/gu) ?? [];
  return new RegExp(signs.slice(0, 100).map(spelled).join(gap), "iu");
}

import { SOURCES } from './forms';

const PLAIN_CHARACTERS: readonly [RegExp, string][] = [
  [/[\u2010-\u2015\u2212\ufe63\uff0d]/g, '-'],
  [/[\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]/g, ' '],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/，/g, ','],
  [/：/g, ':'],
  [/（/g, '('],
  [/）/g, ')'],
];

/** Parts of logs and debuggers' output whose digits belong to no value. */
const NOISE: readonly RegExp[] = [
  // A terminal's colour codes, and Unity's rich text.
  /\p{Cc}\[[\d;]{0,20}m|<\/?(?:color|b|i|size)(?:=[#\w]{1,20})?>/gu,
  // Dates and times.
  /\b\d{4}([-./])\d\d\1\d\d(?:[-T ]\d\d[:.]\d\d[:.]\d\d(?:[.,:]\d{1,9})?Z?)?/g,
  /(?:\b\d\d-\d\d )?\b\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?/g,
  // The process and thread in Android's log.
  /\b\d{1,7} {1,6}\d{1,7}(?= [VDIWEF] \w)/g,
  // Places in source files: `Player.cs(12,5)`, `main.cpp:12:5`.
  /\.(?:cs|[ch]pp|cc|gd|[jt]sx?|mjs|py|rs|lua)(?:\(\d+(?:,\d+)?\)|(?::\d+)+)/g,
  // Template arguments, and the length before an array in a browser's console or a debugger.
  /(?<=\w)<(?=[^<>]{0,60}(?:float|double|qualifier|f32|f64))[^<>]{1,80}>/g,
  /\(\d{1,2}\)(?= \[)|(?<=float ?|double ?)\[\d{1,2}\]/g,
  // The index before each element, and the squared length that Jolt's visualiser appends.
  /\[\d{1,2}\] ?=/g,
  /, L\^2=[\d.e+-]+/g,
  ...SOURCES.flatMap(({ noise }) => noise ?? []),
];

/** The text with plain punctuation and its noise blanked. Every offset stays. */
export function clean(text: string): string {
  const plain = PLAIN_CHARACTERS.reduce((result, [pattern, character]) => result.replace(pattern, character), text);
  // NumPy 2 wraps each number of a tuple.
  const unwrapped = plain.replace(
    /(np\.float\d\d\()([^()]{1,30})\)/g,
    (_, opening: string, number: string) => `${blank(opening)}${number} `,
  );
  return NOISE.reduce((result, pattern) => result.replace(pattern, blank), unwrapped);
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

/**
 * The text of a file as people save it: UTF-8, UTF-16 or Windows-1252, without its BOM or DOS's end-of-file mark.
 * Nothing for a binary file.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeWhole(bytes);
  return text && withoutEndMark(text);
}

const END_MARK = 0x1a;

function decodeWhole(bytes: Uint8Array): string | undefined {
  const wide = utf16Encoding(bytes);
  // `copy` appends the mark as one byte, whatever the encoding.
  const hasOddMark = bytes.length % 2 === 1 && bytes.at(-1) === END_MARK;
  if (wide) return new TextDecoder(wide).decode(hasOddMark ? bytes.subarray(0, -1) : bytes);
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** An editor may have put a line break after the mark, and CP/M filled the last block with it. */
function withoutEndMark(text: string): string {
  const last = text.trimEnd().length;
  let end = last;
  while (text.charCodeAt(end - 1) === END_MARK) end--;
  return end < last ? text.slice(0, end) : text;
}

const SAMPLE_BYTES = 4096;
/** Control characters that no text has, and what stands for half a surrogate pair. */
const NO_TEXT = /(?![\t-\r\x1a\x1b])[\0-\x1f\ufffd]/; // eslint-disable-line no-control-regex

/** By the BOM, or else by the byte order in which the start is text with a fair share of ASCII. */
function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SAMPLE_BYTES);
  if (!start.includes(0)) return undefined;
  const samples = (['utf-16le', 'utf-16be'] as const).map((encoding) => {
    const text = new TextDecoder(encoding).decode(start, { stream: true });
    const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
    return { encoding, text, blanks: count(/[\t\n\r ]/g), ascii: count(/[\t\n\r -~]/g) };
  });
  // `一` is `N` in the other order, but hardly any character is a blank there.
  const [{ encoding, text, blanks, ascii }] = samples.sort((a, b) => b.blanks - a.blanks || b.ascii - a.ascii);
  const leastShare = blanks > 1 ? 1 / 16 : 1 / 2;
  return ascii > text.length * leastShare && !NO_TEXT.test(text) ? encoding : undefined;
}

/** The characters from 0x80 to 0x9F, where Windows-1252 departs from Latin-1. Some versions of Node decode it as Latin-1. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_EXTRAS[control.charCodeAt(0) - 0x80]);
}

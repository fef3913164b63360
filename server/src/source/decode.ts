import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Language } from '../conventions/languages';
import { findMathComments, regionAt } from './comments';
import { LineIndex } from './lines';

/** Reads UTF-8, or UTF-16 if a byte order mark says so, as VS Code does. Bytes that are neither become U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

const CAUSES: Readonly<Record<string, string>> = {
  '\0': 'a zero byte, as binary files and UTF-16 without a byte order mark do',
  '\x1a': 'a Ctrl-Z, the end-of-file mark of DOS',
  '\ufffd': 'bytes that are not UTF-8, as text in Windows-1252 does',
};
const NOT_TEXT = new RegExp(`[${Object.keys(CAUSES).join('')}]`, 'g');

/** Why a decoded file would be misread, as a clause. What stands in a string or an ordinary comment does no harm. */
export function findEncodingFault(text: string, language: Language): string | undefined {
  if (!Object.keys(CAUSES).some((character) => text.includes(character))) return undefined;
  const faults = [...text.matchAll(NOT_TEXT)];
  const mathComments = new Set(
    language === 'gmath' ? [] : findMathComments(text, language).map(({ comment }) => comment.start),
  );
  const fault =
    faults.find(([character]) => character === '\0') ??
    faults.find(({ index }) => {
      const region = language === 'gmath' ? undefined : regionAt(text, language, index);
      return !region || mathComments.has(region.start);
    });
  return fault && `line ${new LineIndex(text).positionOf(fault.index).line + 1} has ${CAUSES[fault[0]]}`;
}

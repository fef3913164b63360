import { Refusal } from '../../language/problem';
import { encloses, touches, type Span } from '../../language/span';
import { numberValue } from '../../language/value';
import type { Goal } from '../../protocol/convert';
import { lineAround } from '../../source/lines';
import { readPasted } from '../../source/pasted';
import { readText, type TextReading } from './read-text';

export const isAboutAngles = (goal: Goal) => goal === 'radians' || goal === 'degrees';

/**
 * What a bare cursor is on, in text that has no trace: a log, a page of notes, a language that we do not run.
 * Outside source files, a value anywhere on the cursor's line will do.
 */
export function readingsNear(text: string, offset: number, goal: Goal, isCode: boolean): TextReading[] {
  const number = isAboutAngles(goal) || goal === 'any' ? numberAt(text, offset) : [];
  if (isAboutAngles(goal)) return number;
  const line = lineAround(text, offset);
  const printed = readPasted(text);
  const touched = printed.filter(
    ({ span }) => touches(span, offset) && !IS_BLOCK.test(text.slice(span.start, span.end)),
  );
  const candidates = [
    () => touched,
    () => callAt(text, line, offset),
    () => number,
    () => (isCode ? [] : printed.filter(({ span }) => encloses(line, span))),
  ];
  return candidates.reduce<TextReading[]>((found, next) => (found.length > 0 ? found : next()), []);
}

/** The reader of logs takes the braces around a value for a part of it, though they may hold whole statements. */
const IS_BLOCK = /;\s*\}|\{[^}]*(?:\bnew \w|\w::\w+\()/;

const NUMBER = /(?<![\w.])[-−]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?f?(?![\d.])/gi;

function numberAt(text: string, offset: number): TextReading[] {
  return Array.from(text.matchAll(NUMBER), (match) => ({
    value: numberValue(Number.parseFloat(match[0].replace('−', '-'))),
    label: 'number',
    span: { start: match.index, end: match.index + match[0].length },
  })).filter(({ span }) => touches(span, offset));
}

export function isOnNumber(text: string, offset: number): boolean {
  const { start, end } = lineAround(text, offset);
  return numberAt(text.slice(start, end), offset - start).length > 0;
}

const CALL_START = /(?<![\w.:)])(?:new )?[A-Za-z_][\w.:]*\(/g;

/** The outermost call around the offset that some engine can evaluate to more than a number. */
function callAt(text: string, line: Span, offset: number): TextReading[] {
  for (const { index } of text.slice(line.start, line.end).matchAll(CALL_START)) {
    const span = { start: line.start + index, end: endOfCall(text, line.start + index, line.end) };
    if (!touches(span, offset)) continue;
    try {
      const readings = readText(text.slice(span.start, span.end));
      if (readings.every(({ known, value }) => known && value.kind !== 'number'))
        return readings.map((reading) => ({ ...reading, span }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return [];
}

/** After the bracket that closes a call, and any methods that are called on it. The start if it is never closed. */
function endOfCall(text: string, start: number, limit: number): number {
  let depth = 0;
  for (let offset = start; offset < limit; offset++) {
    if (text[offset] === '(') depth++;
    else if (text[offset] === ')' && --depth === 0 && !/^\.\w+\(/.test(text.slice(offset + 1, offset + 40)))
      return offset + 1;
  }
  return start;
}

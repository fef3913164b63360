import { styleText } from 'node:util';
import { oneLine } from '../language/one-line';

type Style = Parameters<typeof styleText>[0];

/** A user's text with nothing left in it that could steer a terminal or start a new line. */
export function sanitized(text: string): string {
  return oneLine(text).replace(/(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** In colour on a terminal, unless `NO_COLOR` is set. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printAnswer(answer: string, notes: readonly string[]): void {
  print([sanitized(answer), ...notes.map((note) => styled('dim', sanitized(note)))]);
}

export function printError(message: string): void {
  process.stderr.write(`gmath: ${sanitized(message)}\n`);
}

/**
 * Shows which file is in hand, on a terminal, until the work is done. It shows at once, since no timer fires during the
 * work, and a file's size does not tell how long that takes.
 */
export async function withProgress<T>(done: number, total: number, work: () => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work();
  process.stderr.write(`File ${done + 1} of ${total}`);
  try {
    return await work();
  } finally {
    process.stderr.write('\r\x1b[K');
  }
}

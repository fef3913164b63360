import { booleanValue, numberValue, type Value } from '../../language/value';
import type { DebugVariable } from '../../protocol/debugger';
import { isGetter } from './rows';
import { Unreadable, type VariableNode } from './tree';

const ABSENCES: readonly [RegExp, string][] = [
  [/optimi[sz]ed (out|away)|no location|variable not available/i, 'has been optimised out'],
  [/^(0x0+|null|<null>|nullptr|None|nil)( |$)/, 'is null'],
  [/^undefined$/, 'is undefined'],
  [/^<(error|unavailable|invalid|not available)|unable to read|cannot access memory|^\?\?\?$/i, 'cannot be read'],
];

/** Throws where the row itself says that there is nothing to read. */
export function requirePresent(node: VariableNode): void {
  if (isGetter(node)) throw new Unreadable('is a getter, which is not run');
  if (node.isAmbiguous) throw new Unreadable('shares its name with another variable here');
  const absence = isText(node) ? undefined : ABSENCES.find(([pattern]) => pattern.test(node.value));
  if (absence) throw new Unreadable(absence[1]);
}

export function isText({ value, type }: DebugVariable): boolean {
  return /^(0x\w+ )?[A-Za-z]?["'`]/.test(value) || /^(string|str)$/.test(type ?? '');
}

/** A number or a boolean. */
export function scalarOf(node: DebugVariable): Value | undefined {
  const number = numberOf(node);
  if (number !== undefined) return numberValue(number);
  return /^(true|false)$/i.test(node.value) && !isText(node) ? booleanValue(/^t/i.test(node.value)) : undefined;
}

export function numberOf(node: DebugVariable): number | undefined {
  if (isText(node) || node.type?.includes('*')) return undefined;
  // gdb puts a reference's address first, and a byte's character last.
  const text = node.value.replace(/^@0x\w+: | '.*'$/g, '').trim();
  if (/^[+-]?nan(\(\w*\))?$/i.test(text)) return NaN;
  if (/^[+-]?(inf|infinity|∞)$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (/^[+-]?\d+$/.test(text)) return Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
  // Hexadecimal is left out: it may be an address, or a negative number.
  return /^[+-]?(\d+[.,]?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
}

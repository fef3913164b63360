import type { HostLanguage } from '../../conventions/languages';
import { RULES, type HostRules } from '../../flow/languages';
import { Refusal } from '../../language/problem';
import { valueOf, walkTrace, type Trace } from '../../language/trace';
import { floorMod } from '../../math/scalar';
import type { Evaluate } from './evaluate-code';

/** No real expression has more operations that the host works out in its own way. */
const MAX_REWRITES = 32;

/**
 * Evaluates a piece of a host's code. The expression language reads it, so each operation on which the two differ, such
 * as `45 / 2` in C#, is first replaced by the host's result. Refuses a `^` that the host does not take for a power.
 */
export function evaluateAsHost(code: string, evaluate: Evaluate, language: HostLanguage): Trace | undefined {
  let text = code;
  for (let count = 0; count <= MAX_REWRITES; count++) {
    const trace = evaluate(text);
    const rewritten = trace && rewriteFirst(text, trace, language);
    if (rewritten === undefined) return trace;
    text = rewritten;
  }
  throw new Refusal('limit-exceeded', `This text has more than ${MAX_REWRITES} divisions of whole numbers.`);
}

function rewriteFirst(text: string, whole: Trace, language: HostLanguage): string | undefined {
  for (const trace of walkTrace(whole)) {
    const [value, left, right] = [trace, ...trace.operands].map(numberOf);
    if (trace.form !== 'operator' || trace.operands.length !== 2) continue;
    if (value === undefined || left === undefined || right === undefined) continue;
    if (trace.label === '^' && language !== 'lua') {
      throw new Refusal('unreadable', 'In this code ^ is an exclusive or, not a power.', {
        hint: 'For a power, write pow(a, b).',
      });
    }
    const isWhole = trace.operands.every((operand) => hasWholeType(operand, text));
    const result = hostResult(trace.label, left, right, isWhole, RULES[language]) ?? value;
    if (Object.is(result, value)) continue;
    const spelled = isWhole ? String(result) : result.toExponential();
    return `${text.slice(0, trace.span.start)}(${spelled})${text.slice(trace.span.end)}`;
  }
  return undefined;
}

function hostResult(operator: string | undefined, left: number, right: number, isWhole: boolean, rules: HostRules) {
  if (operator === '%' && rules.remainder === 'floors') return floorMod(left, right);
  if (operator !== '/' || !isWhole || !rules.dividesWhole) return undefined;
  if (right === 0) throw new Refusal('unreadable', 'This code divides a whole number by zero.');
  return Math.trunc(left / right) + 0;
}

function numberOf(trace: Trace): number | undefined {
  const value = valueOf(trace);
  return value?.kind === 'number' ? value.value : undefined;
}

const WHOLE_LITERAL = /^[-+−(\s]*(?:0x[\da-f_]+|0b[01_]+|[\d_']+)(?:[ul]{0,3}|[iu]\d{1,3})[\s)]*$/i;

function hasWholeType(trace: Trace, text: string): boolean {
  if (trace.form === 'literal') return WHOLE_LITERAL.test(text.slice(trace.span.start, trace.span.end));
  if (trace.form === 'operator') return trace.operands.every((operand) => hasWholeType(operand, text));
  const value = valueOf(trace);
  return value?.kind === 'number' && /^[iu]/.test(value.format ?? '');
}

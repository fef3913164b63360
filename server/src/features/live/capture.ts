import type { Analysis } from '../../analysis/analysis';
import { keyOfPath } from '../../flow/live/frame-values';
import { LiveCode } from '../../flow/live/live-code';
import { Trial, type TrialInput } from '../../flow/trial';
import type { Capture } from '../../protocol/debugger';
import { pathsIn } from '../../source/debugger';
import { readInput } from '../trial/input-text';
import { spellInput } from '../trial/spelling';
import { evaluateWatch } from './watch-result';

/** Enough to give a float32 back exactly. */
const CAPTURED_DIGITS = 9;

/** Returns undefined unless a function of the document is paused. */
export function captureFrame(analysis: Analysis): Capture | undefined {
  const { code, uri } = analysis;
  if (!(code instanceof LiveCode) || code.stop.functionName === undefined) return undefined;
  const { start } = code.stop.body.blocks[0];
  const trial = Trial.at(code, start);
  if (!trial) return undefined;

  const inputs: [string, string][] = [];
  const [changed, missing]: [string[], string[]] = [[], []];
  for (const input of trial.inputs((each) => captureInput(analysis, code, each)?.value)) {
    const captured = captureInput(analysis, code, input);
    if (captured) inputs.push([input.name, captured.text]);
    else missing.push(input.name);
    const isChanged = captured?.sources.some((source) => code.factAt(source, { start, end: start }).status !== 'known');
    if (isChanged) changed.push(input.name);
  }
  const cautions = [
    changed.length > 0 &&
      `The function may have changed ${changed.join(', ')} by now, and starts again from there. To retrace a call exactly, capture it on its first line.`,
    missing.length > 0 && `Nothing was captured for ${missing.join(', ')}.`,
  ].filter((caution) => caution !== false);
  return { place: { uri, start, end: start }, inputs, caution: cautions.length > 0 ? cautions.join(' ') : undefined };
}

/** An input's text, its value as the trial reads that back, and the variables that it comes from. */
function captureInput(analysis: Analysis, { values, stop }: LiveCode, { name, start }: TrialInput) {
  const { builtIns } = analysis.scopeAt(stop.span.start);
  // An input's name has no `this.`, so a parameter is preferred to a field of the same name.
  for (const expression of [name, `this.${name}`]) {
    const sources = pathsIn(expression).flatMap((path) => values.find(keyOfPath({ path }), expression)?.finding ?? []);
    if (sources.length === 0) continue;
    const result = evaluateWatch(expression, values, builtIns);
    const { convention } = builtIns.vocabulary;
    const text = 'value' in result ? spellInput(result.value, convention, CAPTURED_DIGITS)?.text : undefined;
    if (text === undefined) return undefined;
    const { value } = readInput(analysis, text, start);
    return value && { text, value, sources };
  }
  return undefined;
}

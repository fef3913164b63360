import type { Analysis } from '../../analysis/analysis';
import type { TrialInput } from '../../flow/trial';
import type { Interval } from '../../protocol/charts';
import { fullChannel } from '../reading/color';
import type { Experiment } from './experiment';
import type { Field } from './spelling';

const NUMBER = String.raw`\s*(-?(?:\d*\.)?\d+)\.?f?\s*`;
/** Unity's `[Range(0, 1)]`, Godot's `@export_range(0, 1)` and `hint_range(0, 1)`. */
const DECLARED_RANGE = new RegExp(String.raw`(?:\bRange|@export_range|\bhint_range)\(${NUMBER},${NUMBER}[,)]`);
const AXIS = /axis\w*\(/i;
const SLIDER_STEPS = 200;

/** The range of a number's slider. It goes by the input's start, and widens to hold the value. */
export function rangeOf(experiment: Experiment, input: TrialInput, field: Field): Interval {
  const { value } = field.literal;
  const [low, high] = usualRange(experiment, input, field);
  return [value < low ? -roundUp(-value) : low, value > high ? roundUp(value) : high];
}

export function stepWithin([low, high]: Interval): number {
  return Number(`1e${Math.round(Math.log10((high - low) / SLIDER_STEPS))}`);
}

function usualRange({ analysis, trial }: Experiment, { name, start, role }: TrialInput, field: Field): Interval {
  if (field.unit) return field.unit === 'degrees' ? [-180, 180] : [-Math.PI, Math.PI];
  const value = start?.kind === 'number' ? start.value : field.literal.value;
  if (role === 'frameTime') return [0, Math.max(0.1, roundUp(value))];
  const declared = start?.kind === 'number' ? declaredRange(analysis, name, trial.head.end) : undefined;
  if (declared) return declared;
  if (AXIS.test(name)) return [-1, 1];
  if (start?.kind === 'vector' && start.role === 'color') return [0, fullChannel(start)];
  const isLone = start?.kind === 'number' && Number.isFinite(value);
  if (isLone && value > 0)
    return [0, role === 'clock' ? roundUp(10 * value) : value < 1 && value >= 0.1 ? 1 : roundUp(2 * value)];
  const reach = Math.max(roundUp(2 * Math.abs(value)), value === 0 || !isLone ? 5 : 0);
  return Number.isFinite(reach) ? [-reach, reach] : [-1, 1];
}

function declaredRange({ code, text }: Analysis, name: string, offset: number): Interval | undefined {
  const declaration = code?.scopeAt(offset).find(name)?.declaration;
  if (!declaration) return undefined;
  const lineStart = text.lastIndexOf('\n', declaration.start);
  const lineAbove = text.slice(text.lastIndexOf('\n', lineStart - 1) + 1, Math.max(lineStart, 0));
  const attributes = /^\s*(\[.*\]|@\w+\(.*\))\s*$/.test(lineAbove) && !/\bvar\b/.test(lineAbove) ? lineAbove : '';
  const own =
    text
      .slice(lineStart + 1, declaration.start)
      .split(/[;{]/)
      .at(-1) ?? '';
  const hint = /^\s*:[^;=\n]*/.exec(text.slice(declaration.end, declaration.end + 200))?.[0] ?? '';
  const [, low = NaN, high = NaN] = DECLARED_RANGE.exec(`${own} ${hint} ${attributes}`)?.map(Number) ?? [];
  return low < high ? [low, high] : undefined;
}

/** To 1, 2 or 5 times a power of ten. */
function roundUp(size: number): number {
  if (!(size > 0)) return 0;
  const exponent = Math.floor(Math.log10(size));
  return (
    [1, 2, 5].map((digit) => Number(`${digit}e${exponent}`)).find((round) => round >= size) ??
    Number(`1e${exponent + 1}`)
  );
}

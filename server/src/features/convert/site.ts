import type { Analysis } from '../../analysis/analysis';
import type { AngleUnit } from '../../conventions/engines';
import type { Language } from '../../conventions/languages';
import type { HostType } from '../../language/host-type';
import { encloses } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { inAnyScript } from '../../source/any-script';
import { isSameThing, valueOfTrace, type Evaluate } from './evaluate-code';

/** What the text around an expression asks of whatever replaces it. */
export interface Site {
  readonly trace?: Trace;
  /** Set in host code. */
  readonly language?: Language;
  /** The type that it must have. */
  readonly type?: HostType;
  /** Why no replacement would mean the same. */
  readonly hazard?: string;
  /** The nearest function around it that takes it as an angle. */
  readonly consumer?: { readonly name: string; readonly unit: AngleUnit };
  /** The aspect ratio that the call around it is given. */
  readonly aspect?: number;
  /** It is an operand, so a product or a sign in its place needs parentheses. */
  readonly isOperand?: boolean;
  /** The `f` after a number that no trace tells the type of. */
  readonly suffix?: string;
  /** It is a part of a larger expression. */
  readonly isNested?: boolean;
  /** It is all that an integer variable is given. */
  readonly isInteger?: boolean;
  /** What must stand around it, where it is only the arguments of a declaration: `glm::quat q(…)`. */
  readonly brackets?: readonly [open: string, close: string];
}

/** The site of the last trace of a path. */
export function siteOfTrace(analysis: Analysis, path: readonly Trace[]): Site {
  const { text, language } = analysis;
  const trace = path[path.length - 1];
  const { start, end } = trace.span;
  const value = valueOfTrace(trace);
  const isCode = language !== 'gmath' && !analysis.entries.at(start);
  const [before, after] = [text.slice(Math.max(0, start - 80), start), text.slice(end, end + 80)];
  const isAlone = /(?:^|[(,=[{:\n]|\breturn)\s*$/.test(before) && /^[ \t]*(?:$|[),;\]}\r\n#]|=>|\/\/|\*\/)/.test(after);
  const isArguments =
    isCode &&
    inAnyScript(/\w\s*$/).test(before) &&
    !/\breturn\s*$/.test(before) &&
    /[({]/.test(text[start]) &&
    path.length === 1;
  return {
    trace,
    language: isCode ? language : undefined,
    type: isCode || path.length > 1 ? value?.type : undefined,
    hazard: isCode ? hazardOf(analysis, path) : undefined,
    consumer: consumerOf(path),
    aspect: aspectOf(path.at(-2)),
    isOperand: !isAlone,
    isNested: path.length > 1,
    isInteger:
      isCode &&
      path.length === 1 &&
      value?.kind === 'number' &&
      /^[iu]/.test(value.format ?? '') &&
      !/^(?:python|gdscript)$/.test(language),
    brackets: isArguments ? [text[start], text[end - 1]] : undefined,
  };
}

const isVariable = ({ form }: Trace) => form === 'name' || form === 'member' || form === 'index';

function hazardOf(analysis: Analysis, path: readonly Trace[]): string | undefined {
  const [trace, parent] = [path[path.length - 1], path.at(-2)];
  const lines = analysis.code?.linesIn(trace.span) ?? [];
  if (lines.some(({ target }) => target && (encloses(trace.span, target.span) || encloses(target.span, trace.span))))
    return 'Replacing it would drop the assignment.';

  const changes = ({ call, operands }: Trace) =>
    [...(call?.writes?.keys() ?? [])].some((parameter) => {
      const operand = operands.at(call?.positionOf(parameter) ?? 0);
      return (
        !operand ||
        walkTrace(operand).some(
          (part) => isVariable(part) && (part === operand || valueOfTrace(part)?.type?.isReference),
        )
      );
    });
  if (walkTrace(trace).some(changes)) return 'Replacing it would drop the change that it makes to a variable.';
  const mayBeChanged = parent && (changes(parent) || (parent.form === 'call' && !parent.call));
  const isShared = valueOfTrace(trace)?.type?.isReference;
  return isVariable(trace) && (mayBeChanged === true || isShared)
    ? 'A literal could not be changed or shared as this variable can.'
    : undefined;
}

function consumerOf(path: readonly Trace[]): Site['consumer'] {
  for (let depth = path.length - 2; depth >= 0; depth--) {
    const { call, operands } = path[depth];
    const position = operands.indexOf(path[depth + 1]);
    const unit = call?.overload.parameters.find((_, parameter) => call.positionOf(parameter) === position)?.unit;
    if (call && unit) return { name: call.callable.name, unit };
    // Only a vector that is built of it hands an angle on.
    if (valueOfTrace(path[depth])?.kind !== 'vector') break;
  }
  return undefined;
}

function aspectOf(trace: Trace | undefined): number | undefined {
  const parameter = trace?.call?.overload.parameters.findIndex(({ name }) => name?.startsWith('aspect')) ?? -1;
  const value = parameter < 0 ? undefined : trace?.call?.argumentFor(parameter);
  return value?.kind === 'number' && value.value > 0 ? value.value : undefined;
}

/** The text as it must stand at the site. */
export function enclose(text: string, { isOperand, brackets }: Site): string {
  if (brackets) return `${brackets[0]}${text}${brackets[1]}`;
  let outer = text;
  while (/\([^()]*\)/.test(outer)) outer = outer.replace(/\([^()]*\)/g, '');
  return isOperand && /^-| [*/] /.test(outer) ? `(${text})` : text;
}

/** The languages in which `T(x)` converts. */
const CONVERTING_LANGUAGES: readonly (Language | undefined)[] = [
  'cpp',
  'gdscript',
  'glsl',
  'hlsl',
  'gdshader',
  undefined,
];

/**
 * Code of the site's type with the value of this code: itself, or passed through one of the engine's own conversions,
 * as in `FQuat(FRotator(…))` or `Euler(…).to_quaternion()`. Nothing where there is none.
 */
export function fitType(code: string, value: Value, { type, language }: Site, evaluate: Evaluate): string | undefined {
  if (!type || value.type === type) return code;
  const converts = (candidate: string) => {
    const result = valueOfTrace(evaluate(candidate));
    return result?.type === type && isSameThing(result, value);
  };
  const isConversion = (member: string) =>
    (value.type?.method(member) ?? value.type?.property(member)?.get)?.overloads.some(
      ({ result }) => result.label === type.name,
    );
  const members = value.type?.memberNames().filter(isConversion) ?? [];
  return [
    ...(CONVERTING_LANGUAGES.includes(language) ? [`${type.name}(${code})`] : []),
    ...members.map((member) => `${code}.${member}${value.type?.method(member) ? '()' : ''}`),
  ].find(converts);
}

import type { Analysis } from '../../analysis/analysis';
import type { HostLanguage } from '../../conventions/languages';
import { RULES } from '../../flow/languages';
import { asMatrix } from '../../language/data-types';
import type { HostType } from '../../language/host-type';
import { isSameThing } from '../../language/same-thing';
import type { Span } from '../../language/span';
import { parameterFor, valueOf, type Trace } from '../../language/trace';
import { inAnyScript } from '../../source/any-script';
import { lineAround } from '../../source/lines';
import { isFloat, type Destination, type Expectation } from './destination';
import { expectationAt } from './expectation';
import { lookUp } from './file-spelling';
import { hazardOf, isVariable } from './hazards';
import { setterOf } from './setters';
import { SyntaxPath } from './syntax-path';
import { assignmentTwinOf, eulerOrderOf, setterTwinOf } from './twins';

const DROPS_STATEMENT = 'Replacing it would drop what the statement does.';

/** How far the text on either side of an expression is looked at. */
const MAX_CONTEXT = 80;

/** The destination of whatever replaces the last of some traces, each of which is an operand of the one before. */
export function destinationOf(analysis: Analysis, traces: readonly Trace[]): Destination {
  const [trace, parent] = [traces[traces.length - 1], traces.at(-2)];
  if (!isInCode(analysis, trace)) return inComment(analysis, traces);

  const setter = setterOf(analysis, trace);
  const own = setter && isVariable(setter.receiver) ? setter : undefined;
  const path = SyntaxPath.to(analysis, trace.span);
  const value = setter?.known?.value ?? valueOf(trace);
  const isStatement = path?.nodes.at(-2)?.kind === 'expression';
  const expression: Destination = {
    ...inCode(analysis, trace.span, path, trace),
    rows: value && asMatrix(value)?.length,
    eulerOrder: value?.kind === 'euler' && value.type?.isReference ? value.form.order : undefined,
    isNested: traces.length > 1,
    hazard: hazardOf(analysis, trace, parent) ?? (isStatement && !value ? DROPS_STATEMENT : undefined),
  };
  if (own && path) {
    const stored: Destination = {
      ...expression,
      ...eulerOrderOf(analysis, own.receiver, own.type),
      types: [own.type],
      role: lookUp(path.spelling?.members, own.receiver.label ?? '')?.role,
      prefix: `${analysis.text.slice(trace.span.start, own.receiver.span.end)}.`,
      isSetter: true,
      isOperand: false,
      hazard: trace.operands.slice(1).flatMap((each) => (isVariable(each) ? [] : (hazardOf(analysis, each) ?? [])))[0],
    };
    return { ...stored, alternatives: setterTwinOf(analysis, path, own, stored) };
  }
  const wrapper = parent && convertsOnly(analysis, parent, trace) && destinationOf(analysis, traces.slice(0, -1));
  const twins = path && trace.type?.kind !== 'number' ? assignmentTwinOf(analysis, path) : [];
  const alternatives = wrapper ? [...(wrapper.alternatives ?? []), wrapper] : twins;
  return { ...expression, alternatives: alternatives.filter(({ hazard }) => hazard === undefined) };
}

/** The destination of a number that is replaced by another number, so without hazards and alternatives. */
export function numberDestinationOf(analysis: Analysis, trace: Trace, parent?: Trace): Destination {
  if (!isInCode(analysis, trace)) return inComment(analysis, parent ? [parent, trace] : [trace]);
  return inCode(analysis, trace.span, SyntaxPath.to(analysis, trace.span), trace);
}

const isInCode = ({ language, entries }: Analysis, { span }: Trace) => language !== 'gmath' && !entries.at(span.start);

/** The destination of a stretch of host code, as far as the code around it tells. `trace` is what stands there now. */
export function inCode(analysis: Analysis, span: Span, path: SyntaxPath | undefined, trace?: Trace): Destination {
  const language = analysis.language === 'gmath' ? undefined : analysis.language;
  const expectation = path ? expectationAt(path) : {};
  const value = trace && valueOf(trace);
  const own = value?.kind === 'number' ? value.format : trace?.type?.format;
  const wanted = expectation.types?.find(({ kind }) => kind === 'number')?.format;
  const format = isFloat(own) ? own : (wanted ?? own);
  const isTyped = language !== undefined && (RULES[language].isStatic || wanted !== undefined);
  return {
    ...expectation,
    ...(trace?.type && withPresentType(trace.type, expectation)),
    ...surroundingsOf(analysis.text, span, path),
    span,
    language,
    format,
    isWholeOnly: isTyped && format !== undefined && !isFloat(format),
    needsSuffix:
      language === 'rust' &&
      trace !== undefined &&
      !expectation.types &&
      FIXES_FORMAT.test(analysis.text.slice(span.start, span.end)),
    isConstant: path && isConstantExpression(analysis.text, path),
  };
}

/** Rust's arithmetic on bare literals has no format yet. A suffix or a name gives it one. */
const FIXES_FORMAT = /[a-df-z]/i;

/** The present expression's type always compiles. Another is allowed only where the code is known to take both. */
function withPresentType(type: HostType, { types = [] }: Expectation): Expectation {
  // A member such as Godot's `position` has one type in 2D and another in 3D, and what stands there tells which.
  const isOtherDimension = ({ kind }: HostType) =>
    (kind === 'number') !== (type.kind === 'number') || (kind === 'vector' && type.kind === 'vector');
  const others = types.includes(type) ? types.filter((other) => !isOtherDimension(other)) : [];
  return { types: [...new Set([type, ...others])], foreignType: undefined };
}

function surroundingsOf(text: string, { start, end }: Span, path?: SyntaxPath) {
  const [before, after] = [text.slice(Math.max(0, start - MAX_CONTEXT), start), text.slice(end, end + MAX_CONTEXT)];
  const opens = /(?:^|[(,=[{:;\n]|=>|\breturn)\s*$/.test(before);
  const isAlone = opens && /^[ \t]*(?:$|[),;\]}\r\n#]|=>|\/\/|\*\/)/.test(after);
  const isArguments =
    path?.nodes.at(-1)?.kind === 'construct' &&
    /[({]/.test(text[start]) &&
    !opens &&
    inAnyScript(/\w\s*$/).test(before);
  return { isOperand: !isAlone, brackets: isArguments ? ([text[start], text[end - 1]] as const) : undefined };
}

/** The words that make an initialiser a constant expression. All that we write for a number of C# is one already. */
const CONSTANT_KEYWORDS: Partial<Record<HostLanguage, RegExp>> = {
  cpp: /\bconst(?:expr|init)\b/,
  gdscript: /\bconst\b/,
  rust: /\b(?:const|static)\b/,
};

function isConstantExpression(text: string, { nodes, code }: SyntaxPath): boolean {
  const variable = nodes.findLast((node) => node.kind === 'variable' || node.kind === 'function');
  if (variable?.kind !== 'variable') return false;
  const { start } = variable.pattern.span;
  const head = text.slice(lineAround(text, start).start, start).replace(/.*[;{]/, '');
  return CONSTANT_KEYWORDS[code.file.language]?.test(head) ?? false;
}

/** Whether a call only turns its one argument, or its receiver, into another type or stores it: `FQuat(rotator)`. */
function convertsOnly(analysis: Analysis, call: Trace, operand: Trace): boolean {
  const setter = setterOf(analysis, call);
  const inputs = call.operands.slice(setter ? 1 : 0).filter((each) => valueOf(each)?.kind !== 'string');
  const [from, to] = [valueOf(operand), setter?.known?.value ?? valueOf(call)];
  if (call.form !== 'call' || inputs.length !== 1 || inputs[0] !== operand || !from || !to) return false;
  const isConversion = from.type !== to.type || setter !== undefined || call.call?.callable === to.type?.construct;
  return isConversion && from.kind !== 'number' && isSameThing(from, to);
}

/** In the expression language any form of a value will do, unless the expression around it uses an engine's members. */
function inComment({ text }: Analysis, traces: readonly Trace[]): Destination {
  const trace = traces[traces.length - 1];
  const isNested = traces.length > 1;
  const type = isNested ? valueOf(trace)?.type : undefined;
  const parent = traces.at(-2);
  const parameter = parent && parameterFor(parent, trace);
  return {
    ...surroundingsOf(text, trace.span),
    span: trace.span,
    types: type && [type],
    angle: angleIn(traces),
    isNested,
    isWholeOnly: parent?.form === 'index' || /^(?:int|integer|whole|count)\b/.test(parameter?.label ?? ''),
  };
}

function angleIn(traces: readonly Trace[]): Expectation['angle'] {
  const [trace, parent] = [traces[traces.length - 1], traces.at(-2)];
  const unit = parent && parameterFor(parent, trace)?.unit;
  if (parent?.call && unit) return { unit, taker: parent.call.callable.name };
  // A component has the unit of the vector that it is in.
  return parent && valueOf(parent)?.kind === 'vector' ? angleIn(traces.slice(0, -1)) : undefined;
}

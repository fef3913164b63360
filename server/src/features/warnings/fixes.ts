import type { Analysis } from '../../analysis/analysis';
import type { Edit, Fix } from '../../language/problem';
import { isSameSpan } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import { normalize } from '../../math/vector';
import { enclose, Linker, numberDestinationOf, NumberWriter, type Destination } from '../destination';
import { exactValueOf, type Suspicion } from './suspicion';

/** Enough for float32. */
const AXIS_DIGITS = 7;

/** New code for one expression, by the writer of its destination. Undefined where it would not compile there. */
type Rewrite = readonly [Trace, (numbers: NumberWriter, destination: Destination) => string | undefined];

/** Only literals are rewritten: a fix must not cut a value off from the name that it came from. */
export function fixFor(analysis: Analysis, { code, at }: Suspicion): Fix | undefined {
  if (walkTrace(at).some((trace) => isExpanded(analysis, trace))) return undefined;
  const value = exactValueOf(at);
  const literals = at.operands.map(withoutCast);
  if (code === 'degrees-as-radians' && value?.kind === 'number' && withoutCast(at).form === 'literal') {
    const inRadians: Rewrite[1] = (numbers, { isWholeOnly }) =>
      isWholeOnly ? undefined : numbers.degreesAsRadians(value.value);
    return fixBy(analysis, [[withoutCast(at), inRadians]]);
  }
  if (code === 'radians-as-degrees' && value?.kind === 'number' && !mentionsVariable(at)) {
    return fixBy(analysis, [[withoutCast(at), (numbers) => numbers.angle(value.value, 'degrees')]]);
  }
  if (code === 'non-unit-axis' && value?.kind === 'vector') {
    const unit = normalize(value.value).map((component) => Number(component.toPrecision(AXIS_DIGITS)));
    const isSpelledOut = literals.length === unit.length && literals.every(({ form }) => form === 'literal');
    const rewrites = literals.map((literal, axis): Rewrite => [
      literal,
      (numbers) => (numbers.holds(unit[axis]) ? numbers.number(unit[axis]) : undefined),
    ]);
    return isSpelledOut && unit.every(Number.isFinite) ? fixBy(analysis, rewrites, 'Normalise the axis') : undefined;
  }
  return code === 'integer-division' ? divideAsFloats(analysis, at, literals) : undefined;
}

function fixBy(analysis: Analysis, rewrites: readonly Rewrite[], title?: string): Fix | undefined {
  const linker = new Linker(analysis);
  const edits: Edit[] = [];
  for (const [trace, write] of rewrites) {
    const destination = numberDestinationOf(analysis, trace);
    const code = write(
      new NumberWriter(analysis, destination, rewrites.length > 1 ? 'inVector' : 'alone'),
      destination,
    );
    const linked = code === undefined ? undefined : linker.link(code, trace.span.start);
    if (!linked || linked.hiddenName !== undefined) return undefined;
    edits.push({ span: trace.span, text: enclose(linked.text, destination) });
  }
  return { title: title ?? `Change to ${edits[0].text}`, edits: [...linker.imports, ...edits] };
}

/** The literals become floats of the precision that the quotient goes into. */
function divideAsFloats(analysis: Analysis, quotient: Trace, operands: readonly Trace[]): Fix | undefined {
  const { text, language } = analysis;
  const digits = operands.filter(
    ({ form, span }) => form === 'literal' && /^-?\d+$/.test(text.slice(span.start, span.end)),
  );
  // Rust and GLSL ES want both sides of one type, so both must be literals there.
  const needsBoth = language === 'rust' || language === 'glsl' || language === 'gdshader';
  if (language === 'gmath' || digits.length < (needsBoth ? 2 : 1)) return undefined;
  const { format } = numberDestinationOf(analysis, quotient);
  const float = format === 'f64' ? format : 'f32';
  const { suffix } = new NumberWriter(analysis, { span: quotient.span, language, format: float });
  const edits = digits.map(({ span }) => ({ span, text: `${text.slice(span.start, span.end)}.0${suffix}` }));
  return { title: 'Divide as floats', edits };
}

/** A number that a macro has put there has no digits in its place. */
function isExpanded({ text }: Analysis, { form, span }: Trace): boolean {
  return form === 'literal' && !/^[-+−\s]*\.?\d/.test(text.slice(span.start, span.end));
}

function withoutCast(trace: Trace): Trace {
  const inner = trace.form === 'cast' ? trace.operands.at(0) : undefined;
  return inner && isSameSpan(inner.span, trace.span) ? inner : trace;
}

function mentionsVariable(trace: Trace): boolean {
  const isOwn = trace.definition?.() !== undefined || (trace.fact.status === 'known' && trace.fact.files !== undefined);
  return isOwn || trace.operands.some(mentionsVariable);
}

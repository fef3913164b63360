import type { Analysis } from '../../analysis/analysis';
import { CONVENTIONS } from '../../conventions/engines';
import { FRAMES } from '../../conventions/frames';
import { engineOf } from '../../engines';
import { asQuat } from '../../language/data-types';
import { Refusal } from '../../language/problem';
import type { Span } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import { typeName } from '../../language/type-names';
import type { Value } from '../../language/value';
import type { Cursor, Goal } from '../../protocol/convert';
import { readPasted } from '../../source/pasted';
import { evaluatorAt, valueOfTrace, type Evaluate } from './evaluate-code';
import { evaluateAsHost } from './host-arithmetic';
import { isAboutAngles, readingsNear } from './nearby-text';
import { formOfTrace, readAs, readText, type TextReading } from './read-text';
import { siteOfTrace, type Site } from './site';
import { pathAt } from './trace-path';
import { codeWriter, expressionWriter, writerFor, type Writer } from './writers';

/** A value to convert, with the place that the result goes to. */
export interface Subject extends TextReading {
  /** How values are written there. Nothing in plain text, where any notation will do. */
  readonly writer?: Writer;
  readonly site: Site;
  /** The number under the cursor, where that is only a part of the value. */
  readonly number?: Subject;
  /** The user has asked for its field of view on this screen. */
  readonly typedAspect?: string;
}

/** Where a command was given. */
export interface Place {
  /** Nothing for a document that we do not read. */
  readonly analysis?: Analysis;
  readonly cursor: Cursor;
}

/** Each reading of what is at a cursor. None where there is no value; refuses a selection that it cannot read. */
export function subjectsAt(place: Place, goal: Goal): Subject[] {
  const { analysis, cursor } = place;
  const traced = analysis ? tracedSubjects(place, analysis, goal) : [];
  if (traced.length > 0) return traced;
  const { start, text } = cursor.excerpt;
  const shifted = (span: Span) => ({ start: span.start + start, end: span.end + start });
  const readings =
    cursor.start < cursor.end
      ? readingsOf(text, place)
      : readingsNear(text, cursor.start - start, goal, analysis !== undefined);
  return readings.map((reading) => {
    const subject = placed({ ...reading, span: shifted(reading.span) }, place);
    const suffix = /[\d.](f)$/i.exec(text.slice(reading.span.start, reading.span.end))?.[1];
    return { ...subject, site: { ...subject.site, suffix } };
  });
}

/** Each reading of a text from elsewhere, to be put at the cursor. */
export function subjectsOfText(text: string, place: Place): Subject[] {
  const { start, end } = place.cursor;
  return readingsOf(text, place).map((reading) => placed({ ...reading, span: { start, end } }, place));
}

function readingsOf(text: string, { analysis, cursor }: Place): TextReading[] {
  return readText(text, {}, analysis && evaluatorOfPlace(analysis, cursor.start));
}

/** Text that stands in code, or is to be put there, follows that language's arithmetic. */
function evaluatorOfPlace(analysis: Analysis, offset: number): Evaluate {
  const [evaluate, { language }] = [evaluatorAt(analysis, offset), analysis];
  return (code) => {
    const isHostCode = language !== 'gmath' && !analysis.entries.at(offset);
    return isHostCode ? evaluateAsHost(code, evaluate, language) : evaluate(code);
  };
}

function placed(reading: TextReading, { analysis }: Place): Subject {
  const { span } = reading;
  const writer = analysis && writerAt(analysis, span.start);
  const isForeignCode = analysis !== undefined && !writer;
  const site = { hazard: isForeignCode && reading.value.kind !== 'number' ? NO_ENGINE : undefined };
  return { ...reading, writer, site };
}

const NO_ENGINE = 'No engine is known for this code, so this may not compile.';

/** Nothing in code whose engine is not known. */
function writerAt(analysis: Analysis, offset: number): Writer | undefined {
  const vocabulary = analysis.vocabularyAt(offset);
  const { language } = analysis;
  if (language === 'gmath' || analysis.entries.at(offset)) return expressionWriter(vocabulary.convention);
  if (!engineOf(vocabulary.convention.engine)?.languages.includes(language)) return undefined;
  const writer = codeWriter(analysis.code?.vocabulary ?? vocabulary);
  const hasModules = language === 'python' || language === 'typescript' || language === 'tsx';
  return writer && hasModules ? { ...writer, moduleText: analysis.text } : writer;
}

/** The notation for a subject's own numbers: that of its place, unless they are in other axes. */
export function writerOf({ writer, frame }: Subject): Writer {
  if (writer && (!frame || FRAMES[frame] === FRAMES[writer.frame])) return writer;
  return frame ? writerFor(frame) : expressionWriter(CONVENTIONS.generic);
}

function tracedSubjects(place: Place, analysis: Analysis, goal: Goal): Subject[] {
  const { cursor } = place;
  const path = pathAt(analysis, cursor);
  const subjectAt = (depth: number): Subject[] => {
    const trace = path.at(depth);
    if (depth < 0 || trace?.fact.status !== 'known') return [];
    const { value } = trace.fact;
    const vocabulary = analysis.vocabularyAt(trace.span.start);
    const frame = vocabulary.convention.engine;
    const reading = {
      value,
      frame,
      label: typeName(value),
      span: trace.span,
      known: trace.fact,
      form: formOfTrace(trace),
    };
    const subject = placed(reading, place);
    const site = siteOfTrace(analysis, path.slice(0, depth + 1));
    // Inside a comment's expression, a value of an engine's type must keep that type's members.
    const writer = (site.type && subject.writer?.notation === 'expression' && codeWriter(vocabulary)) || subject.writer;
    const whole = { ...subject, writer, site: { ...site, hazard: site.hazard ?? subject.site.hazard } };
    return isAboutAngles(goal) || goal === 'value'
      ? [whole]
      : readAs(whole, {}).map((meaning) => ({ ...whole, ...meaning }));
  };
  if (cursor.start < cursor.end) {
    const whole = path.at(-1)?.fact;
    if (whole?.status === 'unknown' && whole.inputs.length > 0 && readPasted(cursor.excerpt.text).length === 0) {
      const names = whole.inputs.map(({ name }) => name).join(', ');
      throw new Refusal('unknown-value', `This depends on ${names}.`, { hint: 'Supply values with a given comment.' });
    }
    return subjectAt(path.length - 1);
  }
  if (goal === 'value') return subjectAt(path.findIndex((trace) => valueOfTrace(trace)));

  const number = subjectAt(numberIn(path));
  if (isAboutAngles(goal)) return number.length > 0 ? number : subjectAt(geometryIn(path, false));
  const geometry = subjectAt(geometryIn(path, true));
  if (geometry.length > 0) return geometry.map((subject) => ({ ...subject, number: number.at(0) }));
  return goal === 'any' ? number : [];
}

const isGeometry = (value?: Value) =>
  !!value && ['vector', 'quat', 'euler', 'matrix', 'transform'].includes(value.kind);

/** The innermost vector, rotation or matrix. With `prefersWhole`, a vector gives way to the rotation that it spells. */
function geometryIn(path: readonly Trace[], prefersWhole: boolean): number {
  const values = path.map(valueOfTrace);
  const depth = values.findLastIndex(isGeometry);
  if (depth < 1 || !prefersWhole || values[depth]?.kind !== 'vector') return depth;
  const outer = values.findLastIndex((value, at) => at < depth && value?.kind !== 'vector' && value?.kind !== 'list');
  const whole = outer < 0 ? undefined : values[outer];
  const isSpelled = whole && path[outer].form === 'call' && (asQuat(whole) !== undefined || whole.kind === 'matrix');
  return isSpelled ? outer : depth;
}

/** The number under the cursor with the arithmetic around it, as far as that names nothing of the user's own. */
function numberIn(path: readonly Trace[]): number {
  const isNumber = (trace: Trace) => valueOfTrace(trace)?.kind === 'number';
  const isPlain = (trace: Trace): boolean =>
    isNumber(trace) &&
    trace.definition?.() === undefined &&
    trace.fact.status === 'known' &&
    trace.fact.assumptions.length === 0 &&
    (trace.form !== 'call' || trace.operands.length === 0 || trace.call?.overload.meaning === 'toRadians') &&
    trace.operands.every(isPlain);
  let depth = path.length - 1;
  if (depth < 0 || !isNumber(path[depth])) return -1;
  const own = depth;
  while (depth > 0 && isPlain(path[depth - 1])) depth--;
  // `pi / 2` and `radians(90)` are one angle each, while `1 / 45` only has one in it.
  return walkTrace(path[depth]).some(({ form }) => form !== 'literal' && form !== 'operator') ? depth : own;
}

import type { Analysis } from '../../analysis/analysis';
import { RULES } from '../../flow/languages';
import { Refusal } from '../../language/problem';
import type { Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import type { Cursor, Goal } from '../../protocol/convert';
import { inAnyScript } from '../../source/any-script';
import { destinationOf, narrowedFor, type Destination } from '../destination';
import { evaluatorAt, type Evaluate } from './evaluate-code';
import { evaluateAsHost } from './host-arithmetic';
import { readingsNear } from './nearby-text';
import { readText, type TextReading } from './read-text';
import { subjectOf, type CommandSite, type Subject } from './subject';
import { pathAt } from './trace-path';
import { tracedSubjects } from './traced-subjects';

const isSelection = ({ start, end }: Span) => start < end;

/** Each reading of what is at a cursor. None where there is no value; refuses a selection that it cannot read. */
export function subjectsAt(site: CommandSite, goal: Goal): Subject[] {
  const { analysis, cursor } = site;
  const path = analysis ? pathAt(analysis, cursor) : [];
  const traced = analysis ? tracedSubjects(analysis, path, goal, isSelection(cursor)) : [];
  if (traced.length > 0) return traced;
  const { start, text } = cursor.excerpt;
  const readings = isSelection(cursor)
    ? readSelection(site, path.at(-1))
    : readingsNear(text, cursor.start - start, goal, analysis !== undefined);
  return readings.map((reading) => {
    const span = { start: reading.span.start + start, end: reading.span.end + start };
    const gap = analysis ? site.gaps.destinationOf(analysis, span) : { span };
    const written = text.slice(reading.span.start, reading.span.end);
    const { kind, type } = reading.value;
    // The file's own code, as inside a macro, keeps its type.
    const types = gap.types ?? (gap.language && type?.engine === analysis?.engine.id && type ? [type] : undefined);
    return subjectOf(reading, kind === 'number' ? withFormatOf(written, gap) : { ...gap, types }, analysis);
  });
}

/** Each reading of a text from elsewhere, to be put at the cursor. */
export function subjectsOfText(text: string, site: CommandSite): Subject[] {
  const destination = destinationAt(site);
  return readingsOf(text, site).map((reading) =>
    subjectOf(reading, narrowedFor(reading.value, destination), site.analysis),
  );
}

/** The run-time values that keep the expression under a bare cursor from having one. */
export function missingInputsAt({ analysis, cursor }: CommandSite): string | undefined {
  return analysis && isInsideWord(cursor) ? inputsOf(pathAt(analysis, cursor).at(-1)) : undefined;
}

function inputsOf(trace: Trace | undefined): string | undefined {
  const inputs = trace?.fact.status === 'unknown' ? trace.fact.inputs : [];
  return inputs.length > 0 ? inputs.map(({ name }) => name).join(', ') : undefined;
}

/** A selection that the file's own code gives no value may be printed text, or code of another engine. */
function readSelection(site: CommandSite, trace: Trace | undefined): TextReading[] {
  const inputs = inputsOf(trace);
  try {
    return readingsOf(site.cursor.excerpt.text, site);
  } catch (error) {
    if (!(error instanceof Refusal) || inputs === undefined) throw error;
    throw new Refusal('unknown-value', `This depends on ${inputs}.`, { hint: 'Supply values with a given comment.' });
  }
}

function readingsOf(text: string, { analysis, cursor }: CommandSite): TextReading[] {
  return readText(text, {}, analysis && hostEvaluatorAt(analysis, cursor.start));
}

/** Text that stands in code, or is to be put there, follows that language's arithmetic. */
function hostEvaluatorAt(analysis: Analysis, offset: number): Evaluate {
  const [evaluate, { language }] = [evaluatorAt(analysis, offset), analysis];
  return (code) => {
    const isHostCode = language !== 'gmath' && !analysis.entries.at(offset);
    return isHostCode ? evaluateAsHost(code, evaluate, language) : evaluate(code);
  };
}

/** A number that the interpreter has not seen keeps the type of its literal. An `f` marks a float of C in any text. */
function withFormatOf(literal: string, destination: Destination): Destination {
  const { language } = destination;
  if (/[\d.]f$/i.test(literal)) return { ...destination, language: language ?? 'c', format: 'f32', isWholeOnly: false };
  if (!language) return destination;
  const { fraction, isStatic } = RULES[language];
  if (/[.e]/i.test(literal)) return { ...destination, format: fraction ?? destination.format, isWholeOnly: false };
  return destination.format ? destination : { ...destination, isWholeOnly: isStatic };
}

/** Where a value goes: in place of the selection, of the expression that a bare cursor is on, or else at the cursor. */
function destinationAt({ analysis, cursor, gaps }: CommandSite): Destination {
  const span = { start: cursor.start, end: cursor.end };
  const isOnCode = !isSelection(cursor) && isInsideWord(cursor);
  const path = analysis && (isOnCode || isSelection(cursor)) ? pathAt(analysis, cursor) : [];
  // Code that the interpreter does not understand has one trace for all of it, which is no value's place.
  if (!analysis || (path.at(-1)?.form ?? 'other') === 'other') {
    const gap = analysis ? gaps.destinationOf(analysis, span) : { span };
    return isOnCode ? { ...gap, hazard: 'The cursor touches a word, which the value would run into.' } : gap;
  }
  if (!isOnCode) return destinationOf(analysis, path);
  const isComponent = path.at(-1)?.form === 'literal' && path.at(-2)?.call?.overload.meaning !== undefined;
  const destination = destinationOf(analysis, isComponent ? path.slice(0, -1) : path);
  const replaced = analysis.text.slice(destination.span.start, destination.span.end).replace(/\s+/g, ' ');
  return { ...destination, caution: `It takes the place of ${replaced}.` };
}

const [ENDS_WORD, STARTS_WORD] = [/[\w.)\]]$/, /^[\w.]/].map(inAnyScript);

/** Whether text that is put at a bare cursor would run into a name, a number or a call. */
function isInsideWord({ start, excerpt }: Cursor): boolean {
  const offset = start - excerpt.start;
  return ENDS_WORD.test(excerpt.text.charAt(offset - 1)) || STARTS_WORD.test(excerpt.text.charAt(offset));
}

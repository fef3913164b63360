import { ENGINE_IDS, isEngineId, type EngineId } from '../../conventions/engines';
import { xyzForm } from '../../conventions/euler-forms';
import { FRAMES } from '../../conventions/frames';
import { hostOf, type Vocabulary } from '../../engines';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import type { Known } from '../../language/fact';
import { fullMessage, Refusal, type Problem } from '../../language/problem';
import { isSameThing } from '../../language/same-thing';
import { valueOf, type Trace } from '../../language/trace';
import { typeName } from '../../language/type-names';
import { toVec3 } from '../../math/vector';
import {
  eulerFormIn,
  eulerMeaning,
  faultOfPasted,
  quaternionMeaning,
  readAngles,
  readPasted,
  vectorMeaning,
  type Knowledge,
  type Meaning,
  type PastedReading,
} from '../../source/pasted';
import { asAssigned } from './assigned-vector';
import { expressionIn, startsAfterPrefix } from './copied-code';
import { evaluatorFor, problemOfTrace, type Evaluate } from './evaluate-code';
import { ownKindOf, type FormKind } from './forms';
import { titleOf } from './frames';
import { evaluateAsHost } from './host-arithmetic';

/** A reading of code keeps how it was written, and what it rests on. */
export interface TextReading extends PastedReading {
  readonly form?: FormKind;
  readonly known?: Known;
}

/**
 * Reads printed text, or code in any engine's spelling. `evaluateHere` knows the names of the file that the text is in,
 * and goes before the other engines. Refuses text that has no reading.
 */
export function readText(text: string, knowledge: Knowledge = {}, evaluateHere?: Evaluate): TextReading[] {
  const readings = readAnyForm(text, knowledge, evaluateHere);
  const last = readings[readings.length - 1];
  const isOneValue = readings.every(({ span }) => span.start === last.span.start);
  const assigned = isOneValue && knowledge.as === undefined ? asAssigned(text, last) : undefined;
  return assigned?.map((meaning) => ({ ...last, ...meaning, form: undefined })) ?? readings;
}

function readAnyForm(text: string, knowledge: Knowledge, evaluateHere?: Evaluate): TextReading[] {
  const printed = readPasted(text, knowledge);
  const isWhole =
    printed.length > 0 &&
    printed.every(({ span }) => /^[\s;,]*$/.test(text.slice(0, span.start) + text.slice(span.end)));
  if (isWhole) return printed;

  const code = readCode(text, 0, knowledge, evaluateHere);
  // With no call in it, it is no more code than print, and the words around printed numbers tell more.
  const isMerePrint = printed.length > 0 && printed.every(({ span }) => code.text.length <= span.end - span.start);
  if (code.readings.length > 0 && !isMerePrint) return code.readings;
  if (printed.length > 0) return printed;

  // What follows a damaged value may be only a part of the same thing.
  const fault = faultOfPasted(text);
  for (const start of fault === undefined ? startsAfterPrefix(text) : []) {
    const { readings } = readCode(text, start, knowledge, evaluateHere);
    if (readings.length > 0 && readings.every(({ value }) => value.kind !== 'number')) return readings;
  }

  const problem =
    code.problems.find(({ code: cause }) => cause !== 'unknown-name') ??
    (code.text.includes('(') ? code.problems.at(0) : undefined);
  const hint =
    fault ??
    (problem ? fullMessage(problem) : 'Give a number, vector, rotation or matrix, as code or as a log prints it.');
  throw new Refusal('unreadable', 'No value can be read from this text.', { hint });
}

interface ReadCode {
  /** The expression alone. */
  readonly text: string;
  readonly readings: TextReading[];
  readonly problems: readonly Problem[];
}

/** Reads the text from `start` on as one statement. */
function readCode(text: string, start: number, knowledge: Knowledge, evaluateHere?: Evaluate): ReadCode {
  const statement = text.slice(start);
  const code = expressionIn(statement);
  const span = { start: text.length - statement.trimStart().length, end: text.trimEnd().length };
  const { frame } = knowledge;
  const here = frame === undefined ? evaluateHere?.(code) : undefined;
  const attempts = valueOf(here) ? [{ trace: here }] : attemptsOn(code, frame && isEngineId(frame) ? frame : undefined);
  const readings = distinct(attempts.flatMap(({ trace, engine }) => readingOfTrace(trace, engine)))
    .flatMap((reading) => readAs({ ...reading, frame: frame ?? reading.frame }, knowledge))
    .map((meaning) => ({ ...meaning, span }));
  const problems = [here, ...attempts.map(({ trace }) => trace)].flatMap((trace) => problemOfTrace(trace) ?? []);
  return { text: code, readings, problems };
}

interface Attempt {
  readonly trace: Trace | undefined;
  readonly engine?: EngineId;
}

/** Under the stated engine, if it knows the spelling; else under each one that does. */
function attemptsOn(code: string, stated?: EngineId): Attempt[] {
  const plain = evaluatorFor(openVocabulary('generic'))(code);
  const attempt = (engine: EngineId): Attempt => {
    const evaluate = evaluatorFor(openVocabulary(engine));
    const trace = evaluate(code);
    const [value, language] = [valueOf(trace), hostOf(engine)?.languages[0]];
    // The library's names work under every engine, and do not make a text that engine's code.
    const isHostCode = value && language && (value.type !== undefined || !valueOf(plain));
    return { engine, trace: isHostCode ? evaluateAsHost(code, evaluate, language) : trace };
  };
  if (!plain || stated) return [attempt(stated ?? 'generic')];
  const engines = ENGINE_IDS.filter((engine) => engine !== 'generic').map(attempt);
  if (!valueOf(plain)) return [{ trace: plain }, ...engines];
  return [{ trace: plain }, ...engines.filter(({ trace }) => trace?.call?.value.type !== undefined)];
}

/** As after `using namespace glm`: in an engine's code `quat` is the engine's, though in a comment it is the library's. */
function openVocabulary(engine: EngineId): Vocabulary {
  const vocabulary = vocabularyFor(engine);
  return { ...vocabulary, find: (path) => vocabulary.find(`${engine}.${path}`) ?? vocabulary.find(path) };
}

type CodeReading = Omit<TextReading, 'span'>;

function readingOfTrace(trace: Trace | undefined, engine?: EngineId): CodeReading[] {
  if (trace?.fact.status !== 'known' || trace.fact.value.kind === 'function' || trace.fact.value.kind === 'nothing')
    return [];
  const { value } = trace.fact;
  const label = engine && engine !== 'generic' ? `${titleOf(engine)} code` : typeName(value);
  return [{ value, label, frame: engine, form: formOfTrace(trace), known: trace.fact }];
}

/** How an expression spells its value, so that a conversion can keep to it. */
export function formOfTrace(trace: Trace): FormKind | undefined {
  const meaning = trace.call?.overload.meaning;
  const value = valueOf(trace);
  return meaning === 'euler' || meaning === 'axisAngle' ? meaning : value && ownKindOf(value);
}

/** Engines that agree on the value are one reading. It keeps a frame only if they agree on that too. */
function distinct(readings: readonly CodeReading[]): CodeReading[] {
  const agree = (a: CodeReading, b: CodeReading) =>
    a === b || isSameThing(a.value, b.value) || a.value.kind === 'boolean';
  return readings
    .filter((reading) => readings.find((other) => agree(reading, other)) === reading)
    .map((reading) => {
      const frames = readings.filter((other) => agree(reading, other)).flatMap(({ frame }) => frame ?? []);
      const isOneFrame = frames.every((frame) => FRAMES[frame] === FRAMES[frames[0]]);
      return isOneFrame
        ? { ...reading, frame: frames.at(0) }
        : { ...reading, frame: undefined, label: typeName(reading.value) };
    });
}

/** A vector in code, as what the user says that it is. Numbers with a unit are angles. */
export function readAs<M extends Meaning>(meaning: M, { as }: Knowledge): (M | Meaning)[] {
  const { value, frame } = meaning;
  if (value.kind !== 'vector') return [meaning];
  const numbers = value.value;
  const renamed = (other: Meaning) => ({ ...meaning, ...other, frame, form: undefined });
  if (numbers.length === 3 && value.angle && as !== 'direction' && as !== 'position') {
    const form = xyzForm(eulerFormIn(frame ?? 'generic').order, 'radians');
    return as === 'euler' || value.angle === 'written' ? [renamed(eulerMeaning(toVec3(numbers), form))] : [meaning];
  }
  if (as === 'direction' || as === 'position') return [{ ...renamed(vectorMeaning(numbers, frame, as)), value }];
  if (as === 'euler')
    return numbers.length === 3 ? readAngles(toVec3(numbers), frame ?? 'generic', true).map(renamed) : [meaning];
  return as && numbers.length === 4 ? [renamed(quaternionMeaning(numbers, as))] : [meaning];
}

import type { HostType } from '../../language/host-type';
import type { Span } from '../../language/span';
import { type Trace, walkTrace } from '../../language/trace';
import { inAnyScript } from '../../source/any-script';
import type { RecordedLine } from '../interpreter/recorder';
import type { Program } from '../program/program';
import type { Attempt } from './attempts';
import { posesAmong, typesToTry } from './likely-types';
import { localsIn, runtimeOf } from './measures';

/** Types to try for inputs whose type the code does not tell. */
export interface Guess {
  /** One pose for an object's several members, a type for inputs, or a value for a local that cannot be worked out. */
  readonly kind: 'pose' | 'type' | 'local';
  readonly names: readonly string[];
  readonly types: readonly HostType[];
  /** The text of the line that asks for it. */
  readonly line?: string;
}

/** What might give one line a value. */
interface Needs {
  /** Other types for the inputs that an operation could not take. */
  readonly mistyped: readonly Guess[];
  /** Types for the inputs that have none. */
  readonly untyped: readonly Guess[];
  /** A value for the local that the line declares. */
  readonly local: readonly Guess[];
}

/** The guesses that one run suggests, the likeliest to help first. */
export class Guesses {
  private readonly lines: readonly RecordedLine[];
  private readonly locals: ReadonlySet<string>;
  private readonly tested: ReadonlySet<string>;

  constructor(
    private readonly program: Program,
    private readonly attempt: Attempt,
    private readonly isFlat: boolean,
  ) {
    this.lines = attempt.recording.recorder.lines;
    this.locals = localsIn(this.lines);
    this.tested = namesTestedIn(this.lines);
  }

  *[Symbol.iterator](): Generator<Guess> {
    const poses = this.poses();
    for (const [name, type] of poses) yield { kind: 'pose', names: [name], types: [type] };
    // Objects that meet in one expression may fit only if they all change at once.
    if (poses.length > 1) yield { kind: 'pose', names: poses.map(([name]) => name), types: [poses[0][1]] };
    const needs = this.lines.flatMap((line) => this.needsOf(line) ?? []);
    // Giving a type to an input that has none is the likeliest to help, so those guesses come first.
    for (const { mistyped, untyped } of needs) if (mistyped.length === 0) yield* untyped;
    for (const { mistyped, untyped, local } of needs) yield* [...mistyped, ...untyped, ...local];
  }

  private poses(): [name: string, type: HostType][] {
    const { inputs, recording } = this.attempt;
    const aliases = new Map(this.lines.flatMap(aliasIn));
    const skipped = [...(recording.frame?.run.skipped ?? [])].flatMap(([node, outline]) =>
      outline === this.program.main ? [node] : [],
    );
    const members = this.lines
      .flatMap(({ trace }) => walkTrace(trace))
      .filter(({ form }) => form === 'member' || form === 'call');
    const keys = [...inputs.keys(), ...[...members, ...skipped].map(({ span }) => looseKey(this.textOf(span)))];
    const unaliased = keys.map((key) => key.replace(inAnyScript(/^\w+(?=\.)/), (head) => aliases.get(head) ?? head));
    return [...posesAmong(this.program, unaliased, this.isFlat)].filter(([name]) => {
      const isSetByCode = [...inputs].some(([key, { origin }]) => key.startsWith(`${name}.`) && origin !== 'example');
      return this.isGuessable(name) && (!this.locals.has(name) || aliases.get(name) === name) && !isSetByCode;
    });
  }

  /** Undefined for a line that has a value, or is not meant to have one. */
  private needsOf({ kind, target, trace, span }: RecordedLine): Needs | undefined {
    const { fact } = trace;
    if (fact.status === 'known' || (kind === 'expression' && !trace.call)) return undefined;
    const line = this.textOf(span);
    const guess = (of: Guess['kind'], ...names: string[]): Guess => ({
      kind: of,
      names,
      types: this.typesOf(names[0]),
      line,
    });
    const ends = walkTrace(trace).filter(isDeadEnd);
    const assumed = new Set(ends.flatMap(({ operands }) => operands.flatMap(assumedIn)));
    const suspects = [...assumed].filter((name) => this.isGuessable(name));
    const isOurs = !ends.some(isRefused);
    const missing = isOurs && fact.status === 'unknown' ? fact.inputs.map(({ name }) => name) : [];
    const isLocal = isOurs && kind === 'declaration' && target && this.isGuessable(target.name);
    return {
      mistyped: [
        ...suspects.map((name) => guess('type', name)),
        ...(suspects.length > 1 ? [guess('type', ...suspects)] : []),
      ],
      untyped: missing
        .filter((name) => !this.attempt.inputs.get(name)?.start && !this.locals.has(name) && this.isGuessable(name))
        .map((name) => guess('type', name)),
      local: isLocal ? [guess('local', target.name)] : [],
    };
  }

  /** Whether neither the code nor the engine gives the input's type. */
  private isGuessable(name: string): boolean {
    const { inputs, recording } = this.attempt;
    const { origin = 'example', role } = inputs.get(name) ?? {};
    return origin === 'example' && role !== 'pose' && (this.locals.has(name) || !runtimeOf(recording, name));
  }

  private typesOf(name: string): HostType[] {
    return typesToTry(this.program, name, this.isFlat, this.tested.has(name.replace(/^.*\.|\(.*/g, '')));
  }

  private textOf({ start, end }: Span): string {
    return this.program.main.file.text.slice(start, end);
  }
}

/** `a.b(c)` for `a->b( c )`, so that a call's text can be compared with a structure key. */
export function looseKey(text: string): string {
  return text
    .replace(/\bthis(\.|->)|\s+/g, '')
    .replace(/->|::/g, '.')
    .replaceAll("'", '"');
}

/** Whether it has no value though all its operands have one. */
function isDeadEnd({ fact, operands }: Trace): boolean {
  return fact.status !== 'known' && operands.every((operand) => operand.fact.status === 'known');
}

/** Whether the engine refused the call. No example may stand in for such a result. */
function isRefused({ call, fact }: Trace): boolean {
  return fact.status === 'failed' || (call !== undefined && fact.status === 'unknown' && fact.reason !== undefined);
}

/** The assumed inputs that the expression itself reads, without those that reach it through variables. */
function assumedIn({ fact, operands, label }: Trace): string[] {
  if (fact.status !== 'known') return [];
  const own = fact.assumptions.filter(({ name }) => label !== undefined && name.replace(/\(.*\)$/, '').endsWith(label));
  return own.length > 0 ? own.map(({ name }) => name) : operands.flatMap(assumedIn);
}

/** The names that are tested as they stand: by `if`, by `?:` or by a logical operator. */
function namesTestedIn(lines: readonly RecordedLine[]): Set<string> {
  const tested = lines.flatMap(({ kind, trace }) => [
    ...(kind === 'condition' ? [trace] : []),
    ...walkTrace(trace).flatMap(({ form, label = '', span, operands }) => {
      const isChoice = form === 'other' && operands.length > 1 && operands[0].span.start === span.start;
      return isChoice ? [operands[0]] : ['&&', '||', '!'].includes(label) ? operands : [];
    }),
  ]);
  return new Set(tested.flatMap(({ label }) => label ?? []));
}

/** `const object = this.object` only gives an input a second name. */
function aliasIn({ kind, target, trace: { form, fact } }: RecordedLine): [string, string][] {
  const isAlias =
    kind === 'declaration' &&
    ['name', 'member'].includes(form) &&
    fact.status === 'unknown' &&
    fact.inputs.length === 1;
  return isAlias && target ? [[target.name, fact.inputs[0].name]] : [];
}

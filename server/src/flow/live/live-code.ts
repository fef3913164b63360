import type { Fact, Unknown } from '../../language/fact';
import { overlaps, type Span } from '../../language/span';
import type { Trace } from '../../language/trace';
import { type Finding, type Found, pathsIn } from '../../source/debugger';
import { lineAround } from '../../source/lines';
import { Code } from '../code';
import type { CodeLine, CodeName, CodeScope, Given } from '../host-code';
import { sameValue } from '../values/equality';
import { Changes } from './changes';
import { describeTrouble, type FrameValues, keyOfPath, liveFact } from './frame-values';
import type { PausePosition } from './paused-line';
import { Stop } from './stop';

export interface PausedFrame extends PausePosition {
  readonly values: FrameValues;
}

/** The code as it is while a debugger is paused in it. Where the frame cannot be placed, it is the code as before. */
export function withFrame(code: Code, givens: readonly Given[], frame: PausedFrame): Code {
  const stop = Stop.of(code, frame);
  return stop ? new LiveCode(code, givens, stop, frame.values) : code;
}

/**
 * A variable of the paused frame stands in for an unknown or assumed one, but only at the places that see it as it
 * is now: nothing between such a place and the stop may change it.
 */
export class LiveCode extends Code {
  private readonly changes: Changes;
  /** The same file, in which each statement is given the live values that it names. */
  private informed: Code | undefined;

  constructor(
    { program }: Code,
    private readonly givens: readonly Given[],
    readonly stop: Stop,
    readonly values: FrameValues,
  ) {
    super(program, givens);
    this.changes = new Changes(program, stop);
  }

  /** While the program is paused, its own values are the only ones to show. */
  override withGivens(): Code {
    return this;
  }

  override scopeAt(offset: number): CodeScope {
    const scope = super.scopeAt(offset);
    if (!this.stop.owns(offset)) return scope;
    const statement = this.text.slice(offset, lineAround(this.text, offset).end);
    const find = (key: string): CodeName | undefined => {
      const [own, live] = [scope.find(key), this.values.find(key, statement)];
      if (!live) return own;
      const fact = this.factAt(live.finding, { start: offset, end: offset });
      if (fact.status !== 'known') return own?.fact.status === 'known' ? own : { fact, declaration: own?.declaration };
      // Without an answer for the whole key, the members of the live value are read.
      if (!live.isWhole) return 'isObject' in live.finding && live.finding.isObject ? own : undefined;
      // An exact value gives way only where the program differs, as after the user has set the variable.
      const isExact = own?.fact.status === 'known' && own.fact.assumptions.length === 0;
      return isExact && sameValue(own.fact.value, fact.value) ? own : { fact, declaration: own?.declaration };
    };
    return { find, names: () => scope.names() };
  }

  override linesIn(span: Span, from?: number): readonly CodeLine[] {
    const lines = super.linesIn(span, from);
    if (!overlaps(span, this.stop.extent)) return lines;
    this.informed ??= new Code(
      this.program,
      [...this.givens, ...this.liveGivens()].sort((a, b) => a.offset - b.offset),
    );
    const keyOf = ({ kind, span: { start, end } }: CodeLine) => `${kind} ${start} ${end}`;
    const informed = new Map(this.informed.linesIn(span, from).map((line) => [keyOf(line), line]));
    return lines.map((line) => {
      const live = this.stop.owns(line.span.start) ? informed.get(keyOf(line)) : undefined;
      return live && this.holdsFor(live.trace, this.spanOfStatement(line)) ? live : line;
    });
  }

  /** The variable as the code at a place sees it, if that is as it is now. */
  factAt(finding: Finding, place: Span): Fact {
    const unknown = (trouble: string): Unknown => ({
      status: 'unknown',
      inputs: [],
      reason: describeTrouble(finding.path, trouble),
    });
    const [head] = finding.path;
    if ('trouble' in finding) return unknown(finding.trouble);
    if (!this.stop.sharesName(head, place.start))
      return unknown(`is not the same variable here as at line ${this.stop.line}`);
    if (this.changes.mayChange(this.stop.between(place), finding))
      return unknown(`may change between here and line ${this.stop.line}, where the program is paused`);
    return liveFact(finding, this.stop.line);
  }

  private get text(): string {
    return this.program.main.file.text;
  }

  /** Each statement gets its own `given`s, so that the interpreter never repeats a change that the program has already made. */
  private liveGivens(): Given[] {
    return this.stop.body.pieces.flatMap(({ span, loop }) => {
      const text = this.text.slice(span.start, span.end);
      const keys = loop ? [] : pathsIn(text).map((path) => keyOfPath({ path }));
      return [...new Set(keys.map((key) => this.values.find(key, text)?.finding))].flatMap((finding): Given[] => {
        const fact = finding && this.suitsCode(finding) && this.factAt(finding, { start: span.start, end: span.start });
        if (!fact || fact.status !== 'known') return [];
        const [assumption] = fact.assumptions;
        return [{ offset: span.start, key: assumption.name, evaluate: () => assumption }];
      });
    });
  }

  /** Host code needs types: without one, `7 / 2` or a product of matrices could come out as the engine would not have it. */
  private suitsCode(finding: Finding): finding is Found {
    if (!('value' in finding) || finding.isObject || this.isAmbiguous(finding)) return false;
    const { value } = finding;
    if (value.kind === 'number') return value.format !== undefined || !this.program.rules.dividesWhole;
    return value.kind === 'boolean' || value.type !== undefined;
  }

  /** The interpreter supplies `this.speed` and a local `speed` under one key. */
  private isAmbiguous({ path }: Finding): boolean {
    return path[0] === 'this' && this.stop.isPrivate(path[1]);
  }

  /** Whether every live value in the trace is valid at this line. One that was given for an earlier statement may not be. */
  private holdsFor(trace: Trace, place: Span): boolean {
    const assumptions = trace.fact.status === 'known' ? trace.fact.assumptions : [];
    const holds = assumptions.every(({ name, origin }) => {
      const findings = origin === 'live' ? this.values.all.filter((finding) => keyOfPath(finding) === name) : [];
      return findings.every((finding) => this.factAt(finding, place).status === 'known');
    });
    return holds && trace.operands.every((operand) => this.holdsFor(operand, place));
  }

  private spanOfStatement({ span }: CodeLine): Span {
    const piece = this.stop.body.pieces.find((each) => each.span.start <= span.start && span.start < each.span.end);
    const { start } = piece?.span ?? span;
    return piece?.loop ?? { start, end: start };
  }
}

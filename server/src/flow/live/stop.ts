import { encloses, type Span, touches } from '../../language/span';
import type { HostStatement } from '../../source/host/tree';
import { functionsIn, namesIn } from '../../source/host/walk';
import { LineIndex } from '../../source/lines';
import { type Code, nameOf } from '../code';
import { rulesOf } from '../languages';
import type { Site } from '../sites';
import { Body, type Local } from './body';
import { findPausedLine, type PausedLine, type PausePosition } from './paused-line';

const JUMPS = new Set(['return', 'break', 'continue', 'throw']);

/** Where in its function a frame is paused, and what lies between there and any other place. */
export class Stop {
  /** Execution stands somewhere in this. It is empty where a statement is about to start. */
  readonly span: Span;
  private readonly privateNames: ReadonlySet<string>;
  private knownLine: number | undefined;

  private constructor(
    private readonly code: Code,
    /** Undefined at the top level of a script. */
    private readonly site: Site | undefined,
    readonly body: Body,
    readonly place: PausedLine,
    isMidLine: boolean,
  ) {
    const parameters = site?.declaration.parameters.flatMap(({ pattern }) => namesIn(pattern));
    this.privateNames = new Set(parameters && [...parameters.map(({ name }) => name), ...body.locals.keys()]);
    this.span = this.findSpan(isMidLine);
  }

  /** Undefined if the code has changed since the program started, or the line is in no function or script. */
  static of(code: Code, position: PausePosition): Stop | undefined {
    const { file } = code.program.main;
    const rules = rulesOf(code.program.main);
    const place = findPausedLine(file.text, file.language, position);
    if (!place) return undefined;
    const site = code.sites.siteAt(place.offset);
    const stopIn = (statements: readonly HostStatement[], span: Span) =>
      new Stop(code, site, new Body(statements, span), place, position.isMidLine);
    const block = site?.declaration.body;
    if (block) return stopIn(block.statements, block.span);
    const item = code.sites.itemAt(place.offset);
    const isInScript = !site && rules.isScript && item?.container.kind === 'file' && item.statement.kind !== 'function';
    return isInScript ? stopIn(file.items, { start: 0, end: file.text.length }) : undefined;
  }

  /** In today's text, counted from 1. */
  get line(): number {
    return (this.knownLine ??= new LineIndex(this.code.program.main.file.text).positionOf(this.place.offset).line + 1);
  }

  get functionName(): string | undefined {
    return this.site && nameOf(this.site);
  }

  /** The function with its head, or the whole script. */
  get extent(): Span {
    return this.site?.declaration.span ?? this.body.blocks[0];
  }

  /** Whether the offset is in the paused function, and in none inside it. */
  owns(offset: number): boolean {
    return this.code.sites.siteAt(offset)?.declaration === this.site?.declaration;
  }

  /** Whether no other function can name the variable. */
  isPrivate(name: string): boolean {
    return this.privateNames.has(name);
  }

  /** A debugger lists the locals of a block from its start, with whatever their memory holds. */
  isUnset(name: string): boolean {
    const around = this.body.localsNamed(name).filter((local) => touches(local.scope, this.place.offset));
    const innermost = around.filter(({ scope }) => scope === around.at(-1)?.scope);
    return innermost.length > 0 && innermost.every(({ span }) => span.end > this.span.start);
  }

  /** Whether the name stands for the same variable there as here. */
  sharesName(name: string, offset: number): boolean {
    return this.localAt(name, offset) === this.localAt(name, this.span.start);
  }

  /** The text that may run between a place and the stop. Within a loop that holds both, they are taken to be in the same turn. */
  between(place: Span): Span {
    const crossed = this.body.loops.filter((loop) => isInside(loop, place) !== isInside(loop, this.span));
    const spans = [place, this.span, ...crossed];
    return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
  }

  private localAt(name: string, offset: number): Local | undefined {
    return this.body.localsNamed(name).findLast((local) => local.span.end <= offset && touches(local.scope, offset));
  }

  private findSpan(isMidLine: boolean): Span {
    const { line } = this.place;
    const { pieces, loops, blocks } = this.body;
    const onLine = pieces.filter(({ span }) => span.start < line.end && line.start < span.end);
    const entered = loops.filter(({ start }) => line.start <= start && start < line.end);
    const spans = [...onLine.map(({ span, loop }) => loop ?? span), ...entered];
    if (spans.length === 0) {
      // A closing brace is also reached by a jump, which passes over what follows it.
      const block = blocks.findLast((each) => touches(each, line.start) && each.end <= line.end);
      const jump = block && pieces.find(({ node, span }) => JUMPS.has(node.kind) && encloses(block, span));
      return { start: jump ? jump.span.start : line.start, end: line.start };
    }
    const start = Math.min(...spans.map((span) => span.start));
    const isWhole = spans.length === 1 && entered.length === 0 && encloses(line, spans[0]);
    const isAhead = isWhole && !isMidLine && functionsIn(onLine[0].node).length === 0;
    return { start, end: isAhead ? start : Math.max(...spans.map((span) => span.end)) };
  }
}

function isInside(loop: Span, { start, end }: Span): boolean {
  return loop.start < start && end <= loop.end && start < loop.end;
}

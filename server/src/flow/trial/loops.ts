import type { Span } from '../../language/span';
import type { FunctionDeclaration } from '../../source/host/tree';
import { childrenOf, type HostNode } from '../../source/host/walk';
import type { RecordedLine } from '../interpreter/recorder';

export interface Loop {
  /** Its position among the loops of its function. */
  readonly index: number;
  readonly span: Span;
  readonly body: Span;
  /** The loops around it, outermost first. */
  readonly outer: readonly Loop[];
}

/** By a loop's index, which of its turns to look at. The first, unless it says otherwise. */
export type Turns = ReadonlyMap<number, number>;

export function loopsIn({ body }: FunctionDeclaration): Loop[] {
  const loops: Loop[] = [];
  const visit = (node: HostNode, outer: readonly Loop[]): void => {
    if (node.kind === 'function' || node.kind === 'class') return;
    const isLoop = node.kind === 'loop' || node.kind === 'each';
    const own = isLoop ? [{ index: loops.length, span: node.span, body: node.body.span, outer }] : [];
    loops.push(...own);
    for (const child of childrenOf(node)) visit(child, [...outer, ...own]);
  };
  for (const statement of body?.statements ?? []) visit(statement, []);
  return loops;
}

/** One turn of each loop of a run. A loop that ends sooner than was asked for shows its last turn. */
export class ChosenTurns {
  /** For each loop, how often its body ran within the chosen turns of the loops around it, and the turn shown. */
  readonly byLoop = new Map<Loop, { readonly count: number; readonly turn: number }>();

  constructor(
    private readonly loops: readonly Loop[],
    lines: readonly RecordedLine[],
    wanted: Turns,
  ) {
    for (const loop of loops) {
      const depth = loop.outer.length;
      let count = 0;
      for (const { span, isTaken, iterations } of lines) {
        const isInTurn = isTaken && iterations.length > depth && holds(loop.body, span.start);
        if (isInTurn && this.agree(loop.outer, iterations)) count = Math.max(count, iterations[depth] + 1);
      }
      this.byLoop.set(loop, { count, turn: Math.max(0, Math.min(wanted.get(loop.index) ?? 0, count - 1)) });
    }
  }

  /**
   * Whether something that was recorded at the offset is from the chosen turns. A line that stands for all the turns of
   * a loop which could not be unrolled is from none.
   */
  include(offset: number, iterations: readonly number[]): boolean {
    const around = this.loops.filter(({ span }) => holds(span, offset));
    const bodies = around.filter(({ body }) => holds(body, offset));
    return iterations.length >= bodies.length && this.agree(around.slice(0, iterations.length), iterations);
  }

  private agree(loops: readonly Loop[], iterations: readonly number[]): boolean {
    return loops.every((loop, depth) => this.byLoop.get(loop)?.turn === iterations[depth]);
  }
}

function holds({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset < end;
}

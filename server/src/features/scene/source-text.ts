import type { Analysis } from '../../analysis/analysis';
import type { Span } from '../../language/span';
import { valueOf, walkTrace, type Trace } from '../../language/trace';
import { freeNames } from '../../language/tree';

/** The longest chain of names that is followed back to an expression. */
const MAX_CHAIN = 32;
/** The most expressions that are looked at behind one value. */
const MAX_VISITED = 2000;

/** A document, as far as pictures need it: how things are spelled, and where names got their values. */
export class SourceText {
  constructor(readonly analysis: Analysis) {}

  /** On one line. */
  spelling({ start, end }: Span): string {
    return this.analysis.text.slice(start, end).replace(/\s+/g, ' ');
  }

  /** One step back: a name's definition, the `given` that supplied it, or what a cast converts. */
  behind(trace: Trace): Trace | undefined {
    if (trace.form === 'cast') return trace.operands.length === 1 ? trace.operands[0] : undefined;
    const supplied = trace.fact.status === 'known' && trace.operands.length === 0 ? trace.fact.assumptions : [];
    const span = supplied.find(({ name }) => name === this.spelling(trace.span))?.span;
    return trace.definition?.() ?? (span && this.traceAt(span));
  }

  /** The trace itself, and each step back from it. */
  chain(trace: Trace): Trace[] {
    const chain = [trace];
    for (let next = this.behind(trace); next && chain.length < MAX_CHAIN; next = this.behind(next)) {
      chain.push(next);
    }
    return chain;
  }

  /** Every expression that a value rests on, nearest first, each with the way that led to it. */
  *influences(root: Trace): Generator<Influence> {
    // A Map goes on to the entries that are added while it is being walked.
    const found = new Map<Trace, Influence>([[root, { trace: root }]]);
    const add = (influence: Influence) => {
      if (found.size < MAX_VISITED && !found.has(influence.trace)) found.set(influence.trace, influence);
    };
    for (const { name, span } of root.fact.status === 'known' ? root.fact.assumptions : []) {
      const trace = span && this.traceAt(span);
      if (trace) add({ trace, name });
    }
    for (const influence of found.values()) {
      yield influence;
      this.sourcesOf(influence).forEach(add);
    }
  }

  private sourcesOf(user: Influence): Influence[] {
    const { trace } = user;
    const definition = trace.form === 'cast' ? undefined : this.behind(trace);
    if (definition) return [{ trace: definition, name: this.spelling(trace.span), user }];
    const name = trace.form === 'cast' ? user.name : undefined;
    const operands = trace.operands.map((operand): Influence => ({ trace: operand, user, name }));
    return [...operands, ...this.namesInFunctions(trace)];
  }

  /** A function's body leaves no trace, so the names in it are looked up afresh. */
  private namesInFunctions(trace: Trace): Influence[] {
    const own = valueOf(trace);
    const scope = () => this.analysis.scopeAt(trace.span.start);
    const callee = trace.form === 'call' && trace.label !== undefined ? scope().definitionOf(trace.label) : undefined;
    const formula = own?.kind === 'function' ? own.formula : undefined;
    const used = formula ? freeNames(formula.body).filter(({ name }) => !formula.parameters.includes(name)) : [];
    return [
      ...(callee ? [{ trace: callee }] : []),
      ...used.flatMap(({ name }) => {
        const definition = scope().definitionOf(name);
        return definition ? [{ trace: definition, name }] : [];
      }),
    ];
  }

  private traceAt({ start, end }: Span): Trace | undefined {
    const traces = this.analysis.tracesIn({ start, end }).flatMap((trace) => walkTrace(trace));
    return traces.find(({ span }) => span.start === start && span.end === end);
  }
}

export interface Influence {
  readonly trace: Trace;
  /** The name that it is the definition of. */
  readonly name?: string;
  /** The expression that it is an operand of, or the name that it defines. */
  readonly user?: Influence;
}

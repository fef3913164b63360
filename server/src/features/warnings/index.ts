import type { Analysis } from '../../analysis/analysis';
import type { CodeLine, HostCode } from '../../flow/host-code';
import type { Problem } from '../../language/problem';
import { overlaps, type Span } from '../../language/span';
import { walkTrace, type Trace } from '../../language/trace';
import { suspectAngles, suspectStoredAngles } from './angles';
import { suspectDivisions, suspectNotFinite, usesRemainder } from './arithmetic';
import { fixFor } from './fixes';
import { suspectFlagged } from './flagged';
import { isDoubtfulCall, mayBeEngines } from './guessed-owners';
import { isSilenced } from './silencing';
import { originOf, type Suspicion } from './suspicion';

/** The classic mistakes in the host's code: one problem for one cause, where it arises. */
export function findWarnings(analysis: Analysis, span: Span, disabled: readonly string[]): Problem[] {
  const { code } = analysis;
  if (!code) return [];
  // A cause may stand further up in the function.
  const start = code.functionAt(span.start)?.span.start ?? span.start;
  const explained = new Explained();
  return code
    .linesIn(span, start)
    .flatMap((line) => raisedIn(line, analysis, code))
    .filter(({ suspicion, raisedAt }) => explained.admit(suspicion, raisedAt))
    .filter(({ suspicion: { code, at } }) => overlaps(at.span, span) && !disabled.includes(code))
    .filter(
      ({ suspicion, raisedAt, line }) =>
        !isSilenced(analysis, suspicion.code, [suspicion.at.span, raisedAt.span, line.span]),
    )
    .map(({ suspicion }) => {
      const { code, at, message, hint } = suspicion;
      return { code, span: at.span, message, hint, fix: fixFor(analysis, suspicion) };
    });
}

interface Raised {
  readonly suspicion: Suspicion;
  readonly raisedAt: Trace;
  readonly line: CodeLine;
}

/** Kept by line, since a long function is checked in parts and each part goes over the lines above it again. */
const RAISED = new WeakMap<CodeLine, readonly Raised[]>();

function raisedIn(line: CodeLine, analysis: Analysis, code: HostCode): readonly Raised[] {
  const { text } = analysis;
  const known = RAISED.get(line);
  if (known) return known;
  const raised: Raised[] = [];
  const raise = (suspicions: readonly Suspicion[], raisedAt: Trace) => {
    for (const suspicion of suspicions) raised.push({ suspicion, raisedAt, line });
  };
  for (const trace of walkTrace(line.trace)) {
    // The most specific first.
    raise(
      suspectDivisions(trace).filter(({ at }) => !usesRemainder(at, code, text)),
      trace,
    );
    const suspicions = [suspectFlagged, suspectAngles, suspectNotFinite].flatMap((rule) => rule(trace));
    if (suspicions.length > 0 && !isDoubtfulCall(analysis, trace)) raise(suspicions, trace);
  }
  const stored = suspectStoredAngles(line, code, text);
  const member = line.target?.trace ?? line.trace.operands.at(0);
  if (stored.length > 0 && member && mayBeEngines(analysis, member)) raise(stored, line.trace);
  RAISED.set(line, raised);
  return raised;
}

/** The most expressions that are searched for an earlier mistake. */
const MAX_SEARCHED = 200;

/** Tracks the expressions whose values a reported mistake has spoilt, so that their later uses are not reported too. */
class Explained {
  private readonly places = new Set<string>();

  /** Whether the suspicion, raised at that expression, has a cause of its own. If so, it is noted. */
  admit({ code, at, causes }: Suspicion, raisedAt: Trace): boolean {
    const earlier = code === 'not-finite' ? [raisedAt] : [at, ...causes];
    if (this.places.size > 0 && this.explainsAny(earlier)) return false;
    const spoiled = code === 'integer-division' && raisedAt.form !== 'cast' ? [at] : [originOf(at), raisedAt];
    for (const trace of spoiled) this.places.add(keyOf(trace));
    return true;
  }

  private explainsAny(traces: readonly Trace[]): boolean {
    const queue = [...traces];
    for (const trace of queue) {
      if (this.places.has(keyOf(trace))) return true;
      const definition = trace.definition?.();
      if (queue.length < MAX_SEARCHED) queue.push(...trace.operands, ...(definition ? [definition] : []));
    }
    return false;
  }
}

function keyOf({ span }: Trace): string {
  return `${span.start}-${span.end}`;
}

import type { Analysis } from '../analysis/analysis';
import type { Entry } from '../analysis/entries';
import type { EngineId } from '../conventions/engines';
import type { CodeLine } from '../flow/host-code';
import { display } from '../language/display';
import { toJson } from '../language/display/json';
import type { Known } from '../language/fact';
import type { Problem } from '../language/problem';
import { ownTypeName } from '../language/type-names';
import { problemRecord } from './problems';

/** One line of the output of `eval` or `run`. */
export interface OutputRow {
  readonly offset: number;
  readonly kind: 'comment' | 'code';
  /** What it is the value of, as written. */
  readonly written: string;
  readonly name?: string;
  readonly engine: EngineId;
  readonly known?: Known;
  readonly notes?: readonly string[];
  readonly problem?: Problem;
}

/** Undefined for a comment beside which the editor shows nothing. */
export function rowOfEntry(analysis: Analysis, entry: Entry): OutputRow | undefined {
  const { shown, notes, problem, isExplicit } = analysis.resultOf(entry);
  if (!shown && !(problem && isExplicit)) return undefined;
  const { statement } = entry.parsed;
  const name = statement.kind === 'value' ? statement.name?.name : undefined;
  const { start } = entry.span;
  const { engine } = analysis.conventionAt(start);
  return { offset: start, kind: 'comment', written: entry.text, name, engine, known: shown, notes, problem };
}

export function rowOfLine(analysis: Analysis, { kind, target, trace: { fact } }: CodeLine): OutputRow | undefined {
  if (kind !== 'declaration' || !target || fact.status !== 'known' || toJson(fact.value) === undefined)
    return undefined;
  const { name, span } = target;
  return { offset: span.start, kind: 'code', written: name, name, engine: analysis.engine.id, known: fact };
}

/** The fields of `--json`, which are a public contract. */
export function rowRecord({ kind, name, engine, known, notes, problem }: OutputRow): object {
  const value = known && {
    type: ownTypeName(known.value),
    value: toJson(known.value),
    display: display(known.value),
    engine,
    assumed: known.assumptions.length > 0 ? known.assumptions.map((assumption) => assumption.name) : undefined,
    notes: notes?.length ? notes : undefined,
  };
  return { kind, name, ...value, error: problem && problemRecord(problem) };
}

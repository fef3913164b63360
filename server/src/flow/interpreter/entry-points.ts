import type { Assumption } from '../../language/fact';
import { NOTHING } from '../../language/value';
import type { FunctionEntry } from '../../source/host/symbols/outline';
import type { FunctionDeclaration } from '../../source/host/tree';
import { type AbstractValue, known, placeOf, type Type, unknownOf, withProvenance } from '../values/abstract-value';
import { factOf } from '../values/facts';
import { bindPattern, declareEarly } from './declarations';
import { evaluateAs } from './expressions';
import { type Frame, muted } from './frame';
import { defaultOfParameter } from './overloads';
import { frameOfDefaults } from './parameters';
import { recordLine } from './recorder';
import { execute, executeAll, passTo } from './statements';
import { resolveType } from './types';
import { isPassedByName } from './user-calls';

/** Runs a function for any call of it: a parameter is unknown, or assumed to have its default. */
export function runFunction(outer: Frame, entry: FunctionEntry, supplied: readonly Assumption[] = []): Frame {
  const { declaration } = entry;
  const typeArguments = new Map([
    ...(outer.typeArguments ?? []),
    ...(declaration.typeParameters ?? []).map((name) => [name, undefined] as const),
  ]);
  const vocabulary = outer.run.program.vocabularyOf(outer.container, declaration.span);
  const generic = { ...outer, declaration, typeArguments, vocabulary };
  const frame = { ...generic, resultType: resolveType(generic, declaration.result) };
  const { memory, supplies, stack, paths } = frame.run;
  declaration.parameters.forEach((parameter, position) => {
    const { pattern } = parameter;
    const type = parameter.passing === 'rest' ? undefined : resolveType(frame, parameter.type);
    const isConstant =
      parameter.type?.readOnly === true && parameter.type.indirection !== 'pointer' && frame.rules.family !== 'rust';
    bindPattern(frame, pattern, { held: startOfParameter(frame, entry, position, type), type, isConstant });
    const cell = pattern.kind === 'name' ? frame.scope.own(pattern.name)?.place.cell : undefined;
    if (cell && frame.rules.parametersAlias && isPassedByName(frame, parameter)) memory.markAsAlias(cell);
  });
  for (const assumption of supplied) supplies.give(frame, assumption);
  const start = paths.here();
  if (start) stack.push({ declaration, entry: start });
  runBody(frame, declaration);
  return frame;
}

function startOfParameter(frame: Frame, entry: FunctionEntry, position: number, type: Type | undefined): AbstractValue {
  const { memory } = frame.run;
  const { pattern, span } = entry.declaration.parameters[position];
  // Nothing else can reach what Rust's `&mut` points to.
  if (type?.kind === 'pointer' && frame.rules.family === 'rust') {
    return { kind: 'reference', place: placeOf(memory.store.create(unknownOf(type.target))), isPointer: true };
  }
  const initialiser = defaultOfParameter(entry, position);
  if (!initialiser || pattern.kind !== 'name') return unknownOf(type);
  const isHere = entry.declaration.parameters[position].initialiser !== undefined;
  const { held, trace } = evaluateAs(muted(frameOfDefaults(frame, entry)), initialiser, type);
  if (isHere) recordLine(frame, { kind: 'expression', span, trace });
  const fact = factOf(held, memory);
  if (fact.status !== 'known' || fact.value.kind === 'nothing') return unknownOf(type);
  const provenance = {
    assumptions: [
      {
        name: pattern.name,
        value: fact.value,
        origin: 'default',
        span: isHere ? initialiser.span : undefined,
      } as const,
    ],
  };
  const object = memory.follow(held)?.cell;
  memory.lose(held);
  if (object && !object.initial) {
    object.isSupplied = true;
    memory.store.write(object, withProvenance(object.current, provenance));
  }
  return withProvenance({ ...held, definition: isHere ? trace : undefined }, provenance);
}

/** Runs a body whose parameters are bound, and joins its ways out. Gives whether there is one. */
export function runBody(frame: Frame, { body, bodySpan, span }: FunctionDeclaration): boolean {
  const { paths, memory } = frame.run;
  if (!body) return true;
  executeAll(frame, body.statements, bodySpan?.start ?? span.start, true);
  if (frame.cursor && paths.course) passTo(frame, body.span.end);
  if (paths.course) memory.store.write(frame.result, known(NOTHING));
  return paths.resume(paths.leave(), ...frame.returns);
}

/** Runs the top level of a script. Its functions and classes are known by the outline. */
export function runScript(frame: Frame): void {
  const { items, text } = frame.container.outline.file;
  declareEarly(frame, items, false);
  passTo(frame, 0);
  for (const statement of items) {
    if (!frame.run.paths.course) return;
    const isDeclaration = ['function', 'class', 'enum', 'namespace', 'alias'].includes(statement.kind);
    frame.run.statementStart = frame.run.budget.spent;
    if (!isDeclaration) execute(frame, statement);
  }
  passTo(frame, text.length);
}

import { type Assumption, NONE } from '../../language/fact';
import type { FunctionEntry } from '../../source/host/symbols/entries';
import type { FunctionDeclaration } from '../../source/host/tree';
import { isExecutable } from '../../source/host/walk';
import { type AbstractValue, NULL, reference, unknown } from '../values/abstract-value';
import { changed, withProvenance } from '../values/derive';
import { flatten } from '../values/facts';
import { assuming } from '../values/provenance';
import { isNull } from '../values/queries';
import type { Type } from '../values/types';
import { bindPattern, cellsBoundBy, isConstantType } from './declarations';
import { evaluateAs } from './expressions';
import { copyFrame, type Frame, topFrame, unrecorded } from './frame';
import { defaultOfParameter } from './overloads';
import { frameOfDefaults, isPassedByName } from './parameters';
import type { Run } from './run';
import { execute, executeAll, passTo } from './statements';
import { resolveType } from './types';

/** Runs a function for any call of it: a parameter is unknown, or assumed to have its default. */
export function runFunction(
  run: Run,
  entry: FunctionEntry,
  details: Partial<Frame> = {},
  supplied: readonly Assumption[] = NONE,
): Frame {
  const { declaration } = entry;
  const frame = copyFrame(topFrame(run, { ...details, declaration }));
  const { rules } = frame;
  const open = (declaration.typeParameters ?? NONE).map((name) => [name, undefined] as const);
  if (open.length > 0) frame.typeArguments = new Map([...(frame.typeArguments ?? []), ...open]);
  frame.resultType = resolveType(frame, declaration.result);
  declaration.parameters.forEach((parameter, position) => {
    const { pattern } = parameter;
    const type = parameter.passing === 'rest' ? undefined : resolveType(frame, parameter.type);
    const kind = isConstantType(rules, parameter.type) ? 'constant' : 'plain';
    bindPattern(frame, pattern, anyArgument(frame, entry, position, type), type, kind);
    if (rules.referencesAreNames && isPassedByName(rules, parameter))
      for (const cell of cellsBoundBy(frame, pattern)) run.memory.markAsAlias(cell);
  });
  for (const assumption of supplied) run.supplied.give(frame, assumption);
  const start = run.paths.save();
  if (start) run.stack.push({ declaration, entry: start });
  runBody(frame, declaration);
  return frame;
}

function anyArgument(frame: Frame, entry: FunctionEntry, position: number, type: Type | undefined): AbstractValue {
  const { memory } = frame.run;
  const { pattern, span, initialiser: own } = entry.declaration.parameters[position];
  // Nothing else can reach the target of a borrow.
  if (type?.kind === 'pointer' && frame.rules.pointers === 'borrowed')
    return reference(memory.variable(unknown(type.target)), true);
  const initialiser = defaultOfParameter(entry, position);
  if (!initialiser || pattern.kind !== 'name') return unknown(type);
  const operand = evaluateAs(unrecorded(frameOfDefaults(frame, entry)), initialiser, type);
  // A default in the prototype may stand in another file.
  if (own) frame.recorder?.add(frame, 'expression', span, operand);
  const flat = flatten(operand.value, memory);
  if (flat.kind !== 'known' || isNull(flat)) return unknown(type);
  const provenance = assuming({ name: pattern.name, value: flat.concrete, origin: 'default', span: own?.span });
  const object = memory.follow(operand.value)?.cell;
  memory.escape(operand.value);
  if (object && !object.initial) {
    object.isSupplied = true;
    memory.store.write(object, withProvenance(object.current, provenance));
  }
  return withProvenance(changed(operand.value, { definition: own && operand }), provenance);
}

/** Runs a body whose parameters are bound, and joins the paths that return. Returns whether there is any. */
export function runBody(frame: Frame, { body, bodySpan, span }: FunctionDeclaration): boolean {
  const { paths, memory } = frame.run;
  if (!body) return true;
  executeAll(frame, body.statements, bodySpan?.start ?? span.start, true);
  if (frame.cursor && paths.current) passTo(frame, body.span.end);
  if (paths.current) memory.store.write(frame.result, NULL);
  return paths.joinWith(frame.returns);
}

/** Runs the top level of a script. Its functions and classes are known from the outline. */
export function runScript(frame: Frame): void {
  const { run } = frame;
  passTo(frame, 0);
  for (const statement of frame.resolver.container.outline.file.items) {
    if (!run.paths.current) return;
    run.statementStart = run.budget.spent;
    if (isExecutable(statement)) execute(frame, statement);
  }
  passTo(frame, Infinity);
}

import { NONE } from '../../language/fact';
import { initialiserOf } from '../../source/host/symbols/entries';
import { type Container, originalOf } from '../../source/host/symbols/outline';
import { reference, struct, type StructValue, unknown } from '../values/abstract-value';
import { changed } from '../values/derive';
import { evaluated, type Evaluated } from '../values/evaluated';
import { FLOW_LIMITS } from '../values/limits';
import { storedAt } from '../values/storage';
import { addressAt } from '../values/store';
import { defaultOf, type DefaultState } from './construct';
import { isDefaulted } from './constructors';
import { allocateIfShared, convert, decay } from './convert';
import { evaluateAs } from './expressions';
import { type Frame, frameIn } from './frame';
import type { Operand } from './operand';
import { declaredTypeOf, isSharedClass } from './types';
import { callUserFunction } from './user-calls';

/** An object before its constructor has run. Undefined if the class has a base or a member that we cannot account for. */
export function blankObject(
  frame: Frame,
  container: Container,
  state: DefaultState,
  runsInitialisers: boolean,
): StructValue | undefined {
  const { run } = frame;
  const fields =
    run.stack.length < FLOW_LIMITS.callDepth && run.isThorough
      ? run.program.resolverFor(container).fields()
      : undefined;
  if (!fields) return undefined;
  const { cell } = run.memory.variable(struct(new Map(), container));
  const self = evaluated(reference(addressAt(cell), true));
  for (const { entry, isUnreliable } of fields) {
    const home = frameIn(run, entry.container);
    home.isCalled = true;
    home.self = self;
    const [type, initialiser] = [declaredTypeOf(frame, entry), runsInitialisers ? initialiserOf(entry) : undefined];
    const value = run.budget.descend(() =>
      initialiser ? evaluateAs(home, initialiser, type).value : defaultOf(home, type, state),
    );
    run.memory.write(addressAt(cell, false, [entry.name.name]), isUnreliable ? unknown(type) : value);
  }
  return cell.current.kind === 'struct' ? cell.current : undefined;
}

/** A new object of the user's own class, made by its constructor or field by field. */
export function instantiate(
  frame: Frame,
  home: Container,
  args: readonly Operand[],
  state: DefaultState = 'zeroed',
): Evaluated | undefined {
  const { memory, program } = frame.run;
  const { sharesObjects } = frame.rules;
  const container = originalOf(home);
  if (!sharesObjects && args.length === 1 && args[0].value.kind === 'struct' && args[0].value.container === container)
    return evaluated(args[0].value);
  const functions = program.names.nearestConstructors(container);
  const isPlain = args.length === 0 && functions.some(isDefaulted);
  const hasBase = program.names.ancestryOf(container).classes.length > 0;
  const leavesFieldsUnset = functions.length > 0 && !isPlain && !sharesObjects;
  const blank = blankObject(frame, container, leavesFieldsUnset ? 'declared' : state, true);
  if (!blank) return undefined;
  // A C# struct can be made without arguments, whatever constructors it declares.
  const isImplicit =
    args.length === 0 &&
    sharesObjects &&
    !isSharedClass(container) &&
    functions.every(({ declaration }) => declaration.parameters.length > 0);
  if (functions.length === 0 || (isPlain && !hasBase) || isImplicit) {
    const declared = program.resolverFor(container).fields() ?? NONE;
    if (args.length > declared.length || (args.length > 0 && (sharesObjects || hasBase))) return undefined;
    const fields = new Map(blank.fields);
    args.forEach((argument, position) => {
      const { entry } = declared[position];
      fields.set(entry.name.name, convert(frame, decay(frame, argument), declaredTypeOf(frame, entry)));
    });
    return evaluated(allocateIfShared(frame, changed(blank, { fields })));
  }
  const object = isSharedClass(container) ? memory.allocate(blank) : undefined;
  const address = object?.address ?? memory.variable(blank);
  const self = object ? evaluated(object) : evaluated(blank, storedAt(address));
  return callUserFunction(frame, { functions, self, args }) && evaluated(object ?? memory.read(address));
}

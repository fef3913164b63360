import { eulerFormOf } from '../../conventions/euler-forms';
import type { Role, Slot } from '../../engines/spelling';
import type { EngineOverload } from '../../engines/toolkit/functions';
import type { HostType } from '../../language/host-type';
import type { HostExpression } from '../../source/host/tree';
import type { Expectation } from './destination';
import { lookUp } from './file-spelling';
import { dottedPathOf, lastNameOf, type SyntaxPath } from './syntax-path';

/** What a variable or member takes: by its type and its setter where those are known, and else by the engine's names. */
export function expectationOfTarget(path: SyntaxPath, target: HostExpression): Expectation {
  const [name, key] = [lastNameOf(target), dottedPathOf(target)];
  const owner = target.kind === 'member' ? path.traceOf(target.target)?.type : undefined;
  const setter: EngineOverload | undefined = owner?.property(name)?.set?.overloads.at(0);
  const parameter = setter?.parameters.at(1);
  const taker = key.replace(/\.[xyz]$|\[\d\]$/, '').replace(/^\./, '');
  const isOwn = path.isOwn(taker);
  const slot = isOwn ? undefined : lookUp(path.spelling?.members, name);
  const unit = parameter?.unit ?? slot?.unit ?? (isOwn ? undefined : path.vocabulary.likelyAngleUnit(key));
  const type = parameter?.type ?? path.traceOf(target)?.type;
  const expectation = expectationOfSlot(
    path,
    { types: '', ...slot, role: slot?.role ?? roleOfName(name), unit },
    taker,
  );
  return type ? { ...expectation, types: [type] } : expectation;
}

/** `taker` is the member or function that has the slot. */
export function expectationOfSlot(path: SyntaxPath, slot: Slot, taker: string): Expectation {
  const { role, unit } = slot;
  return {
    types: typesOfSlot(path, slot),
    role,
    angle: unit && { unit, taker },
    eulerForm: role === 'angles' && unit ? { ...eulerFormOf(path.vocabulary.convention), unit } : undefined,
  };
}

export function typesOfSlot({ engineNames }: SyntaxPath, slot: Slot | undefined): HostType[] | undefined {
  const types = slot?.types.split(' ').flatMap((name) => engineNames.findType(name) ?? []);
  return types?.length ? types : undefined;
}

/** A variable of the user's own is taken for a scale by its name, since nothing else tells a scale from a position. */
export function roleOfName(name: string): Role | undefined {
  return /scale(?:3d)?$/i.test(name) ? 'scale' : undefined;
}

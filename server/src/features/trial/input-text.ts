import { Analysis } from '../../analysis/analysis';
import { describeUnknown } from '../../analysis/result';
import { sheetSnapshot } from '../../analysis/sheet';
import { isInteger } from '../../engines/toolkit/formats';
import { hostNumber } from '../../flow/values/abstract-value';
import { tryCall } from '../../language/call';
import { asQuat } from '../../language/data-types';
import type { Evaluation } from '../../language/evaluation';
import { typeName } from '../../language/type-names';
import { quatValue, vectorValue, type Value } from '../../language/value';
import { toVec3 } from '../../math/vector';
import { DEFAULT_SETTINGS } from '../../protocol/settings';

export type InputReading =
  | { readonly value: Value }
  | {
      readonly value?: undefined;
      readonly problem: string;
      /** The value, where only its type is wrong. */ readonly unfitted?: Value;
    };

/** Reads the user's text for an input as a value of the same type as its start. The code's own names play no part. */
export function readInput(host: Analysis, text: string, start: Value | undefined): InputReading {
  const sheet = new Analysis(sheetSnapshot(text, { ...DEFAULT_SETTINGS, engine: host.engine.id }));
  const entry = sheet.entries.count === 1 ? sheet.entries.all[0] : undefined;
  const fact =
    entry?.parsed.statement.kind === 'value' || entry?.parsed.problem ? sheet.resultOf(entry).facts[0] : undefined;
  if (!fact) return { problem: 'Write one value, such as 2.5 or (1, 0, 0).' };
  if (fact.status !== 'known') {
    return { problem: fact.status === 'failed' ? fact.problem.message : describeUnknown(fact) };
  }
  if (!start) return { value: fact.value };
  if (isWhole(host, start) && fact.value.kind === 'number' && !Number.isInteger(fact.value.value)) {
    return { problem: 'It needs a whole number.' };
  }
  const value = fitted(fact.value, start, sheet.evaluationAt(0));
  return value
    ? { value }
    : { problem: `Its type is ${typeName(start)}, and this is ${typeName(fact.value)}.`, unfitted: fact.value };
}

/** A variable of a dynamic language takes a fraction though it starts as an integer. */
export function isWhole({ code }: Analysis, start: Value): boolean {
  const isInt = start.kind === 'number' && start.format !== undefined && isInteger(start.format);
  return isInt && code?.program.rules.typesConvert === true;
}

function fitted(value: Value, start: Value, evaluation: Evaluation): Value | undefined {
  if (start.kind === 'number') {
    if (value.kind !== 'number') return undefined;
    const outgrows = start.format !== undefined && isInteger(start.format) && !Number.isInteger(value.value);
    return hostNumber(value.value, outgrows ? 'f64' : start.format);
  }
  // Angles keep the order that the code gave them.
  if (start.kind === 'euler' && value.kind === 'vector' && value.value.length === 3 && !value.angle) {
    return { ...start, value: toVec3(value.value) };
  }
  if (start.kind === 'list' && value.kind === 'list' && !start.type && start.value.length > 0) {
    const items = value.value.map((item) => fitted(item, start.value[0], evaluation));
    return items.every((item) => item !== undefined) ? { ...start, value: items } : undefined;
  }
  if (!start.type) return value.kind === start.kind ? value : undefined;
  // A lone number would be spread over all the components, and cannot be what was meant.
  if (value.kind === 'number') return undefined;
  const rotation = value.kind === 'euler' && value.type !== start.type ? asQuat(value) : undefined;
  const converted = start.type.convert(rotation ? quatValue(rotation) : value, evaluation);
  return converted && (placedLike(converted, start, evaluation) ?? converted);
}

/** An object that holds more than its pose, as a three.js camera holds its field of view, is moved and keeps the rest. */
function placedLike(pose: Value, start: Value, evaluation: Evaluation): Value | undefined {
  const { type } = start;
  const update = type?.method('updateMatrixWorld');
  if (pose.kind !== 'transform' || !type || !update) return undefined;
  const { translation, rotation, scale } = pose.value;
  const parts = { position: vectorValue(translation), quaternion: quatValue(rotation), scale: vectorValue(scale) };
  const moved = Object.entries(parts).reduce<Value | undefined>((object, [name, part]) => {
    const set = type.property(name)?.set;
    return object && set && tryCall(set, [object, part], evaluation)?.value;
  }, start);
  return moved && tryCall(update, [moved], evaluation)?.writes?.get(0);
}

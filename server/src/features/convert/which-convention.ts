import { CONVENTIONS } from '../../conventions/engines';
import { callFunction } from '../../language/call';
import { formatDegrees } from '../../language/display/numbers';
import { Evaluation } from '../../language/evaluation';
import { fullMessage, Refusal } from '../../language/problem';
import { vectorValue, type Value } from '../../language/value';
import { LIBRARY_FUNCTIONS } from '../../library';
import type { ConventionMatch, ConventionParams, ConventionResult } from '../../protocol/convert';
import { eulerFormIn } from '../../source/pasted';
import { conventionOf, FRAME_IDS, titleOf } from './frames';
import { readText } from './read-text';

/** The conventions under which three angles and a quaternion are one rotation, with the engines that use each. */
export function whichConvention({ angles, quaternion }: ConventionParams): ConventionResult {
  try {
    const args = [numbersOf(angles, 3, 'angles'), numbersOf(quaternion, 4, 'quaternion')];
    const whichEuler = LIBRARY_FUNCTIONS.get('whichEuler');
    const call = whichEuler && callFunction(whichEuler, args, new Evaluation(CONVENTIONS.generic));
    const records = call?.value.kind === 'list' ? call.value.value : [];
    return { matches: records.map(toMatch), note: call?.notes?.join(' ') };
  } catch (error) {
    if (error instanceof Refusal) return { reason: fullMessage(error) };
    throw error;
  }
}

/** The numbers in the order written, unless they have names. */
function numbersOf(text: string, count: number, what: string): Value {
  const values = readText(text, { as: count === 3 ? 'direction' : 'xyzw' }).flatMap(({ value }): Value[] => {
    if (value.kind === 'vector' && value.value.length === count) return [value];
    return (value.kind === 'euler' || value.kind === 'quat') && value.value.length === count
      ? [vectorValue(value.value)]
      : [];
  });
  if (values.length !== 1)
    throw new Refusal('unreadable', `The ${what} must be ${count === 3 ? 'three' : 'four'} numbers.`);
  return values[0];
}

/** Shaders have no Euler angles, and glTF stores none. */
const FRAMES_WITH_ANGLES = FRAME_IDS.filter((frame) => !/^(?:generic|glsl|hlsl|gltf)/.test(frame));

function toMatch(record: Value): ConventionMatch {
  const fields = record.kind === 'record' ? record.value : new Map<string, Value>();
  const [unit, order, angles, components] = ['unit', 'order', 'angles', 'components'].map((name) => {
    const field = fields.get(name);
    return field?.kind === 'string' ? field.value : '';
  });
  const error = fields.get('error');
  const isRotator = angles.startsWith('Pitch');
  const users = FRAMES_WITH_ANGLES.filter(
    (frame) => eulerFormIn(frame).order === order && conventionOf(frame).hasRotators === isRotator,
  );
  const engines = users.map((frame) => {
    const [ownUnit, ownOrder] = [eulerFormIn(frame).unit, conventionOf(frame).quaternionOrder];
    const differences = [...(ownUnit === unit ? [] : [ownUnit]), ...(ownOrder === components ? [] : [ownOrder])];
    return {
      text: titleOf(frame) + (differences.length > 0 ? ` (but its code uses ${differences.join(' and ')})` : ''),
      differences,
    };
  });
  const offBy = error?.kind === 'number' && error.value > 1e-4 ? `, off by ${formatDegrees(error.value, 2)}` : '';
  return {
    title: `Intrinsic ${order}, (${angles}) in ${unit}`,
    components: `quaternion as ${Array.from(components).join(', ')}${offBy}`,
    engines:
      engines
        .sort((a, b) => a.differences.length - b.differences.length)
        .map(({ text }) => text)
        .join(', ') || "No engine's default order",
  };
}

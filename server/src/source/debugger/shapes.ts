import { CONVENTIONS, type EngineId } from '../../conventions/engines';
import { ROTATOR_FORM, xyzForm } from '../../conventions/euler-forms';
import { engineOf } from '../../engines';
import { asQuat } from '../../language/data-types';
import { quatValue, vectorValue, type Value } from '../../language/value';
import type { Quat } from '../../math/quaternion';
import { toVec3, type Vector } from '../../math/vector';
import { orderNamed } from '../pasted/components';
import { formsOf } from '../pasted/forms';
import { eulerValue } from '../pasted/reading';
import { numbersOf, type Fields } from './fields';
import { readMatrix } from './matrices';
import { numberOf } from './scalars';

/** The value of three.js's `WebGPUCoordinateSystem`. */
const WEBGPU = 2001;

/** The math value that some members make up. They are read by name, since constructors and memory differ in order. */
export async function readShape(fields: Fields): Promise<Value | undefined> {
  return (
    (await readCamera(fields)) ?? (await readTransform(fields)) ?? (await readMatrix(fields)) ?? readSmallValue(fields)
  );
}

/** A camera of three.js, as its last `updateMatrixWorld` and `updateProjectionMatrix` left it. */
async function readCamera(fields: Fields): Promise<Value | undefined> {
  const nodes = fields.pick('matrixworldinverse projectionmatrix');
  if (!nodes) return undefined;
  const view = await readMatrix(await fields.open(nodes[0]));
  const projection = await readMatrix(await fields.open(nodes[1]));
  if (view?.kind !== 'matrix' || projection?.kind !== 'matrix') return undefined;
  const isReversed = fields.pick('reverseddepth')?.[0].value === 'true';
  const isWebGpu = fields.pick('coordinatesystem')?.map(numberOf)[0] === WEBGPU;
  const clipDepth = isWebGpu || isReversed ? 'zeroToOne' : 'minusOneToOne';
  return {
    kind: 'camera',
    value: { view: view.value, projection: projection.value, clipDepth, reversedZ: isReversed },
  };
}

async function readTransform(fields: Fields): Promise<Value | undefined> {
  const nodes = fields.pick(
    'position quaternion scale',
    'translation rotation scale3d',
    'translation rotation scale',
    'position rotation lossyscale',
    'position rotation scale',
  );
  if (!nodes?.every(({ variablesReference }) => variablesReference > 0)) return undefined;
  const [translation, scale] = (await fields.lists([nodes[0], nodes[2]])) ?? [[], []];
  if (translation.length < 3 || scale.length < 3) return undefined;
  const turn = await fields.open(nodes[1]);
  const lanes = quaternionIn(fields.type.engine) === 'lanes' ? await turn.numbers() : undefined;
  const part = lanes?.length === 4 ? quatValue(toQuat(lanes)) : await readSmallValue(turn);
  const rotation = part && part.kind !== 'vector' ? asQuat(part) : undefined;
  if (!rotation) return undefined;
  return { kind: 'transform', value: { translation: toVec3(translation), rotation, scale: toVec3(scale) } };
}

async function readSmallValue(fields: Fields): Promise<Value | undefined> {
  if (fields.type.kind === 'euler' || fields.members.has('_order')) return readEuler(fields);
  if (fields.type.kind === 'quat' || fields.pick('isquaternion')) return readQuaternion(fields);
  if (fields.type.kind !== 'color') return readVector(fields);
  const channels = fields.pick('r g b a', 'r g b');
  const numbers = channels && numbersOf(channels);
  // In a library that we do not know, they may count to 255.
  return numbers && fields.engine !== 'generic' ? { ...vectorValue(numbers), role: 'color' } : undefined;
}

function readEuler(fields: Fields): Value | undefined {
  const rotator = fields.pick('pitch yaw roll');
  const nodes = rotator ?? fields.pick('x y z order');
  const angles = nodes && numbersOf(nodes.slice(0, 3));
  if (!angles) return undefined;
  if (rotator) return CONVENTIONS[fields.engine].hasRotators ? eulerValue(toVec3(angles), ROTATOR_FORM) : undefined;
  // A private `_order` is named as its factors are multiplied. Of any other, only the engine can say.
  const isApplied = formsOf(fields.engine).notations?.includes('order as applied');
  if (!isApplied && !fields.members.has('_order')) return undefined;
  const order = orderNamed(nodes[3].value.replace(/[^XYZ]/g, ''), fields.engine);
  return order && eulerValue(toVec3(angles), xyzForm(order, 'radians'));
}

async function readQuaternion(fields: Fields): Promise<Value | undefined> {
  // Only the engine says which lane is w.
  const hasOrder = fields.pick('x y z w') !== undefined || quaternionIn(fields.type.engine) === 'lanes';
  const holder = quaternionIn(fields.engine);
  const wrapped = typeof holder === 'object' ? fields.pick(holder.member) : undefined;
  const numbers = hasOrder ? await fields.numbers() : wrapped && (await fields.lists(wrapped))?.[0];
  return numbers?.length === 4 ? quatValue(toQuat(numbers)) : undefined;
}

async function readVector(fields: Fields): Promise<Value | undefined> {
  const { kind, size, name } = fields.type;
  // An enemy with x, y and health is no vector, and neither is a rectangle or a plane.
  const isBare = fields.keys.every((key) => /^([xyzw]|isvector.|\[\[.*)$/.test(key)) && !/plane|rect/i.test(name);
  if (kind !== 'vector' && kind !== 'lanes' && !isBare) return undefined;
  const numbers = await fields.numbers();
  if (!numbers || numbers.length < (size ?? 2) || numbers.length > 4) return undefined;
  return vectorValue(numbers.slice(0, size));
}

const quaternionIn = (engine: EngineId = 'generic') => engineOf(engine)?.debugged?.quaternion;
const toQuat = ([x, y, z, w]: Vector): Quat => [x, y, z, w];

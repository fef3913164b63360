import type { FrameId } from '../../conventions/frames';
import { asQuat } from '../../language/data-types';
import { joinSpans } from '../../language/span';
import { NO_ROTATION } from '../../math/quaternion';
import type { Transform } from '../../math/transform';
import { toVec3, tryNormalize, type Vector } from '../../math/vector';
import { frameIn, type Context, type Candidate, type TransformPart } from './context';
import { formsOf, frameUsing, frameWhere, SOURCES } from './forms';
import { readAxes, readMatrix } from './matrices';
import type { Meaning } from './reading';

/** A transform whose missing parts are the identity's. The label names those that were given. */
export function transformMeaning(parts: Partial<Transform>, frame?: FrameId): Meaning {
  const { translation = [0, 0, 0], rotation = NO_ROTATION, scale = [1, 1, 1] } = parts;
  const named = (['translation', 'rotation', 'scale'] as const).filter((name) => parts[name]);
  return {
    // A logged quaternion is rounded. It is normalised so that its length does not act as a scale.
    value: { kind: 'transform', value: { translation, rotation: tryNormalize(rotation) ?? rotation, scale } },
    label: named.length === 3 ? 'transform' : `transform (${named.join(' and ')} alone)`,
    frame,
  };
}

/** Joins the values of one bracket that are the axes of a matrix, or the parts of a transform. */
export function assemble(finds: readonly Candidate[], context: Context): readonly Candidate[] {
  if (finds.length < 2) return finds;
  const whole = (parts: readonly Candidate[], meanings: readonly Meaning[]): Candidate => ({
    span: joinSpans(parts[0].span, parts[parts.length - 1].span),
    meanings,
    key: '',
  });
  const matrix = readColumns(finds, context);
  if (matrix.length > 0) return [whole(finds, matrix)];
  const parts = finds.filter(({ part }) => part);
  const transforms = readParts(parts, context);
  if (transforms.length > 0) return [whole(parts, transforms), ...finds.filter(({ part }) => !part)];
  const trusted = trustedRotations(finds);
  return finds.filter((find) => find.part !== 'rotation' || trusted.includes(find));
}

/** The numbers in their written order, even where four of them were read as a quaternion. */
function numbersIn({ meanings }: Candidate): Vector | undefined {
  const values = meanings.map(({ value }) => value);
  return (values.find((value) => value.kind === 'vector') ?? values.find((value) => value.kind === 'quat'))?.value;
}

function readColumns(finds: readonly Candidate[], context: Context): Meaning[] {
  const keys = finds.map(({ key }) => key).join(' ');
  const isArray = keys.trim() === '' && /\bvalue =\s*$/.test(context.before);
  if (!isArray && !SOURCES.some((forms) => forms.columns?.test(keys))) return [];
  const frame = isArray ? frameUsing('unions') : frameWhere((forms) => forms.columns?.test(keys));
  const columns = finds.map(numbersIn);
  if (!columns.every((column): column is Vector => column?.length === columns[0]?.length && !!column)) return [];
  if (keys.endsWith('O')) return readAxes(columns, context, frame);
  return columns[0].length === columns.length ? readMatrix(columns, 'columns', context, frame) : [];
}

/** Where a quaternion comes with its Euler angles, as Unity and ROS give them, only the quaternion counts. */
function trustedRotations(finds: readonly Candidate[]): readonly Candidate[] {
  const rotations = finds.filter(({ part }) => part === 'rotation');
  const [first] = rotations;
  const isRestated = ({ meanings }: Candidate) => meanings.every(({ value }) => value.kind === 'euler');
  const quaternions = rotations.filter(({ meanings }) => meanings.every(({ value }) => value.kind === 'quat'));
  const restated = rotations.filter(isRestated);
  const frame = rotations.length > 0 ? first.meanings[0].frame : undefined;
  const restates = frame === 'ros' || formsOf(frame).keys?.some(([, holds]) => holds === 'angles');
  if (!restates || quaternions.length + restated.length < rotations.length) return rotations;
  // ROS gives its angles twice, in radians and in degrees.
  if (
    frame === 'ros' &&
    quaternions.length === 0 &&
    /radians.*degrees/.test(restated.map(({ meanings }) => meanings[0].label).join())
  )
    return restated.length === 2 ? [first] : rotations;
  return quaternions.length === 1 ? quaternions : rotations;
}

function readParts(finds: readonly Candidate[], context: Context): Meaning[] {
  const named = (name: TransformPart) => finds.filter(({ part }) => part === name);
  const [positions, rotations, scales] = [named('position'), trustedRotations(finds), named('scale')];
  const counts = [positions, rotations, scales].map(({ length }) => length);
  if (counts.some((count) => count > 1) || counts.filter(Boolean).length < 2) return [];

  const vectors = [...positions, ...scales].map(numbersIn);
  if (vectors.some((vector) => vector?.length !== 3)) return [];
  const vectorOf = (found: readonly Candidate[]) => found.map((find) => toVec3(numbersIn(find) ?? [])).at(0);
  const [translation, scale] = [vectorOf(positions), vectorOf(scales)];
  const frame = finds.map(({ meanings }) => meanings[0].frame).find(Boolean);
  if (rotations.length === 0) return [transformMeaning({ translation, scale }, frameIn(context, frame))];

  const turns = rotations[0].meanings.filter(({ value }) => asQuat(value));
  return turns.map((turn) => {
    const meaning = transformMeaning({ translation, rotation: asQuat(turn.value), scale }, turn.frame ?? frame);
    return rotations[0].meanings.length > 1 ? { ...meaning, label: `${meaning.label}, with ${turn.label}` } : meaning;
  });
}

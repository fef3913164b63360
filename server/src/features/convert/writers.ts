import { isEngineId, type Convention } from '../../conventions/engines';
import { eulerFormOf, xyzForm, type EulerForm } from '../../conventions/euler-forms';
import type { FrameId } from '../../conventions/frames';
import { engineOf, penFor, type Pen, type Spelling, type Vocabulary } from '../../engines';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import { transpose, resizeMatrix } from '../../math/matrix';
import { toDegrees } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { eulerFormIn } from '../../source/pasted';
import { evaluatorFor, type Evaluate } from './evaluate-code';
import { conventionOf } from './frames';
import { tidyNumber } from './tidy';

/** One way of writing values: an engine's code, the expression language, or a file format. */
export interface Writer {
  readonly notation: 'code' | 'expression' | 'data';
  readonly frame: FrameId;
  readonly convention: Convention;
  /** How the angles that `spelling.euler` takes are laid out. */
  readonly eulerForm: EulerForm;
  readonly spelling: Spelling;
  readonly pen: Pen;
  /** Reads code back, among the names that its file can reach. */
  readonly evaluate?: Evaluate;
  /** The text of its file, in a language where even a module's own name must be imported. */
  readonly moduleText?: string;
}

/** The frame's own notation. */
export function writerFor(frame: FrameId): Writer {
  if (isEngineId(frame)) return codeWriter(vocabularyFor(frame)) ?? expressionWriter(conventionOf(frame));
  const spelling = frame === 'ros' ? ROS_SPELLING : GLTF_SPELLING;
  const pen = penFor(spelling.numbers, tidyNumber);
  return { notation: 'data', frame, convention: conventionOf(frame), eulerForm: eulerFormIn(frame), spelling, pen };
}

/** Nothing where there is no engine. */
export function codeWriter(vocabulary: Vocabulary): Writer | undefined {
  const { convention } = vocabulary;
  const spelling = engineOf(convention.engine)?.spelling;
  if (!spelling) return undefined;
  const [pen, eulerForm] = [penFor(spelling.numbers, tidyNumber, vocabulary), eulerFormOf(convention)];
  return {
    notation: 'code',
    frame: convention.engine,
    convention,
    eulerForm,
    spelling,
    pen,
    evaluate: evaluatorFor(vocabulary),
  };
}

export function expressionWriter(convention: Convention): Writer {
  const spelling = EXPRESSION_SPELLING;
  const [pen, eulerForm] = [penFor(spelling.numbers, tidyNumber), xyzForm(convention.eulerOrder, 'radians')];
  return { notation: 'expression', frame: convention.engine, convention, eulerForm, spelling, pen };
}

export function spellDegrees(radians: number): string {
  return radians === 0 ? '0' : `${tidyNumber(toDegrees(radians))}deg`;
}

const PLAIN_NUMBERS = { point: '', suffix: '' };
const tuple = (components: Vector, pen: Pen) => `(${pen.numbers(components)})`;

const EXPRESSION_SPELLING: Spelling = {
  numbers: { ...PLAIN_NUMBERS, pi: () => 'pi' },
  vector: tuple,
  quaternion: (quat, pen) => `quat${tuple(quat, pen)}`,
  // The order is always written, so that the text keeps its meaning under another engine.
  euler: (angles, order) => `euler(${angles.map(spellDegrees).join(', ')}, "${order}")`,
  axisAngle: (axis, radians, pen) => `axisAngle(${tuple(axis, pen)}, ${spellDegrees(radians)})`,
  matrix: (matrix, pen) => `rows(${matrix.map((row) => tuple(row, pen)).join(', ')})`,
  transform: ({ translation, rotation, scale }, pen) =>
    `trs(${tuple(translation, pen)}, quat${tuple(rotation, pen)}, ${tuple(scale, pen)})`,
  lookRotation: (forward, up, pen) => `lookRotation(${tuple(forward, pen)}, ${tuple(up, pen)})`,
};

const array = (components: Vector, pen: Pen) => `[${pen.numbers(components)}]`;

const GLTF_SPELLING: Spelling = {
  numbers: PLAIN_NUMBERS,
  vector: array,
  quaternion: (quat, pen) => `"rotation": ${array(quat, pen)}`,
  matrix: (matrix, pen) => `"matrix": ${array(transpose(resizeMatrix(matrix, 4)).flat(), pen)}`,
  transform: ({ translation, rotation, scale }, pen) =>
    `"translation": ${array(translation, pen)}, "rotation": ${array(rotation, pen)}, "scale": ${array(scale, pen)}`,
};

const message = (components: Vector, pen: Pen, names: ArrayLike<string> = 'xyzw') =>
  `{${components.map((component, axis) => `${names[axis]}: ${pen.number(component)}`).join(', ')}}`;

const ROS_SPELLING: Spelling = {
  numbers: { point: '.0', suffix: '' },
  vector: message,
  quaternion: message,
  euler: (angles, order, pen) => (order === 'ZYX' ? message(angles, pen, ['roll', 'pitch', 'yaw']) : undefined),
  matrix: (matrix, pen) => `[${matrix.map((row) => array(row, pen)).join(', ')}]`,
  transform({ translation, rotation, scale }, pen) {
    // A ROS transform has no scale, but one that is there must not vanish.
    const scaled = scale.every((factor) => tidyNumber(factor) === '1') ? '' : `, scale: ${message(scale, pen)}`;
    return `{translation: ${message(translation, pen)}, rotation: ${message(rotation, pen)}${scaled}}`;
  },
};

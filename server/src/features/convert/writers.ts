import type { Analysis } from '../../analysis/analysis';
import { isEngineId, type Convention } from '../../conventions/engines';
import { eulerFormOf, xyzForm, type EulerForm } from '../../conventions/euler-forms';
import type { FrameId } from '../../conventions/frames';
import { hostOf, penFor, type Pen, type Spelling, type Vocabulary } from '../../engines';
import { PLAIN_NUMBERS } from '../../engines/number-style';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import { transpose, resizeMatrix } from '../../math/matrix';
import { toDegrees } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { eulerFormIn } from '../../source/pasted';
import { numberStyleOf, spellingOf, tidyNumber, type Destination } from '../destination';
import { evaluatorFor, type Evaluate } from './evaluate-code';
import { conventionOf } from './frames';

/** One way of writing values: an engine's code, the expression language, or a file format. */
export interface Writer {
  readonly notation: 'code' | 'expression' | 'data';
  readonly frame: FrameId;
  readonly convention: Convention;
  /** How the angles that `spelling.euler` takes are laid out. */
  readonly eulerForm: EulerForm;
  readonly spelling: Spelling;
  readonly pen: Pen;
  /** Reads code back, with all of the engine's names in reach. */
  readonly evaluate?: Evaluate;
}

/** The frame's own notation. */
export function writerFor(frame: FrameId): Writer {
  if (isEngineId(frame)) return codeWriter(vocabularyFor(frame)) ?? expressionWriter(conventionOf(frame));
  const [spelling, point] = frame === 'ros' ? [ROS_SPELLING, '.0'] : [GLTF_SPELLING, ''];
  const pen = penFor({ ...PLAIN_NUMBERS, point }, tidyNumber);
  return { notation: 'data', frame, convention: conventionOf(frame), eulerForm: eulerFormIn(frame), spelling, pen };
}

/** The writer for a destination in a document. Undefined in code whose engine is not known. */
export function writerAt(analysis: Analysis, destination: Destination): Writer | undefined {
  const { language, code } = analysis;
  const { start } = destination.span;
  const vocabulary = analysis.vocabularyAt(start);
  if (language === 'gmath' || analysis.entries.at(start)) {
    // Inside a comment's expression, a value of an engine's type must keep that type's members.
    return (destination.types && codeWriter(vocabulary, destination)) ?? expressionWriter(vocabulary.convention);
  }
  const has = (name: string) => !code || code.vocabularyAt(start).findType(name) !== undefined;
  return spellingOf(analysis, language) && codeWriter(vocabulary, destination, has);
}

/** Undefined where there is no engine. */
export function codeWriter(vocabulary: Vocabulary, destination?: Destination, has?: Pen['has']): Writer | undefined {
  const { engine } = vocabulary.convention;
  const host = hostOf(engine, destination?.language) ?? hostOf(engine);
  if (!host) return undefined;
  const type = destination?.types?.at(0);
  const language = destination?.language ?? host.languages[0];
  const spelling = (type && host.spelling.forType?.(type)) ?? host.spelling;
  const kept = [destination, ...(destination?.alternatives ?? [])].find((each) => each?.eulerOrder)?.eulerOrder;
  const convention = { ...vocabulary.convention, eulerOrder: kept ?? vocabulary.convention.eulerOrder };
  const style = numberStyleOf(language, spelling, spelling.format);
  return {
    notation: 'code',
    frame: convention.engine,
    convention,
    eulerForm: eulerFormOf(convention),
    spelling,
    pen: penFor(style, tidyNumber, { convention, has }),
    evaluate: evaluatorFor(vocabulary),
  };
}

export function expressionWriter(convention: Convention): Writer {
  const [pen, eulerForm] = [
    penFor({ ...PLAIN_NUMBERS, pi: 'pi' }, tidyNumber),
    xyzForm(convention.eulerOrder, 'radians'),
  ];
  return {
    notation: 'expression',
    frame: convention.engine,
    convention,
    eulerForm,
    spelling: EXPRESSION_SPELLING,
    pen,
  };
}

export function spellDegrees(radians: number): string {
  return radians === 0 ? '0' : `${tidyNumber(toDegrees(radians))}deg`;
}

const tuple = (components: Vector, pen: Pen) => `(${pen.numbers(components)})`;

const EXPRESSION_SPELLING: Spelling = {
  format: 'f64',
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
  format: 'f64',
  vector: array,
  quaternion: (quat, pen) => `"rotation": ${array(quat, pen)}`,
  matrix: (matrix, pen) => `"matrix": ${array(transpose(resizeMatrix(matrix, 4)).flat(), pen)}`,
  transform: ({ translation, rotation, scale }, pen) =>
    `"translation": ${array(translation, pen)}, "rotation": ${array(rotation, pen)}, "scale": ${array(scale, pen)}`,
};

const message = (components: Vector, pen: Pen, names: ArrayLike<string> = 'xyzw') =>
  `{${components.map((component, axis) => `${names[axis]}: ${pen.number(component)}`).join(', ')}}`;

const ROS_SPELLING: Spelling = {
  format: 'f64',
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

import type { Convention } from '../../conventions/engines';
import type { Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { linearPart } from '../../math/affine';
import { isAffine } from '../../math/decompose';
import { handednessOf, type Handedness } from '../../math/frame';
import { areMatricesClose, determinant, identity, multiplyMatrices, transpose, type Matrix } from '../../math/matrix';
import { isViewName } from './names';

/** How far from a pure rotation a view matrix may be: entries written with three digits are near enough. */
const RIGID_TOLERANCE = 5e-3;

/** The variable that holds a value, and the expression that made it. */
export interface Naming {
  readonly name: string;
  readonly trace?: Trace;
}

export interface ViewMatrix {
  readonly matrix: Matrix;
  readonly handedness: Handedness;
  /** Only its name says that it is a view matrix. */
  readonly isGuess: boolean;
}

/** The value as a view matrix, where the function that built it says so, or else its name. */
export function viewIn(value: Value, { frame }: Convention, naming?: Naming): ViewMatrix | undefined {
  if (value.kind !== 'matrix' || value.clipDepth || !isRigid(value.value)) return undefined;
  const matrix = value.value;
  if (value.role === 'view' && value.handedness) return { matrix, handedness: value.handedness, isGuess: false };
  // Unity's `LookAt` and Godot's `looking_at` give the camera's pose, which is the inverse of its view.
  const isOtherMatrix = /look(?:ing)?_?at|^TRS$|transpose/i.test(naming?.trace?.label ?? '');
  if (!naming || !isViewName(naming.name) || isOtherMatrix) return undefined;
  // A mirror in it changes hands, as from Unity's left-handed world to its right-handed view space.
  const isLeft = (handednessOf(frame) === 'left') === determinant(matrix) > 0;
  return { matrix, handedness: isLeft ? 'left' : 'right', isGuess: true };
}

/** Whether a matrix is 4×4 and only turns, mirrors and moves. */
export function isRigid(matrix: Matrix): boolean {
  if (matrix.length !== 4 || matrix[0].length !== 4 || !matrix.flat().every(Number.isFinite)) return false;
  const linear = linearPart(matrix);
  return (
    isAffine(matrix) && areMatricesClose(identity(3), multiplyMatrices(linear, transpose(linear)), RIGID_TOLERANCE)
  );
}

import type { Convention } from '../../conventions/engines';
import { describeRotation } from '../../language/display';
import { cleanRows } from '../../language/display/literal';
import { dropNoise, formatNumber, formatTuple } from '../../language/display/numbers';
import { isProjectionByproduct, type CameraTraits } from '../../language/matrix-roles';
import type { MatrixRole, MatrixValue, TransformValue } from '../../language/value';
import { classifyMatrix } from '../../math/classify';
import { isAffine, MATRIX_TOLERANCE, type Decomposition } from '../../math/decompose';
import { isInViewSpace, readLens } from '../../math/lens';
import { determinant, type Matrix } from '../../math/matrix';
import { distance, length, ORIGIN } from '../../math/vector';
import { describeAim, describeLens, readView, roundFar } from './camera';
import { describeClipDepth } from './convention';
import { viewIn, type Naming } from './view';

const ROLE_PHRASES: Partial<Record<MatrixRole, readonly string[]>> = {
  viewProjection: ['view-projection'],
  modelViewProjection: ['model-view-projection', 'in the model’s own space'],
  inverseProjection: ['inverse of a projection', 'it takes points back from clip space'],
  transposedProjection: ['transposed projection'],
  remappedProjection: ['a projection, then another transform'],
};

/** What a matrix is, then its parts. */
export function readMatrix(
  value: MatrixValue | TransformValue,
  convention: Convention,
  digits: number,
  naming?: Naming,
): string[] {
  const view = viewIn(value, convention, naming);
  const phrases = describeMatrix(value, convention, digits);
  const isPlaceholder = view?.isGuess && phrases[0] === 'identity';
  return [
    ...(view && !isPlaceholder ? readView(view, digits) : phrases),
    ...(value.type?.usesRowVectors ? ['computes v × M'] : []),
  ];
}

function describeMatrix(value: MatrixValue | TransformValue, convention: Convention, digits: number): string[] {
  const rows = cleanRows(value);
  const traits: CameraTraits = value.kind === 'matrix' ? value : {};
  const role = (traits.role && ROLE_PHRASES[traits.role]) ?? [];
  if (isProjectionByproduct(traits)) return [...role];
  const clipDepth = traits.clipDepth ?? convention.clipDepth;
  // Only its maker can tell an orthographic projection from a scale and a shift.
  const isFlatLens = traits.clipDepth && rows.length === 4 && isAffine(rows);
  const flatLens = isFlatLens ? readLens(rows, clipDepth, traits.reversedZ) : undefined;
  const found = flatLens ? ({ kind: 'projection', lens: flatLens } as const) : classifyMatrix(rows, clipDepth);
  switch (found.kind) {
    case 'identity':
      return ['identity'];
    case 'singular':
      return ['singular', 'it flattens space, and has no inverse'];
    case 'transposed':
      return [
        'transposed transform',
        `its translation is in the ${value.type?.usesRowVectors ? 'last column' : 'bottom row'}`,
      ];
    case 'general':
      return [`${rows.length}×${rows[0].length} matrix`, ...describeDeterminant(rows, digits)];
    case 'projection': {
      const { lens } = found;
      const far = lens.kind === 'perspective' ? roundFar(lens.near, lens.far, value.type?.format) : lens.far;
      return [
        ...role,
        ...describeLens({ ...lens, far }, digits, !traits.role && isInViewSpace(rows)),
        describeAim(lens.forward, lens.kind === 'perspective' ? lens.eye : ORIGIN, digits),
        describeClipDepth(clipDepth),
      ];
    }
    case 'rotation':
      return ['rotation', describeRotation(dropNoise(found.parts.rotation, 1e-7), digits)];
    case 'sheared':
      return [isPlanar(rows) ? '2D transform, or a shear in 3D' : 'sheared', ...describeDeterminant(rows, digits)];
    case 'mirror':
    case 'trs':
      return [
        found.kind === 'trs' ? 'TRS' : 'mirror',
        ...describeParts(found.parts, rows.length === 2 ? 2 : 3, digits),
      ];
  }
}

function isPlanar(rows: Matrix): boolean {
  return rows.length === 3 && isAffine(rows);
}

function describeDeterminant(rows: Matrix, digits: number): string[] {
  return rows.length === rows[0].length ? [`determinant ${formatNumber(determinant(rows), digits)}`] : [];
}

function describeParts({ translation, rotation, scale }: Decomposition, size: number, digits: number): string[] {
  const turn = describeRotation(dropNoise(rotation, 1e-7), digits);
  return [
    length(translation) > 0 && `translation ${formatTuple(translation, digits)}`,
    turn !== 'no rotation' && turn,
    distance(scale, [1, 1, 1]) > MATRIX_TOLERANCE && `scale ${formatTuple(scale.slice(0, size), digits)}`,
  ].filter((part) => part !== false);
}

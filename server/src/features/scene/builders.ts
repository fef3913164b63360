import type { Picture } from '../../protocol/scene';
import { changePictures, sequencePictures } from './change';
import type { Builder, Exhibit } from './exhibit';
import { angleCircle, complexPlane } from './pictures/angles';
import { rotationBlend } from './pictures/blends';
import { cameraPicture, cameraSpaceValue } from './pictures/cameras';
import { colorSwatch } from './pictures/colors';
import { vectorConstruction } from './pictures/constructions';
import { litBall } from './pictures/lighting';
import { matrixBasis } from './pictures/matrices';
import { rotationPose } from './pictures/rotations';
import { plainShape, shapeQuery } from './pictures/shape-queries';
import { plainVector, pointBesideCamera, pointList } from './pictures/vectors';

/** The first that answers wins, so constructions come before the plain pictures of their results. */
const BUILDERS: readonly Builder[] = [
  changePictures,
  colorSwatch,
  litBall,
  cameraPicture,
  shapeQuery,
  cameraSpaceValue,
  pointBesideCamera,
  rotationBlend,
  vectorConstruction,
  recordOfMember,
  plainShape,
  rotationPose,
  matrixBasis,
  angleCircle,
  complexPlane,
  plainVector,
  pointList,
  sequencePictures,
];

export function picturesOf(exhibit: Exhibit): Picture[] | undefined {
  for (const build of BUILDERS) {
    const pictures = build(exhibit);
    if (pictures) return pictures;
  }
  return undefined;
}

/** `raycast(r, s).distance` is best understood from the picture of the whole hit. */
function recordOfMember({ trace, operands }: Exhibit): Picture[] | undefined {
  const owner = trace?.form === 'member' ? operands.at(0) : undefined;
  return owner?.value.kind === 'record' ? picturesOf(owner) : undefined;
}

import type { PlotData } from '../../../language/plot-data';
import type { Picture } from '../../../protocol/scene';
import { makerOf } from '../arguments';
import type { Builder, Exhibit } from '../exhibit';
import { dampPictures, derivativePictures, integralPictures, limitPictures, rootPictures } from './calculus';
import { distributionPictures, histogramPictures, questionPictures, truthPictures } from './chances';
import { easingPictures, functionPictures, plotPictures } from './functions';
import { collisionPictures, jumpPictures, launchPictures, solutionPictures, spinPictures } from './motions';
import { cloudPictures, fieldPictures, gradientPictures } from './planes';
import { routePictures } from './routes';
import { simulationPictures } from './simulations';
import { bezierPictures, catmullRomPictures } from './splines';

export { sequencePictures } from './chances';

/** By the library function whose result is drawn. */
const BY_MAKER = new Map<string, Builder>([
  ['derivative', derivativePictures],
  ['gradient', gradientPictures],
  ['integral', integralPictures],
  ['limit', limitPictures],
  ['root', rootPictures],
  ['bezier', bezierPictures],
  ['catmullRom', catmullRomPictures],
  ['damp', dampPictures],
  ['launchAngles', launchPictures],
  ['collide', collisionPictures],
  ['ifs', cloudPictures],
  ...['cdf', 'chance', 'sample', 'mean', 'stddev'].map((name) => [name, questionPictures] as const),
]);

/** Functions, calculus, curves, motion, chance, paths and fractals. */
export function changePictures(exhibit: Exhibit): Picture[] | undefined {
  const { value } = exhibit;
  if (value.kind === 'record' && value.subject) return subjectPictures(exhibit, value.subject);
  const maker = makerOf(exhibit) ?? '';
  const build = maker.startsWith('ease') ? easingPictures : BY_MAKER.get(maker);
  return build?.(exhibit) ?? functionPictures(exhibit) ?? simulationPictures(exhibit);
}

function subjectPictures(exhibit: Exhibit, subject: PlotData): Picture[] | undefined {
  switch (subject.kind) {
    case 'plot':
      return plotPictures(exhibit, subject);
    case 'field':
      return fieldPictures(exhibit, subject);
    case 'jump':
      return jumpPictures(exhibit, subject);
    case 'simulation':
      return simulationPictures(exhibit);
    case 'solution':
      return solutionPictures(exhibit, subject);
    case 'spin':
      return spinPictures(exhibit, subject);
    case 'distribution':
      return distributionPictures(exhibit, subject);
    case 'histogram':
      return histogramPictures(exhibit, subject);
    case 'truthTable':
      return truthPictures(exhibit, subject);
    case 'graph':
    case 'grid':
      return routePictures(exhibit, subject);
  }
}

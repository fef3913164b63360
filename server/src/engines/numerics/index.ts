import { Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { Names, once } from '../toolkit';
import { bindCameras } from './cameras';
import { bindMatrices } from './matrices';
import { bindPlane } from './plane';
import { bindQuaternion } from './quaternion';
import { SPELLING } from './spelling';
import { createTypes } from './types';
import { bindVectors } from './vectors';

export const numerics: Engine = {
  id: 'numerics',
  convention: { title: 'System.Numerics', frame: Y_UP_RIGHT_HANDED, clipDepth: 'zeroToOne' },
  hosts: [{ languages: ['csharp'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports: /\busing\s+(?:static\s+|\w+\s*=\s*)?System\.Numerics\b/,
    names: /\bSystem\.Numerics\.(?:Vector[234]|Quaternion|Matrix4x4|Matrix3x2|Plane)\b/,
    printed: /\bSystem\.Numerics\b/,
    types: /^System\.Numerics\./,
  },
  printed: {
    components: /\b[XYZW]:$/,
    entries: [(row, column) => `m${column + 1}${row + 1}`],
    notations: ['angle brackets'],
    quaternionOrder: 'xyzw',
    layout: 'columns',
  },
  checkedAgainst: 'the library itself, run on .NET',
};

function buildNames(): Names {
  const [names, types] = [new Names(), createTypes()];
  for (const bind of [bindVectors, bindQuaternion, bindMatrices, bindCameras, bindPlane]) bind(types);
  names.at('System.Numerics').types(types);
  names.customary.push('System.Numerics');
  return names;
}

import { Y_UP_LEFT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { matrixName, vectorName } from '../shading/hlsl-style';
import { shaderSpelling } from '../shading/spelling';
import { hlslNames } from './names';

export const hlsl: Engine = {
  id: 'hlsl',
  convention: { title: 'HLSL', frame: Y_UP_LEFT_HANDED, clipDepth: 'zeroToOne' },
  hosts: [
    {
      languages: ['hlsl', 'shaderlab'],
      names: hlslNames,
      spelling: shaderSpelling({ vectorName, matrixName }, 'rows'),
      isOwn: true,
    },
  ],
  marks: {},
  checkedAgainst: 'the documentation; the conformance cases were compiled with glslang and run',
};

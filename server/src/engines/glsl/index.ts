import { Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { matrixName, vectorName } from '../shading/glsl-style';
import { shaderSpelling } from '../shading/spelling';
import { glslNames } from './names';

export const glsl: Engine = {
  id: 'glsl',
  convention: { title: 'GLSL', frame: Y_UP_RIGHT_HANDED },
  hosts: [
    {
      languages: ['glsl'],
      names: glslNames,
      spelling: {
        ...shaderSpelling({ vectorName, matrixName }, 'columns'),
        members: { 'gl_Position|gl_FragColor': { types: 'vec4' } },
      },
      isOwn: true,
    },
  ],
  marks: {},
  printed: { layout: 'columns' },
  checkedAgainst: 'the specification; the conformance cases were run in WebGL 2',
};

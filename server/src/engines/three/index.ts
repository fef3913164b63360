import { Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import { NO_ROTATION } from '../../math/quaternion';
import type { Engine } from '../engine';
import { clock, double, frameTime, input, Names, once } from '../toolkit';
import { createCameras } from './cameras';
import { bindColor } from './color';
import { bindFlats } from './flats';
import { bindMathUtils } from './math-utils';
import { bindMatrices } from './matrices';
import { createObjects } from './objects';
import { createFrustum, createRaycaster } from './picking';
import { bindPolar } from './polar';
import { bindEuler, bindQuaternion } from './rotations';
import { SPELLING } from './spelling';
import { createTypes } from './types';
import { bindTuple, bindVectors } from './vectors';
import { bindVolumes } from './volumes';

export const three: Engine = {
  id: 'three',
  convention: { title: 'three.js', frame: Y_UP_RIGHT_HANDED, eulerOrder: 'XYZ' },
  hosts: [{ languages: ['typescript', 'tsx'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports:
      /\b(?:from|import|require\s*\()\s*['"](?:three|three\/(?:webgpu|src\/Three)(?:\.js)?|[^'"\n]{0,200}\/three(?:\.\w+)*\.js)['"]/,
    names: /\bTHREE\.[A-Z]/,
    words: /\bTHREE\b|["']three["'/]|\/three\.\w/,
    printed: /\bTHREE\.|\bis(?:Vector[234]|Quaternion|Euler|Matrix[34])\b/,
    modules: /^three(?:$|\/)|\/three(?:\.\w+)*\.js$/,
    sharesNames: true,
    project: [{ entry: 'package.json', content: /"three"\s*:/ }],
  },
  printed: {
    keys: [[/\belements\W+$/, 'columns']],
    components: /\b_[xyzw]\W+$|\bVector[234]\s+x: $/,
    notations: ['order as multiplied'],
    quaternionOrder: 'xyzw',
  },
  debugged: { matrix: () => ({ layout: 'columns', flat: 'elements' }) },
  checkedAgainst: 'the real library, r188: every bound member, on seeded random and degenerate input',
};

function buildNames(): Names {
  const names = new Names();
  const types = createTypes();
  const { Vector3, Quaternion, Matrix4 } = types;
  bindTuple(Quaternion, 'x y z w', NO_ROTATION);
  for (const bind of [bindVectors, bindPolar, bindQuaternion, bindEuler, bindMatrices]) bind(types);
  for (const bind of [bindColor, bindVolumes, bindFlats]) bind(types);
  const [objects, cameras] = [createObjects(types), createCameras(types)];
  const module = names.at('three').types(types).types(objects).types(cameras);
  module.types({ Raycaster: createRaycaster(types, cameras), Frustum: createFrustum(types) });
  bindMathUtils(module.at('MathUtils'), types);
  for (const alias of ['THREE', 'three/webgpu', 'three/src/Three']) names.link(alias, module);
  names.customary.push('three');

  names.addInputs({
    '*.getDelta()': frameTime(double),
    '*.getElapsedTime()|*.getElapsed()|*.elapsedTime': clock(double),
    '*.randFloat()|*.randFloatSpread()': input(double, 0.4),
  });
  for (const object of Object.values(objects))
    names.addDistinctive(object, 'rotateOnAxis rotateOnWorldAxis rotateX rotateY rotateZ');
  names.addDistinctive(Vector3, 'applyAxisAngle applyQuaternion setFromSphericalCoords');
  names.angleMembers = { radians: /\.rotation\.(?:[xyz]|set)$/ };
  names.addDistinctive(Quaternion, 'setFromAxisAngle');
  names.addDistinctive(Matrix4, 'makeRotationX makeRotationY makeRotationZ makeRotationAxis');
  return names;
}

import { Y_UP_LEFT_HANDED, Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { clock, double, fn, Names } from '../toolkit';
import { bindCameras } from './cameras';
import { bindCommon } from './common';
import { DEBUGGED, PRINTED } from './forms';
import { bindQuaternionFunctions, bindQuaternionType } from './quaternions';
import { setupOf, type Setup } from './setup';
import { SPELLING } from './spelling';
import { bindExplicitTemplates } from './templates';
import { bindEulerMatrices, bindTransforms } from './transforms';
import { createTypes } from './types';
import { bindVectors } from './vectors';

const namesBySetup = new Map<string, Names>();

export const glm: Engine = {
  id: 'glm',
  convention: { title: 'GLM', frame: Y_UP_RIGHT_HANDED, eulerOrder: 'ZYX', quaternionOrder: 'wxyz' },
  conventionUnder(macros) {
    const { handedness, clipDepth, quaternionOrder } = setupOf(macros);
    return { frame: handedness === 'left' ? Y_UP_LEFT_HANDED : Y_UP_RIGHT_HANDED, clipDepth, quaternionOrder };
  },
  hosts: [{ languages: ['cpp'], names: namesUnder, spelling: SPELLING }],
  marks: {
    imports: /#\s*include\s*[<"](?:[\w./]*\/)?glm\/|\busing\s+namespace\s+glm\b|\bimport\s+glm\s*;/,
    names: /\bglm\s*::/,
    words: /\bglm\b/,
    printed: /\bglm::/,
    types: /^glm::/,
    headers: /(?:^|\/)glm\//,
    project: ['CMakeLists.txt', 'vcpkg.json', 'conanfile.txt', 'conanfile.py', 'meson.build'].map((entry) => ({
      entry,
      content: /\bglm\b/,
    })),
  },
  printed: PRINTED,
  debugged: DEBUGGED,
  annotations: { const: /^GLM_CONSTEXPR$/ },
  outputFunctions: /^glm\.to_string$/,
  checkedAgainst: 'the real library (0.9.9.8, built with g++)',
};

function namesUnder(macros: ReadonlySet<string>): Names {
  const setup = setupOf(macros);
  const key = Object.values(setup).join();
  const names = namesBySetup.get(key) ?? bind(setup);
  namesBySetup.set(key, names);
  return names;
}

function bind(setup: Setup): Names {
  const names = new Names();
  const space = names.at('glm');
  const { family, precisions } = createTypes(space, setup);
  const viewports = (['f32', 'f64', 'i32', 'u32'] as const).map((format) => ({
    ...family.vector(format, 4),
    coerce: undefined,
  }));
  bindCommon(space, family);
  for (const types of precisions) {
    bindVectors(space, types);
    bindTransforms(space, types);
    bindEulerMatrices(space, types);
    bindQuaternionType(space, types, setup);
    bindQuaternionFunctions(space, types, setup);
    bindCameras(space, types, setup, viewports);
  }
  const [{ quat }, { quat: dquat }] = precisions;
  for (const [to, from] of [
    [quat, dquat],
    [dquat, quat],
  ]) {
    to.convertsFrom(from, (data) => data).constructors(fn([from], to, (data) => data));
  }
  bindExplicitTemplates(space);
  names.addInputs({ 'glfwGetTime()': clock(double) });
  names.customary.push('glm');
  return names;
}

import type { Engine } from '../engine';
import { input, long, Names, once } from '../toolkit';
import { bindColor } from './color';
import { bindEuler } from './euler';
import { bindGeometry } from './geometry';
import { bindMatrix } from './matrix';
import { bindQuaternion } from './quaternion';
import { SPELLING } from './spelling';
import { createTypes } from './types';
import { bindVector } from './vector';

export const blender: Engine = {
  id: 'blender',
  convention: {
    title: 'Blender',
    frame: { right: [1, 0, 0], up: [0, 0, 1], forward: [0, 1, 0], metresPerUnit: 1 },
    eulerOrder: 'ZYX',
    quaternionOrder: 'wxyz',
    camerasLookForward: false,
  },
  description: "Blender's mathutils",
  hosts: [{ languages: ['python'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports: /\b(?:from\s+(?:mathutils|bpy|bmesh)\b|import\s+(?:[\w.]+\s*,\s*)*(?:mathutils|bpy|bmesh)\b)/,
    words: /\b(?:mathutils|bpy)\b/,
    printed: /\bmathutils\b|\bbpy\./,
    modules: /^(?:mathutils|bpy|bmesh)(?:$|\.)/,
  },
  printed: {
    types: [
      [/^Vector$/, 'vector'],
      [/^Quaternion$/, 'wrapped wxyz'],
      [/^Euler$/, 'ordered angles'],
      [/^Matrix$/, 'rows'],
    ],
    components: /\b(?:Quaternion w|Euler x)=$/,
    notations: ['order as applied', 'sized rows'],
    quaternionOrder: 'wxyz',
    layout: 'rows',
  },
  checkedAgainst: 'mathutils itself, run in Blender 3.4.1',
};

function buildNames(): Names {
  const [names, types] = [new Names(), createTypes()];
  const { Vector, Matrix, Euler, Quaternion, Color } = types;
  for (const bind of [bindVector, bindEuler, bindQuaternion, bindMatrix, bindColor]) bind(types);
  bindGeometry(names.at('mathutils').types({ Vector, Matrix, Euler, Quaternion, Color }).at('geometry'), types);
  names.customary.push('mathutils');
  names.addInputs({
    '*.location|*.co|*.dimensions': input(Vector),
    '*.normal': input(Vector, [0, 0.6, 0.8]),
    '*.matrix_world|*.matrix_local|*.matrix_basis': input(Matrix),
    '*.rotation_euler': input(Euler),
    '*.rotation_quaternion': input(Quaternion),
    '*.frame_current': input(long, 24),
  });
  names.angleMembers = { radians: /\.rotation_euler(?:\.[xyz]|\[[012]\])?$/ };
  return names;
}

import { join } from 'node:path';
import { Matrix4 } from 'three';
import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const SHOW = `
def show(r):
    import bpy, mathutils
    if isinstance(r, bpy.types.Object): r = r.matrix_basis
    if isinstance(r, (mathutils.Euler, mathutils.Quaternion)): r = r.to_matrix()
    if isinstance(r, mathutils.Matrix): r = [entry for row in r.to_4x4() for entry in row]
    print("r:", *([r] if isinstance(r, (int, float)) else r))

def some_object():
    import bpy
    return bpy.data.objects.new("empty", None)
`;

const qualified = (body) => body.replace(/\b(?:Vector|Euler|Quaternion|Matrix)\b/g, 'mu.$&').replace(/\bmath\./g, '');

export const blender = {
  file: 'main.py',
  axes: new Matrix4().makeRotationX(Math.PI / 2),
  heads: [
    ['"""A script."""\nimport math\nfrom mathutils import Euler, Matrix, Quaternion, Vector\n'],
    ['from __future__ import annotations\nimport mathutils as mu\nfrom math import pi\n', qualified],
    [
      'import bpy\nfrom math import pi\nimport mathutils as mu\nfrom mathutils import Color\nclass Euler: pass\n',
      qualified,
    ],
  ],
  wrap: (body) => `def run(o):\n    ${body.replaceAll('; ', '\n    ')}\n    show(r)\n`,
  run(head, functions, folder) {
    const main = head + functions.join('') + SHOW + callAll(functions, (name) => `${name}(some_object())\n`);
    const options = [
      '--background',
      '--factory-startup',
      '--python-exit-code',
      '1',
      '--python',
      join(folder, 'main.py'),
    ];
    return runProgram(folder, { 'main.py': main }, ['blender', ...options]);
  },
  values: [
    'r = Euler((0.3, ‸1, -0.5))',
    "r = Euler((0.3, ‸1, -0.5), 'ZXY')",
    'r = Euler((0.3, ‸1, -0.5)).to_quaternion()',
    'r = Quaternion((0.5, 0.1, ‸0.7, 0.5)) @ Vector((1, 2, 3))',
    "r = Matrix.Rot‸ation(0.5, 4, 'Z') @ Matrix.Translation((1, 2, 3))",
    "r = Matrix.Rot‸ation(0.5, 3, 'Z') @ Matrix.Identity(3)",
    'o.rotation_euler = Euler((0.3, ‸1, -0.5)); r = o',
  ],
  commands: [
    ['o.rotation_euler.z = 1.04‸72; r = o', 'degrees'],
    ['o.rotation_euler = (0, 1.04‸72, 0); r = o', 'degrees'],
    ["r = Matrix.Rotation(math.pi / ‸2, 4, 'Z')", 'degrees'],
    ['r = 9‸0', 'radians', 'r = 1.57079633'],
  ],
  gaps: [
    ['rotation', 'o.rotation_euler = ‸; r = o'],
    ['rotation', "o.rotation_mode = 'QUATERNION'; o.rotation_quaternion = ‸; r = o"],
    ['transform', 'o.matrix_basis = ‸; r = o'],
    ['position', 'o.location = ‸; r = o.location'],
    ['scale', 'o.scale = ‸; r = o.scale'],
  ],
  mistakes: [
    ["r = Matrix.Rotation(75, 4, 'Z')", "r = Matrix.Rotation(1.30899694, 4, 'Z')"],
    ['o.rotation_euler.x = 90; r = o', 'o.rotation_euler.x = 1.57079633; r = o'],
  ],
  drags: [
    ['r = ‸Euler((0, 0, math.pi / 2))', 'ring', 'z', turnBy(5), 'r = Euler((0, 0, 1.65806279))'],
    ['r = ‸Quaternion((1, 0, 0, 0))', 'ring', 'about X', turnBy(90), 'r = Quaternion((1, 0, 0), math.pi / 2)'],
    ['r = ‸Vector((1, 2, 3))', 'point', 'r', moveBy(0.5, 0, 0), 'r = Vector((1.5, 2, 3))'],
    [
      'r = ‸Quaternion((0, 0, 1), math.pi / 2)',
      'ring',
      'the angle',
      turnBy(5),
      'r = Quaternion((0, 0, 1), 1.65806279)',
    ],
  ],
};

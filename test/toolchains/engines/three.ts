import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const NAMES = /\b(?:Mesh|Euler|Quaternion|Vector3|Matrix4)\b/g;
const prefixed = (prefix) => (body) => body.replace(NAMES, `${prefix}$&`);

/** Under these heads a body reaches the types that are not imported by way of a mesh. */
const throughMesh = (body) =>
  body
    .replace(/new (Euler|Quaternion|Matrix4)\(/g, (_, type) => {
      const member = { Euler: 'rotation', Quaternion: 'quaternion', Matrix4: 'matrix' }[type];
      return `new Mesh().${member}.set(`;
    })
    .replaceAll('.set()', '');

const SHOW = `import * as REAL from 'three';
export function show(r) {
  const matrix = new REAL.Matrix4();
  if (r.isObject3D) matrix.compose(r.position, r.quaternion, r.scale);
  if (r.isQuaternion) matrix.makeRotationFromQuaternion(r);
  if (r.isEuler) matrix.makeRotationFromEuler(r);
  if (r.isMatrix4) matrix.copy(r);
  console.log('r:', ...(typeof r === 'number' ? [r] : r.isVector3 ? r : matrix.transpose().elements));
}
Object.assign(globalThis, { show, someMesh: () => new REAL.Mesh() });`;

export const three = {
  file: 'main.js',
  heads: [
    ["import * as THREE from 'three';\n", prefixed('THREE.')],
    ["import {\n  Euler,\n  Matrix4,\n  Mesh,\n  Quaternion,\n  Vector3,\n} from 'three';\n"],
    ["import { Mesh, Vector3 } from 'three';\n", throughMesh],
    ["import * as T from 'three';\nclass Quaternion {}\n", prefixed('T.')],
    ["import { Mesh, Vector3 } from 'three';\nclass Quaternion {}\nconst MathUtils = {};\n", throughMesh],
  ],
  wrap: (body) => `function run(m) {\n  ${body}\n  show(r);\n}\n`,
  run: (head, functions, folder) =>
    runProgram(
      folder,
      {
        'show.mjs': SHOW,
        'main.mjs': head + functions.join('') + callAll(functions, (name) => `${name}(someMesh());\n`),
      },
      [process.execPath, '--import', './show.mjs', 'main.mjs'],
    ),
  values: [
    'const e = new Euler(0.3, ‸Math.PI / 3, -0.5); const r = new Mesh(); r.rotation.copy(e);',
    "const e = new Euler(0.3, ‸1, -0.5, 'YXZ'); e.y += 0; const r = new Mesh(); r.rotation.copy(e);",
    'const q = new Quaternion(0, ‸0.6, 0, 0.8); const r = new Mesh(); r.quaternion.copy(q);',
    'const r = new Quaternion().setFromEuler(new Euler(0.3, ‸1, -0.5));',
    'const r = new Quaternion().setFromAxisAngle(new Vector3(0, ‸1, 0), Math.PI / 4);',
    'const r = new Mesh(); r.rotation.s‸et(0.3, Math.PI / 2, 0);',
    "const r = new Mesh(); r.rotation.order = 'ZYX'; r.rotation.set(0.3, ‸1, -0.5);",
    "const r = new Mesh(); r.rotation.order = 'ZYX'; r.quat‸ernion.set(0.5, 0.1, 0.7, 0.5);",
    'const r = m; m.rot‸ation.set(0.3, 1, -0.5);',
    'const r = m; m.quaternion.set(0.5, 0.1, ‸0.7, 0.5);',
    'const r = m; m.quaternion.setFromEuler(new Euler(0.3, ‸1, -0.5));',
    'const r = m; m.setRotationFromEuler(new Euler(0.3, ‸1, -0.5));',
    'const r = new Vector3(1, 2, 3).applyQuaternion(new Quaternion(0, 0.6, ‸0, 0.8));',
    'const r = new Matrix4().makeRot‸ationY(0.5);',
  ],
  commands: [
    ['const r = m; m.rotation.y = 1.04‸72;', 'degrees'],
    ['const r = m; m.rotateX(-Math.PI / ‸2);', 'degrees'],
    ['const r = m; m.rotation.set(0, 0.52‸36, 0);', 'degrees'],
    ['const r = m; m.rotateX(7‸5);', 'radians', 'const r = m; m.rotateX(75 * Math.PI / 180);'],
    ['const r = 1 / 4‸5;', 'radians', 'const r = 4 / Math.PI;'],
  ],
  gaps: [
    ['rotation', 'const r = new Mesh(); r.quaternion.copy(‸);'],
    ['rotation', 'const r = m; m.quaternion.copy(‸);'],
    ['rotation', 'const r = m; m.rotation.copy(‸);'],
    ['rotation', 'const r = m; m.quaternion.set(‸);'],
    ['rotation', "const r = new Mesh(); r.rotation.order = 'ZXY'; r.rotation.set(‸);"],
    ['rotation', 'const r = m; m.applyQuaternion(‸);'],
    ['transform', 'const r = m.matrix.copy(‸);'],
    ['position', 'const r = m.position; m.position.copy(‸);'],
    ['position', 'const r = m.position; m.position.set(‸);'],
    ['scale', 'const r = m.scale; m.scale.copy(‸);'],
  ],
  mistakes: [
    ['const r = m; m.rotateY(75);', 'const r = m; m.rotateY(75 * Math.PI / 180);'],
    ['const r = m; m.rotation.x = -90;', 'const r = m; m.rotation.x = -Math.PI / 2;'],
    [
      'const r = m; m.rotateOnAxis(new Vector3(3, 4, 0), 1);',
      'const r = m; m.rotateOnAxis(new Vector3(0.6, 0.8, 0), 1);',
    ],
  ],
  drags: [
    [
      'const r = new Vector3(); ‸r.set(1, 2, 3);',
      'point',
      'r.set(1, 2, 3)',
      moveBy(0.5, 0, -1),
      'const r = new Vector3(1.5, 2, 2);',
    ],
    ['const r = ‸new Euler(0, Math.PI / 2, 0);', 'ring', 'y', turnBy(-5), 'const r = new Euler(0, 1.48352986, 0);'],
    ['const r = ‸new Euler(-Math.PI, 0, 0);', 'ring', 'x', turnBy(60), 'const r = new Euler(-2.0943951, 0, 0);'],
  ],
};

// Most cameras here stand at (10, 0, 0) and look at the origin with +Y up, 90° each way, from 1 to 100. At the origin
// they see 10 to each side. Screen right is forward × up = −Z for a right-handed one, and +Z for a left-handed one.
import assert from 'node:assert/strict';
import * as THREE from 'three';
import { sceneOf } from '../../../../server/src/features/scene';
import { ask } from '../../../support/evaluate';
import { itemAt, sceneAt } from '../../../support/scene';
import { trying } from '../../../support/trial';

const POINTS = {
  middlePos: [0, 2, 3],
  sidePos: [0, 0, -30],
  highPos: [0, 30, 0],
  rearPos: [12, 0, 9],
  distantPos: [-200, 0, 0],
};

const verdicts = (side) => [
  'middlePos · inside',
  `sidePos · culled (${side})`,
  'highPos · culled (top)',
  'rearPos · culled (behind)',
  'distantPos · culled (far)',
];

const floats = (point) => point.map((part) => `${part}.0`).join(', ');
const glm = (body) => [
  `#include <glm/glm.hpp>\nusing namespace glm;\nvoid f(float w, float h) {\n‸${body}‸\n}`,
  'a.cpp',
];
const unity = (body) => [
  `using UnityEngine;\nclass A : MonoBehaviour { Camera cam; void F() {\n‸${body}‸\n} }`,
  'A.cs',
];
const three = (body) => [`import * as THREE from 'three';\n‸${body}‸`, 'a.js'];
const directx = (body) => [
  `#include <DirectXMath.h>\nusing namespace DirectX;\nvoid f(UINT w, UINT h) {\n‸${body}‸\n}`,
  'a.cpp',
];
const numerics = (body) => [`using System.Numerics;\nclass A { void F() {\n‸${body}‸\n} }`, 'A.cs'];
const bevy = (body) => [`use bevy::prelude::*;\nfn f(mut commands: Commands) {\n‸${body}‸\n}`, 'a.rs'];
const godot = (body) => [`extends Node3D\nfunc f():\n\t‸${body.replaceAll('\n', '\n\t')}‸\n`, 'a.gd'];
const unreal = (body) => [`#include "CoreMinimal.h"\nvoid F() {\n‸${body}‸\n}`, 'a.cpp'];
const sheet = (body) => [`‸${body}‸`, 'a.gmath'];

const DECLARATIONS = new Map([
  [glm, (name, point) => `vec3 ${name}(${point});`],
  [unity, (name, point) => `var ${name} = new Vector3(${point});`],
  [three, (name, point) => `const ${name} = new THREE.Vector3(${point});`],
  [directx, (name, point) => `XMFLOAT3 ${name}(${point});`],
  [numerics, (name, point) => `var ${name} = new Vector3(${point});`],
  [bevy, (name, point) => `let ${name} = Vec3::new(${floats(point)});`],
  [godot, (name, point) => `var ${name} = Vector3(${point})`],
  [unreal, (name, point) => `FVector ${name}(${point});`],
  [sheet, (name, point) => `${name} = (${point})`],
]);

const GLM_VIEW = 'mat4 view = lookAt(vec3(10, 0, 0), vec3(0), vec3(0, 1, 0));';
const GLM_PROJ = 'mat4 proj = perspective(radians(90.0f), 1.0f, 1.0f, 100.0f);';
const GLM_CAMERA = `${GLM_VIEW}\n${GLM_PROJ}`;
const UNITY_POSE = 'var pose = Matrix4x4.LookAt(new Vector3(10, 0, 0), Vector3.zero, Vector3.up);';
const UNITY_VIEW = 'Matrix4x4.Scale(new Vector3(1, 1, -1)) * pose.inverse';
const UNITY_PROJ = 'Matrix4x4.Perspective(90, 1, 1, 100)';
const THREE_CAMERA = 'const camera = new THREE.PerspectiveCamera(90, 1, 1, 100);';
const THREE_AIM = 'camera.position.x = 10;\ncamera.lookAt(0, 0, 0);';
const directxCamera = (hand, planes = '1, 100') =>
  `XMMATRIX v = XMMatrixLookAt${hand}(XMVectorSet(10, 0, 0, 0), XMVectorZero(), XMVectorSet(0, 1, 0, 0));
   XMMATRIX p = XMMatrixPerspectiveFov${hand}(XM_PIDIV2, 1, ${planes});`;

const SET_UPS = [
  ['GLM', glm, 'right', `${GLM_CAMERA}\nmat4 both = proj * view;`],
  ['GLM, with no product', glm, 'right', GLM_CAMERA],
  [
    'GLM, left-handed',
    glm,
    'left',
    GLM_CAMERA.replace('lookAt', 'lookAtLH').replace('perspective', 'perspectiveLH_ZO'),
  ],
  ['GLM, flipped for Vulkan', glm, 'right', `${GLM_CAMERA}\nproj[1][1] *= -1;\nmat4 both = proj * view;`],
  ['GLM, orthographic', glm, 'right', `${GLM_VIEW}\nmat4 both = ortho(-9.f, 9.f, -9.f, 9.f, 1.f, 100.f) * view;`],
  ['GLM, with a model', glm, 'right', `${GLM_CAMERA}\nmat4 mvp = proj * view * translate(mat4(1), vec3(0, 50, 0));`],
  ['GLM, with a model-view', glm, 'right', `${GLM_CAMERA}\nmat4 mvp = proj * (view * scale(mat4(1), vec3(9)));`],
  ['GLM, with its inverse', glm, 'right', `${GLM_CAMERA}\nmat4 back = inverse(proj * view);`],
  ['GLM, with a bias', glm, 'right', `${GLM_CAMERA}\nmat4 shadow = scale(mat4(1), vec3(0.5f)) * proj * view;`],
  [
    'GLM, with a view built in steps',
    glm,
    'right',
    `mat4 view(1);\nview = translate(view, vec3(0, 0, -10));\nview = rotate(view, radians(-90.f), vec3(0, 1, 0));\n${GLM_PROJ}`,
  ],
  [
    'Unity',
    unity,
    'left',
    `${UNITY_POSE}\nvar view = ${UNITY_VIEW};\nvar proj = ${UNITY_PROJ};\nvar vp = proj * view;`,
  ],
  ['Unity, in one product', unity, 'left', `${UNITY_POSE}\nvar all = ${UNITY_PROJ} * ${UNITY_VIEW};`],
  [
    'Unity, set on a Camera',
    unity,
    'left',
    `${UNITY_POSE}\ncam.worldToCameraMatrix = ${UNITY_VIEW};\ncam.projectionMatrix = ${UNITY_PROJ};`,
  ],
  ['three.js', three, 'right', `${THREE_CAMERA}\n${THREE_AIM}`],
  [
    'three.js, orthographic',
    three,
    'right',
    `const camera = new THREE.OrthographicCamera(-9, 9, 9, -9, 1, 100);\n${THREE_AIM}`,
  ],
  [
    'three.js, with its product and frustum',
    three,
    'right',
    `${THREE_CAMERA}\n${THREE_AIM}\ncamera.updateMatrixWorld();
     const m = new THREE.Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
     const frustum = new THREE.Frustum().setFromProjectionMatrix(m);`,
  ],
  ['DirectXMath', directx, 'left', `${directxCamera('LH')}\nXMMATRIX both = v * p;`],
  ['DirectXMath, right-handed', directx, 'right', `${directxCamera('RH')}\nXMMATRIX both = XMMatrixMultiply(v, p);`],
  ['DirectXMath, reversed Z', directx, 'left', directxCamera('LH', '100, 1')],
  ['DirectXMath, transposed', directx, 'left', `${directxCamera('LH')}\nXMMATRIX sent = XMMatrixTranspose(v * p);`],
  [
    'System.Numerics',
    numerics,
    'right',
    `var a = Matrix4x4.CreateLookAt(new Vector3(10, 0, 0), Vector3.Zero, Vector3.UnitY);
     var b = Matrix4x4.CreatePerspectiveFieldOfView(1.5707964f, 1, 1, 100);\nvar c = a * b;`,
  ],
  [
    'Bevy',
    bevy,
    'right',
    `let pose = Transform::from_xyz(10.0, 0.0, 0.0).looking_at(Vec3::ZERO, Vec3::Y);
     let lens = Mat4::perspective_rh(1.5707964, 1.0, 1.0, 100.0);\nlet all = lens * pose.compute_matrix().inverse();`,
  ],
  [
    'Godot',
    godot,
    'right',
    `var camera = Transform3D(Basis(), Vector3(10, 0, 0)).looking_at(Vector3.ZERO)
var proj = Projection.create_perspective(90, 1, 1, 100)\nvar all = proj * Projection(camera.affine_inverse())`,
  ],
  [
    'Unreal, reversed Z',
    unreal,
    'left',
    `FMatrix View = FLookAtMatrix(FVector(10, 0, 0), FVector(0, 0, 0), FVector(0, 1, 0));
     FMatrix Proj = FReversedZPerspectiveMatrix(0.7853982f, 1, 1, 1, 100);\nFMatrix Both = View * Proj;`,
  ],
  [
    'a sheet, orthographic with reversed Z',
    sheet,
    'right',
    'view = lookAt((10, 0, 0), (0, 0, 0))\nproj = ortho(-9, 9, -9, 9, 1, 100, reversedZ: true)\nproj * view',
  ],
];

const rounded = (point) => point.map((part) => Number(part.toFixed(3)) + 0);
const marksOf = (items) => items.flatMap(({ pictures }) => pictures.at(0)?.marks ?? []);
const labelsOf = (items) => marksOf(items).flatMap(({ label }) => label ?? []);
const verdictsOf = (items) => labelsOf(items).filter((label) => /inside|crossing|culled/.test(label));
/** Where each camera that the stage would draw stands. */
const eyesOf = (items) => [
  ...new Map(
    marksOf(items).flatMap(({ kind, group, at }) => (kind === 'camera' ? [[group, rounded(at)]] : [])),
  ).values(),
];

async function itemsOf(file, body, points = {}) {
  const declarations = Object.entries(points).map(([name, point]) => DECLARATIONS.get(file)(name, point));
  return (await sceneAt(...file([body, ...declarations].join('\n')))).items;
}

suite('scene: a view, a projection and their product are one camera', () => {
  for (const [title, file, side, body] of SET_UPS) {
    test(title, async () => {
      const items = await itemsOf(file, body, POINTS);
      assert.deepEqual(verdictsOf(items), verdicts(side));
      assert.deepEqual(eyesOf(items), [[10, 0, 0]]);
      assert.equal(new Set(marksOf(items).flatMap(({ group }) => group ?? [])).size, 1);
      assert.ok(marksOf(items).every(({ kind }) => kind !== 'model'));
    });
  }

  test('points are inside exactly where three.js says so', async () => {
    const camera = new THREE.PerspectiveCamera(50, 1.5, 0.5, 14);
    camera.position.set(4, 3, 7);
    camera.lookAt(-1, 0, 1);
    camera.rotateZ(0.4);
    camera.updateMatrixWorld();
    const frustum = new THREE.Frustum().setFromProjectionMatrix(
      camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
    );
    const points = [-8, -1, 5].flatMap((x) => [-3, 0, 3].flatMap((y) => [-6, 0, 4].map((z) => [x, y, z])));
    const items = await itemsOf(
      three,
      `const camera = new THREE.PerspectiveCamera(50, 1.5, 0.5, 14);
       camera.position.set(4, 3, 7);\ncamera.lookAt(-1, 0, 1);\ncamera.rotateZ(0.4);`,
      Object.fromEntries(points.map((point, index) => [`point${index}`, point])),
    );
    const expected = points.map((point) => frustum.containsPoint(new THREE.Vector3(...point)));
    assert.ok(expected.includes(true) && expected.includes(false));
    assert.deepEqual(
      verdictsOf(items).map((label) => label.endsWith('inside')),
      expected,
    );
  });

  test('two cameras are told apart by their names, and each verdict names its camera', async () => {
    const items = await itemsOf(
      glm,
      `${GLM_CAMERA}\nmat4 lightProj = ortho(-5.f, 5.f, -5.f, 5.f, 1.f, 40.f);
       mat4 lightView = lookAt(vec3(0, 0, 20), vec3(0), vec3(0, 1, 0));`,
      { cratePos: [-8, 0, 0] },
    );
    assert.deepEqual(eyesOf(items), [
      [10, 0, 0],
      [0, 0, 20],
    ]);
    assert.deepEqual(verdictsOf(items), ['cratePos · camera: inside · light camera: culled (left)']);
  });

  test('the camera is the value that is chosen first', async () => {
    const items = await itemsOf(glm, `${GLM_CAMERA}\nmat4 both = proj * view;`, POINTS);
    assert.deepEqual(
      items.filter(({ isMain }) => isMain).map(({ name }) => name),
      ['both'],
    );
  });
});

suite('scene: in doubt, nothing is judged', () => {
  const UNPLACED = [
    ['a bare projection', glm, GLM_PROJ],
    ['a view alone', glm, GLM_VIEW],
    ['a view that is still the identity', glm, `mat4 view(1);\n${GLM_PROJ}`],
    ['a view and the projection of another', glm, `${GLM_VIEW.replace('view', 'lightView')}\n${GLM_PROJ}`],
    ['two views for one projection', glm, `${GLM_CAMERA}\nmat4 v = lookAt(vec3(0, 0, 5), vec3(0), vec3(0, 1, 0));`],
    ['a projection times a model', glm, `${GLM_PROJ}\nmat4 m = proj * translate(mat4(1), vec3(0, 0, -5));`],
    ['a view that a later line replaces', glm, `${GLM_CAMERA}\nview = currentView();`],
    ['Unity’s LookAt, which is no view', unity, `${UNITY_POSE.replace('pose', 'view')}\nvar proj = ${UNITY_PROJ};`],
    ['a camera that has not been moved yet', three, THREE_CAMERA],
    ['a camera that is given to a parent', three, `${THREE_CAMERA}\n${THREE_AIM}\nrig.add(camera);`],
    ['a camera that follows something unknown', three, `${THREE_CAMERA}\n${THREE_AIM}\ncamera.position.copy(hero);`],
  ];
  for (const [title, file, body] of UNPLACED) {
    test(title, async () => {
      const items = await itemsOf(file, body, POINTS);
      assert.ok(labelsOf(items).includes('middlePos'));
      assert.deepEqual(verdictsOf(items), []);
      assert.ok(items.every(({ pictures }) => pictures.every(({ inset }) => !inset)));
    });
  }

  test('only a position in the world gets a verdict', async () => {
    const items = await itemsOf(
      glm,
      `vec3 cameraPos(10, 0, 0), enemyPos(0, 2, 3), velocity(0, 0, 5), mystery(1, 2, 3), boss(1, 1, 1);
       vec3 localPos(1, 0, 0), corner(1, 1, 0), deltaPos(1, 0, 2), tipPos(0, 1, 0), focus(0, 0, 0);
       mat4 view = lookAt(cameraPos, focus, vec3(0, 1, 0));\n${GLM_PROJ}
       vec3 gapPos = enemyPos - cameraPos, next = enemyPos + velocity, gap = boss - enemyPos;
       vec4 endPos = proj * view * vec4(enemyPos, 1);
       vec4 moved = translate(mat4(1), vec3(0, 50, 0)) * vec4(tipPos, 1);`,
    );
    assert.deepEqual(verdictsOf(items), ['enemyPos · inside', 'boss · inside', 'focus · inside', 'next · inside']);
    assert.deepEqual(items.find(({ name }) => name === 'endPos').pictures, []);
  });

  test('what goes through a camera as a point is one', async () => {
    const inGlm = await itemsOf(
      glm,
      `${GLM_CAMERA}\nvec3 a(0, 2, 3), b(0, 1, 0);\nvec4 first = proj * view * vec4(a, 1), second = view * vec4(b, 0);`,
    );
    const inThree = await itemsOf(
      three,
      `${THREE_CAMERA}\n${THREE_AIM}\nconst a = new THREE.Vector3(0, 2, 3), b = new THREE.Vector3(0, 1, 0);
       const first = a.clone().project(camera), second = b.clone().unproject(camera);`,
    );
    assert.deepEqual([inGlm, inThree].map(verdictsOf), [['a · inside'], ['a · inside']]);
  });

  test('a point in an object’s own space gets none', async () => {
    const items = await itemsOf(
      unity,
      `${UNITY_POSE}\nvar all = ${UNITY_PROJ} * ${UNITY_VIEW};
       // = given transform = trs((0, 1, 0), euler(0, 0, 0), (1, 1, 1))
       var within = transform.InverseTransformPoint(Vector3.one);\nvar without = transform.TransformPoint(Vector3.one);`,
    );
    assert.ok(labelsOf(items).includes('within'));
    assert.deepEqual(
      verdictsOf(items).filter((label) => label.startsWith('with')),
      ['without · inside, assumed'],
    );
  });

  test('a camera’s missing part is named', async () => {
    const { trouble } = await sceneAt(...glm(`${GLM_PROJ}\nmat4 view = currentView();`));
    assert.match(trouble, /^view is not drawn\. .*currentView/);
  });
});

suite('scene: camera code as people write it', () => {
  test('an aspect that comes from the window is assumed, and whatever rests on it says so', async () => {
    for (const [file, body, assumption] of [
      [glm, GLM_CAMERA.replace('1.0f', 'w / h'), 'w = 1920, h = 1080'],
      [directx, directxCamera('LH').replace('XM_PIDIV2, 1', 'XM_PIDIV2, w / (FLOAT)h'), 'w = 1920, h = 1080'],
      [three, `${THREE_CAMERA.replace('90, 1', '90, aspect')}\n${THREE_AIM}`, 'aspect = 1.77778'],
    ]) {
      // At 16:9 the camera sees 17.8 to each side of the origin.
      const items = await itemsOf(file, body, { nearEdgePos: [0, 0, 17] });
      const main = items.find(({ isMain }) => isMain);
      assert.deepEqual([main.basis, main.notes[0]], ['assumed', `Assuming ${assumption}.`]);
      assert.deepEqual(verdictsOf(items), ['nearEdgePos · inside, assumed']);
    }
  });

  test('nothing else of a projection is made up', async () => {
    const { items } = await sceneAt(...glm('mat4 proj = perspective(zoom, w / h, 1.0f, 100.0f);'));
    assert.deepEqual(items, []);
  });

  test('an object is listed once, as its last line leaves it, and a pin finds it so again', async () => {
    const selectedAndPinned = (text, path) =>
      ask(path, text, (analysis, span) => {
        const { items } = sceneOf(analysis, { selections: [span], pins: [] }, 6);
        return [items, sceneOf(analysis, { selections: [], pins: [items[0].source.pin] }, 6).items];
      });
    const whole = await selectedAndPinned(...three(`${THREE_CAMERA}\n${THREE_AIM}`));
    const lastLine = await selectedAndPinned(
      `import * as THREE from 'three';\n${THREE_CAMERA}\ncamera.rotateY(Math.PI / 2);\n‸camera.position.x = 10;‸`,
      'a.js',
    );
    for (const items of [...whole, ...lastLine]) {
      assert.deepEqual(
        items.map(({ name, value }) => [name, value.split(' · ').at(-1)]),
        [['camera', 'looks along -X from (10, 0, 0)']],
      );
    }
  });

  test('a world whose camera is level only with +Z up is drawn that way up', async () => {
    const axesFor = async (eye, up) =>
      (await itemsOf(glm, `mat4 view = lookAt(vec3(${eye}), vec3(0), vec3(${up}));\n${GLM_PROJ}`, POINTS)).map(
        ({ axes }) => `${axes.handedness} ${axes.up}`,
      );
    assert.deepEqual(new Set(await axesFor('2, 2, 2', '0, 0, 1')), new Set(['right 0,0,1']));
    assert.deepEqual(new Set(await axesFor('2, 2, 2', '0, 1, 0')), new Set(['right 0,1,0']));
    assert.deepEqual(new Set(await axesFor('0, 9, 0', '0, 0, 1')), new Set(['right 0,1,0']));
  });

  test('a model-view matrix is not drawn as if it stood in the world', async () => {
    const items = await itemsOf(
      glm,
      `${GLM_CAMERA}\nmat4 model = translate(mat4(1), vec3(1, 2, 3));\nmat4 mv = view * model;`,
    );
    assert.deepEqual(
      items.slice(2).map(({ pictures }) => pictures.length),
      [1, 0],
    );
  });

  test('a camera’s rotation turns a camera, and any other an aeroplane', async () => {
    for (const [name, expected] of [
      ['cameraRotation', true],
      ['cam.transform.rotation', true],
      ['cameraTarget', false],
    ]) {
      const items = await itemsOf(unity, `${name.includes('.') ? '' : 'var '}${name} = Quaternion.Euler(0, 40, 0);`);
      assert.deepEqual(
        marksOf(items)
          .filter(({ kind }) => kind === 'model')
          .map(({ isCamera }) => isCamera),
        [expected, expected],
      );
    }
  });

  test('in a trial, the object of a camera’s script is a camera, and its target is not', async () => {
    const camerasIn = async (script) => {
      const { view } = await trying(
        `${script}.cs`,
        `using UnityEngine;\nclass ${script} : MonoBehaviour { public Transform target;
         void Update() { ‸var gap = target.position - transform.position; } }`,
      );
      const isCamera = ({ item }) => item.pictures[0].marks.find(({ kind }) => kind === 'model').isCamera;
      return view.controls.filter(isCamera).map(({ name }) => name);
    };
    assert.deepEqual(await camerasIn('CameraFollow'), ['transform']);
    assert.deepEqual(await camerasIn('Missile'), []);
  });

  test('the transform that Bevy spawns with a camera is drawn as one', async () => {
    const items = await itemsOf(
      bevy,
      `commands.spawn((Camera3d::default(), Transform::from_xyz(10.0, 0.0, 0.0).looking_at(Vec3::ZERO, Vec3::Y)));
       commands.spawn((PointLight::default(), Transform::from_xyz(3.0, 8.0, 5.0)));`,
    );
    const bodies = marksOf(items).filter(({ kind }) => kind === 'camera');
    assert.deepEqual(
      items.map(({ name }) => name),
      ['Camera3d', 'PointLight'],
    );
    assert.deepEqual(
      bodies.map(({ at, forward }) => [at, forward].map(rounded).join(' ')),
      ['10,0,0 -1,0,0'],
    );
  });
});

suite('scene: a question about a camera', () => {
  const CAMERA = 'view = lookAt((10, 0, 0), (0, 0, 0))\nproj = perspective(90deg, 1, 1, 100)';

  test('a product has its frustum, and the plane that culls is marked', async () => {
    const item = await itemAt(`${CAMERA}\ncull(proj * view, sphere((0, 0, -20), 1))`);
    assert.deepEqual(eyesOf([item]), [[10, 0, 0]]);
    // The right plane is z = x − 10, from which the centre lies 10 / √2 = 7.071.
    assert.ok(labelsOf([item]).includes('6.071 outside the right plane'));
    const face = marksOf([item]).find(({ kind, ink }) => kind === 'surface' && ink === 'bad');
    assert.deepEqual(rounded(face.points.map(([x, , z]) => z - x)), [-10, -10, -10, -10]);
  });

  test('a matrix is judged as the question reads it, placed or not', async () => {
    const item = await itemAt(`${CAMERA}\np = (0, 0, -20)\ncontains(proj, p)`);
    assert.deepEqual([item.value, verdictsOf([item]), eyesOf([item])], ['true', ['p · inside'], [[0, 0, 0]]]);
  });

  test('what is behind the camera is culled by no side', async () => {
    const item = await itemAt(`${CAMERA}\nball = sphere((14, 0, -30), 1)\ncull(proj * view, ball)`);
    assert.equal(item.value, 'culled by the near plane, 4 outside');
    assert.deepEqual(verdictsOf([item]), ['ball · culled (behind)']);
  });

  test('from the first direction of view, what is culled lies clear of the frustum', async () => {
    for (const center of [
      [9, 0, 0],
      [-9, 0, 0],
      [0, 6, 0],
      [0, -8, 0],
      [0, 3, 9],
    ]) {
      const { pictures } = await itemAt(
        `cam = camera((0, 2, 6), (0, 0, 0), 60deg, 16/9, 0.1, 1000)\ncull(cam, sphere((${center}), 1))`,
      );
      const { marks, viewFrom } = pictures[0];
      const { points, triangles } = marks.find(({ kind, group }) => kind === 'surface' && group);
      const along = new THREE.Vector3(...viewFrom).normalize();
      const flatten = (point) => new THREE.Vector3(...point).projectOnPlane(along);
      const gaps = Array.from({ length: triangles.length / 3 }, (_, at) => {
        const triangle = new THREE.Triangle(
          ...triangles.slice(3 * at, 3 * at + 3).map((index) => flatten(points[index])),
        );
        const nearest = triangle.closestPointToPoint(flatten(center), new THREE.Vector3());
        return triangle.getArea() < 1e-9 ? Infinity : nearest.distanceTo(flatten(center));
      });
      assert.ok(Math.min(...gaps) > 1, `The sphere at ${center} overlaps the frustum.`);
    }
  });
});

import assert from 'node:assert/strict';
import { findWarnings } from '../../../server/src/features/warnings';
import { choiceIn, converted, offerIn } from '../../support/convert';
import { ask } from '../../support/evaluate';

/** By engine, a file's name and its text around some declarations. */
const FILES = {
  unity: [
    'A.cs',
    (code) => `using UnityEngine;\nusing System.Collections.Generic;\nclass A : MonoBehaviour {\n${code}\n}\n`,
  ],
  unreal: ['a.cpp', (code) => `#include "CoreMinimal.h"\n${code}\n`],
  glm: ['a.cpp', (code) => `#include <glm/ext.hpp>\n${code}\n`],
  godot: ['a.gd', (code) => `extends Node3D\n${code}\n`],
  three: ['a.ts', (code) => `import * as THREE from 'three';\n${code}\n`],
  bevy: ['a.rs', (code) => `use bevy::prelude::*;\n${code}\n`],
  directx: ['a.cpp', (code) => `#include <DirectXMath.h>\nusing namespace DirectX;\n${code}\n`],
  blender: ['a.py', (code) => `import bpy, math\nfrom mathutils import Euler\n${code}\n`],
  glsl: ['a.frag', (code) => `#version 330\n${code}\n`],
  hlsl: ['a.hlsl', (code) => `${code}\n`],
};

const choiceFor = (engine, code, goal, text = undefined) =>
  choiceIn(FILES[engine][0], FILES[engine][1](code), goal, { text });

// A half turn about up, in which all engines agree.
const HALF_TURN = 'Quaternion.Euler(0, 180, 0)';
const TRANSFORM = '(Rotation=(X=0,Y=0,Z=1,W=0),Translation=(X=0,Y=0,Z=0),Scale3D=(X=1,Y=1,Z=1))';
const POSITION = 'm_LocalPosition: {x: 1, y: 2, z: 3}';

suite('what a place takes', () => {
  const [unity, unreal] = ['new Quaternion(0f, 1f, 0f, 0f)', 'FQuat(FRotator(0.f, 180.f, 0.f))'];
  const three = 'new THREE.Quaternion().setFromEuler(new THREE.Euler(Math.PI, 0, 0))';
  const dvec3 = 'glm::dvec3(1.0, 2.0, -3.0)';
  for (const [engine, code, text, written] of [
    ['unity', 'List<Quaternion> turns = new List<Quaternion> { ‸ };', TRANSFORM, unity],
    ['unity', 'List<Quaternion> turns = new() { ‸ };', TRANSFORM, unity],
    ['unity', 'List<Quaternion> turns; void F() { turns.Add(‸); }', TRANSFORM, unity],
    ['unity', 'Quaternion? turn = ‸;', TRANSFORM, unity],
    ['unity', '(int, Quaternion) F() {\nreturn (1, ‸);\n}', TRANSFORM, unity],
    ['unity', 'class Key { public Key(float time, Quaternion turn) {} } Key key = new Key(1, ‸);', TRANSFORM, unity],
    ['unity', 'void F() { Instantiate(gameObject, rotation: ‸, position: default); }', TRANSFORM, unity],
    ['unity', 'void F(Camera view) { view.fieldOfView = ‸; }', '90deg', '90f'],
    ['unreal', 'void F(TArray<FQuat>& Turns) { Turns.Add(‸); }', HALF_TURN, unreal],
    ['unreal', 'struct FKey { float Time; FQuat Turn; }; FKey Key = {1.f, ‸};', HALF_TURN, unreal],
    [
      'unreal',
      'void F() { World->SpawnActor<AActor>(Class, At, ‸); }',
      'Quat(0.0, 1.0, 0.0, 0.0)',
      'FRotator(0.f, 180.f, 0.f)',
    ],
    ['godot', 'var turns: Array[Quaternion] = [‸]', 'Matrix4x4.Rotate(Quaternion.identity)', 'Quaternion(0, 0, 0, 1)'],
    ['three', 'const turns: THREE.Quaternion[] = [‸];', 'Quaternion.Euler(180, 0, 0)', three],
    ['three', 'let turn: THREE.Quaternion | null = ‸;', 'Quaternion.Euler(180, 0, 0)', three],
    [
      'bevy',
      'fn f() { let turn: Option<Quat> = Some(‸); }',
      'Matrix4x4.Rotate(Quaternion.identity)',
      'Quat::from_xyzw(0.0, 0.0, 0.0, 1.0)',
    ],
    ['bevy', 'fn f() { let t = Transform::from_xyz(‸); }', POSITION, '1.0, 2.0, -3.0'],
    ['directx', 'XMTRANSFORM m = XMMatrixTranslation(‸);', POSITION, '1.0f, 2.0f, 3.0f'],
    ['glm', 'std::vector<glm::dvec3> path; void f() { path.push_back(‸); }', POSITION, dvec3],
    ['glm', 'auto f(glm::dvec3 a) { return a + ‸; }', POSITION, dvec3],
    ['glm', 'auto f(glm::dvec3 a) { return glm::dot(a, ‸); }', POSITION, dvec3],
    ['glm', 'auto f(glm::dmat4 model) { return model * ‸; }', POSITION, 'glm::dvec4(1.0, 2.0, -3.0, 1.0)'],
    [
      'glm',
      'auto f(glm::mat4 model) { return model * ‸; }',
      'Quaternion.identity',
      'glm::mat4_cast(glm::quat(1.0f, 0.0f, 0.0f, 0.0f))',
    ],
    ['glm', 'auto f(glm::dvec3 a) { return a * ‸; }', '1.5', '1.5'],
    ['glm', 'double f(double a) { return std::max(a, ‸); }', '1.5', '1.5'],
    ['glsl', 'void main() { gl_Position = ‸; }', POSITION, 'vec4(1.0, 2.0, -3.0, 1.0)'],
    ['unity', 'void F(float speed) { transform.position += ‸ * speed; }', POSITION, 'new Vector3(1f, 2f, 3f)'],
    ['glsl', 'vec3 p = max(‸, 0.0);', POSITION, 'vec3(1.0, 2.0, -3.0)'],
    ['glm', 'glm::vec3 p = glm::mix(‸, other, 0.5f);', POSITION, 'glm::vec3(1.0f, 2.0f, -3.0f)'],
    [
      'glm',
      'auto f(glm::quat q) { return q * ‸; }',
      'Matrix4x4.Rotate(Quaternion.identity)',
      'glm::quat(1.0f, 0.0f, 0.0f, 0.0f)',
    ],
    ['glsl', 'vec4 p = vec4(‸, 1.0);', POSITION, 'vec3(1.0, 2.0, -3.0)'],
    ['glsl', 'vec3 f(vec3 v) { return ‸ * v; }', HALF_TURN, 'mat3(-1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0)'],
    [
      'hlsl',
      'float3 f(float3 v) { return mul(‸, v); }',
      HALF_TURN,
      'float3x3(-1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0)',
    ],
    ['blender', 'bpy.ops.mesh.primitive_cube_add(rotation=‸)', HALF_TURN, "Euler((0, 0, math.pi), 'XYZ')"],
  ]) {
    test(`${engine}: ${text} into ${code}`, async () => {
      const [path, file] = FILES[engine];
      assert.equal(await converted(path, file(code), 'code', { text }), file(code.replace('‸', written)));
    });
  }

  for (const [engine, before, goal, after] of [
    [
      'unity',
      'float F(float t) => Mathf.Sin(t / 1.57‸08f);',
      'degrees',
      'float F(float t) => Mathf.Sin(t / (90f * Mathf.Deg2Rad));',
    ],
    [
      'unity',
      'List<Quaternion> l = new() { new Quater‸nion(0, 1, 0, 0) };',
      'euler',
      'List<Quaternion> l = new() { Quaternion.Euler(0f, 180f, 0f) };',
    ],
    ['godot', '@export_range(0, 1.57‸08) var turn := 0.5', 'degrees', '@export_range(0, 90.0) var turn := 0.5'],
    ['godot', 'func f():\n\t$Camera.fov = 6‸0', 'radians', 'func f():\n\t$Camera.fov = rad_to_deg(PI / 3)'],
    [
      'three',
      'controls.maxPolarAngle = Math.P‸I / 2;',
      'degrees',
      'controls.maxPolarAngle = THREE.MathUtils.degToRad(90);',
    ],
    ['bevy', 'fn f() { let s = 1.57‸08_f32.sin(); }', 'degrees', 'fn f() { let s = 90.0_f32.to_radians().sin(); }'],
    ['bevy', 'fn f() { let a = 1.57‸08f32; }', 'degrees', 'fn f() { let a = 90.0_f32; }'],
    [
      'blender',
      'bpy.context.object.rotation_quaternion = (0‸, 0, 0, 1)',
      'euler',
      "bpy.context.object.rotation_quaternion = Euler((0, 0, math.pi), 'XYZ').to_quaternion()",
    ],
    [
      'unreal',
      '#define TURN(a) FRotator(0, 180, a)\nFQuat Q = FQuat(‸TURN(0));',
      'quaternion',
      '#define TURN(a) FRotator(0, 180, a)\nFQuat Q = FQuat(0.f, 0.f, 1.f, 0.f);',
    ],
  ]) {
    test(`${engine}: ${goal} at ${before}`, async () => {
      const [path, file] = FILES[engine];
      assert.equal(await converted(path, file(before), goal), file(after));
    });
  }

  for (const [engine, code, goal, why, text] of [
    ['unity', 'void F(int k) { switch (k) { case 9‸0: break; } }', 'radians', /whole number/],
    ['unity', 'enum Turn { Quarter = 9‸0 }', 'radians', /whole number/],
    ['unity', 'List<int> turns = new() { 9‸0 };', 'radians', /whole number/],
    ['godot', 'var turns: Array[int] = [9‸0]', 'radians', /whole number/],
    ['godot', 'func f():\n\t$Sprite.position = «Vector2(1, 2)»', 'code', /where the code has Vector2/, POSITION],
    ['three', 'const mesh = new THREE.Mesh(); mesh.position = ‸;', 'code', /cannot be assigned/, POSITION],
    ['glm', 'float p[3] = ‸;', 'code', /an array of float/, POSITION],
    ['hlsl', 'float3 f(float3 v) { return mul(v, ‸); }', 'code', /where the code has float3/, HALF_TURN],
  ]) {
    test(`${engine}: only copied at ${code}`, async () => {
      const { action, caution } = await choiceFor(engine, code, goal, text);
      assert.equal(action, 'copy');
      assert.match(caution, why);
    });
  }

  test('a transform is shown first where the wanted type is not known', async () => {
    const { caution } = await choiceFor('unity', 'void F() { other.Rotation = ‸; }', 'code', TRANSFORM);
    assert.equal(caution, 'The type that is wanted here is not known.');
  });

  test('an angle is offered in both units where the place names none', async () => {
    const [path, file] = FILES.unity;
    const { choices } = await offerIn(path, file('float turn = ‸;'), 'code', { text: '90deg' });
    assert.deepEqual(
      choices.map(({ preview }) => preview),
      ['90f', 'Mathf.PI / 2f'],
    );
  });

  test("another function's import does not count", async () => {
    const file = (angle) =>
      `import bpy\ndef f():\n    import math\ndef g():\n    bpy.context.object.rotation_euler.z = ${angle}\n`;
    assert.equal(await converted('a.py', file('1.04‸72'), 'degrees'), `import math\n${file('math.radians(60)')}`);
  });

  for (const code of [
    '#define TURN(m) glm::rotate(m, 90.f, glm::vec3(0, 1, 0))\nauto m = TURN(glm::mat4(1));',
    '#define FOV 45.f\nauto m = glm::perspective(FOV, 1.5f, 0.1f, 10.f);',
  ]) {
    test(`a number from a macro is warned of, but has no fix: ${code}`, async () => {
      const [path, file] = FILES.glm;
      const warnings = await ask(path, file(code), (analysis) =>
        findWarnings(analysis, { start: 0, end: analysis.text.length }, []),
      );
      assert.deepEqual(
        warnings.map((warning) => [warning.code, warning.fix]),
        [['degrees-as-radians', undefined]],
      );
    });
  }
});

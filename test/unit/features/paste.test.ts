import assert from 'node:assert/strict';
import { applied, offerIn } from '../../support/convert';

const FILES = {
  unity: [
    'A.cs',
    (body) =>
      `using UnityEngine;\nusing Unity.Mathematics;\nclass A : MonoBehaviour {\n  void Aim(float speed, Quaternion turn) {}\n  Quaternion F() {\n    ${body}\n  }\n}\n`,
  ],
  unreal: ['a.cpp', (body) => `#include "CoreMinimal.h"\nusing FTurn = FQuat;\nvoid F() {\n  ${body}\n}\n`],
  bevy: ['a.rs', (body) => `use bevy::prelude::*;\nfn f(mut t: Transform) {\n    ${body}\n}\n`],
  directx: ['a.cpp', (body) => `#include <DirectXMath.h>\nvoid f() {\n  ${body}\n}\n`],
  three: ['a.ts', (body) => `import * as THREE from 'three';\nfunction f() {\n  ${body}\n}\n`],
  godot: ['a.gd', (body) => `extends Node3D\nfunc f():\n\t${body}\n\tpass\n`],
  gdshader: ['a.gdshader', (body) => `shader_type spatial;\nvoid vertex() {\n  ${body}\n}\n`],
};

// Each is a half turn about up, in which all engines agree.
const EULER = 'Quaternion.Euler(0, 180, 0)';
const QUATERNION = 'm_LocalRotation: {x: 0, y: 1, z: 0, w: 0}';
const TRANSFORM = 'Matrix4x4.TRS(new Vector3(1, 2, 3), Quaternion.Euler(0, 180, 0), new Vector3(4, 5, 6))';

/** The ways to write a text. Where it names no engine, the picker also asks about that. */
async function waysToPaste(engine, body, text) {
  const [path, file] = FILES[engine];
  const { choices } = await offerIn(path, file(body), 'code', { text });
  return choices.filter((choice) => choice.edits).map((choice) => ({ ...choice, after: applied(file(body), choice) }));
}

async function paste(engine, body, text) {
  const ways = await waysToPaste(engine, body, text);
  assert.equal(ways.length, 1, ways.map(({ preview }) => preview).join('\n'));
  return ways[0];
}

suite('pasting as code', () => {
  for (const [engine, body, text, code] of [
    ['unreal', 'FQuat Q = ‸;', EULER, 'FQuat(FRotator(0.f, 180.f, 0.f))'],
    ['unreal', 'FQuat Q = ‸', EULER, 'FQuat(FRotator(0.f, 180.f, 0.f))'],
    ['unreal', 'FTurn Q = ‸;', EULER, 'FQuat(FRotator(0.f, 180.f, 0.f))'],
    ['unreal', 'FRotator R = ‸;', QUATERNION, 'FRotator(0.f, 180.f, 0.f)'],
    ['unreal', 'FRotator R = «FRotator::ZeroRotator»;', QUATERNION, 'FRotator(0.f, 180.f, 0.f)'],
    ['unreal', 'auto R = ‸;', EULER, 'FRotator(0.f, 180.f, 0.f)'],
    ['unreal', 'Controller->SetControlRotation(‸', QUATERNION, 'FRotator(0.f, 180.f, 0.f)'],
    ['unreal', 'FTransform T = ‸;', EULER, 'FTransform(FRotator(0.f, 180.f, 0.f))'],
    ['unreal', 'FVector3f V = ‸;', 'm_LocalPosition: {x: 1, y: 2, z: 3}', 'FVector3f(300.f, 100.f, 200.f)'],
    ['unreal', 'Mesh->SetRelativeScale3D(‸);', 'new Vector3(1f, 2f, 3f) * Vector3.one.x', 'FVector(3.f, 1.f, 2.f)'],
    [
      'unreal',
      'Mesh->SetRelativeLocation(‸);',
      'transform.localPosition = new Vector3(1f, 2f, 3f);',
      'FVector(300.f, 100.f, 200.f)',
    ],
    ['unity', 'return ‸;', '0, 180, 0', 'Quaternion.Euler(0f, 180f, 0f)'],
    ['unity', 'Aim(1, ‸);', '0, 180, 0', 'Quaternion.Euler(0f, 180f, 0f)'],
    ['unity', 'Aim(‸, default);', '2.5', '2.5f'],
    ['unity', 'double d = ‸;', '2.5', '2.5'],
    ['unity', 'int n = ‸;', '2', '2'],
    ['unity', 'float s = Mathf.Sin(‸);', '90deg', 'Mathf.PI / 2f'],
    ['unity', 'transform.Rotate(0, ‸, 0);', '90deg', '90f'],
    ['unity', 'transform.eulerAngles = ‸;', QUATERNION, 'new Vector3(0f, 180f, 0f)'],
    ['unity', 'transform.eulerAngles = ‸;', 'P=0 Y=270 R=0', 'new Vector3(0f, -90f, 0f)'],
    ['unity', 'transform.eulerAngles = ‸;', '0, 270, 0', 'new Vector3(0f, 270f, 0f)'],
    ['unity', 'var v = new Vector3(‸);', '(1, 2, 3.5)', '1f, 2f, 3.5f'],
    ['unity', 'Vector3Int cell = ‸;', '(1, 2, 3)', 'new Vector3Int(1, 2, 3)'],
    ['unity', 'Matrix4x4 m = ‸;', EULER, 'Matrix4x4.Rotate(Quaternion.Euler(0f, 180f, 0f))'],
    ['unity', 'quaternion q = ‸;', EULER, 'quaternion.Euler(0f, math.PI, 0f)'],
    ['unity', 'float3 p = ‸;', '(1, 2, 3)', 'new float3(1f, 2f, 3f)'],
    ['bevy', 't.rotation = ‸;', 'Quat(0.0, 1.0, 0.0, 0.0)', 'Quat::from_xyzw(0.0, 1.0, 0.0, 0.0)'],
    ['bevy', 'let u = Transform { scale: ‸, ..default() };', 'FVector(1, 2, 3)', 'Vec3::new(2.0, 3.0, 1.0)'],
    ['directx', 'DirectX::XMFLOAT4 q = ‸;', QUATERNION, 'DirectX::XMFLOAT4(0.0f, 1.0f, 0.0f, 0.0f)'],
    [
      'directx',
      'DirectX::XMVECTOR p = ‸;',
      'm_LocalPosition: {x: 1, y: 2, z: 3}',
      'DirectX::XMVectorSet(1.0f, 2.0f, 3.0f, 1.0f)',
    ],
    ['three', 'const e: THREE.Euler = ‸;', 'Quat(1.0, 0.0, 0.0, 0.0)', 'new THREE.Euler(Math.PI, 0, 0)'],
    ['godot', 'rotation = ‸', '(0, 90, 0)', 'Vector3(0, PI / 2, 0)'],
    ['godot', 'rotation_degrees = ‸', '(2.5, 0, 0)', 'Vector3(2.5, 0, 0)'],
    ['godot', 'var speed := ‸', '45.0', '45.0'],
    ['gdshader', 'vec3 p = ‸;', 'm_LocalPosition: {x: 1, y: 2, z: 3}', 'vec3(1.0, 2.0, -3.0)'],
  ]) {
    test(`${engine}: ${text} into ${body}`, async () => {
      const { action, caution, after } = await paste(engine, body, text);
      assert.deepEqual(
        { action, caution, after },
        { action: 'replace', caution: undefined, after: FILES[engine][1](body.replace(/‸|«.*»/, code)) },
      );
    });
  }

  test('a narrower type gets its part of a transform, and the user is told', async () => {
    const { preview, caution } = await paste('unity', 'Quaternion q = ‸;', TRANSFORM);
    assert.deepEqual(
      [preview, caution],
      ['new Quaternion(0f, 1f, 0f, 0f)', "Only the transform's rotation fits here."],
    );
    const choices = await waysToPaste('unity', 'Vector3 v = ‸;', TRANSFORM);
    assert.deepEqual(
      choices.map((choice) => choice.preview),
      ['new Vector3(1f, 2f, 3f)', 'new Vector3(4f, 5f, 6f)'],
    );
  });

  for (const [engine, body, text, why] of [
    ['unity', 'float f = ‸;', EULER, /Quaternion where the code has float/],
    ['unity', 'Turn t = ‸;', EULER, /where the code has Turn/],
    ['godot', 'rota‸te_y(angle)', EULER, /drop what the statement does|drop the change/],
    ['godot', 'sprite.rotation = deg_‸to_rad(30)', EULER, /where the code has double/],
    ['unreal', 'FState S{.Turn{FQu‸at{Other}}};', EULER, /touches a word/],
    ['unity', 'int n = ‸;', '2.5', /whole number/],
    ['unity', 'Vector3 v = ‸;', '2.5', /a number where the code has Vector3/],
    ['unity', 'Vector3Int cell = ‸;', '(1, 2.5, 3)', /where the code has Vector3Int/],
  ]) {
    test(`${engine}: only copied, ${text} into ${body}`, async () => {
      const { action, caution } = await paste(engine, body, text);
      assert.equal(action, 'copy');
      assert.match(caution, why);
    });
  }
});

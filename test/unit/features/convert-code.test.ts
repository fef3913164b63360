import assert from 'node:assert/strict';
import { choiceIn, converted, offerIn } from '../../support/convert';

/** By engine, a file's name and its text around a function's body. */
const FILES = {
  unity: [
    'A.cs',
    (body) =>
      `using UnityEngine;\nclass A : MonoBehaviour {\n  public float yaw = 90f;\n  void F(Transform other) {\n    ${body}\n  }\n}\n`,
  ],
  unreal: ['a.cpp', (body) => `#include "CoreMinimal.h"\nvoid F() {\n  ${body}\n}\n`],
  glm: ['a.cpp', (body) => `#include <glm/ext.hpp>\nvoid f() {\n  ${body}\n}\n`],
  godot: ['a.gd', (body) => `extends Node3D\nfunc f():\n\t${body}\n`],
  bevy: ['a.rs', (body) => `use bevy::prelude::*;\nfn f() {\n    ${body}\n}\n`],
  three: ['a.js', (body) => `import { Quaternion, Vector3, Euler } from 'three';\nfunction f() {\n  ${body}\n}\n`],
  blender: ['a.py', (body) => `import math\nfrom mathutils import Euler, Quaternion, Vector\ndef f():\n    ${body}\n`],
};

const choiceFor = (engine, body, goal, more = {}) =>
  choiceIn(FILES[engine][0], FILES[engine][1](body), goal, { engine, ...more });

suite('converting code', () => {
  for (const [engine, before, goal, after, title] of [
    [
      'unity',
      'var q = Quaternion.Euler(0, 1‸80, 0); // back',
      'quaternion',
      'var q = new Quaternion(0f, 1f, 0f, 0f); // back',
    ],
    [
      'unity',
      'var q = Quaternion.Euler(new Vector3(0, 1‸80, 0));',
      'quaternion',
      'var q = new Quaternion(0f, 1f, 0f, 0f);',
    ],
    [
      'unity',
      'other.rot‸ation = new Quaternion(0, 0.7071068f, 0, 0.7071068f);',
      'euler',
      'other.rotation = Quaternion.Euler(0f, 90f, 0f);',
    ],
    ['unity', 'Quaternion q = n‸ew(0, 1, 0, 0);', 'euler', 'Quaternion q = Quaternion.Euler(0f, 180f, 0f);'],
    [
      'unity',
      'Use(other.rotation * new Quaternion(0, ‸1, 0, 0));',
      'euler',
      'Use(other.rotation * Quaternion.Euler(0f, 180f, 0f));',
    ],
    ['unity', '«var q = new Quaternion(0, 1, 0, 0);»', 'euler', 'var q = Quaternion.Euler(0f, 180f, 0f);'],
    [
      'unity',
      'other.rotation *= new Quaternion(0, ‸1, 0, 0);',
      'euler',
      'other.rotation *= Quaternion.Euler(0f, 180f, 0f);',
    ],
    ['unity', 'float a = 9‸0f;', 'radians', 'float a = Mathf.PI / 2f;'],
    ['unity', 'float a = yaw / 4‸5f;', 'radians', 'float a = yaw / (Mathf.PI / 4f);'],
    ['unity', 'float a = 3‸0f * Mathf.Deg2Rad;', 'radians', 'float a = Mathf.PI / 6f;'],
    ['unity', 'double a = 9‸0.0;', 'radians', 'double a = System.Math.PI / 2.0;'],
    ['unity', 'float a = Mathf.PI / ‸2f;', 'degrees', 'float a = 90f;'],
    ['unity', 'float s = Mathf.Sin(1.57‸08f);', 'degrees', 'float s = Mathf.Sin(90f * Mathf.Deg2Rad);'],
    ['unity', 'var v = «new Vector3(3, 0, 4).normalized»;', 'value', 'var v = new Vector3(0.6f, 0f, 0.8f);', 'Value'],
    ['unreal', 'FRotator R = FRotator(0, 1‸80, 0);', 'quaternion', 'FRotator R = FRotator(FQuat(0.f, 0.f, 1.f, 0.f));'],
    ['unreal', 'FQuat Q = FQuat(0, 0, ‸1, 0);', 'euler', 'FQuat Q = FQuat(FRotator(0.f, 180.f, 0.f));'],
    [
      'glm',
      'glm::quat q(0, 0, ‸0, 1);',
      'any',
      'glm::quat q(glm::angleAxis(glm::radians(180.0f), glm::vec3(0.0f, 0.0f, 1.0f)));',
      'Axis and angle',
    ],
    [
      'glm',
      'glm::quat q{0, 0, ‸0, 1};',
      'any',
      'glm::quat q{glm::angleAxis(glm::radians(180.0f), glm::vec3(0.0f, 0.0f, 1.0f))};',
      'Axis and angle',
    ],
    ['glm', 'glm::quat q = {0, 0, ‸0, 1};', 'quaternion', 'glm::quat q = glm::quat(0.0f, 0.0f, 0.0f, 1.0f);'],
    ['glm', 'float a = glm::radians(9‸0.f);', 'radians', 'float a = 1.5707964f;'],
    ['godot', 'var b := Basis(Vector3.UP, P‸I)', 'quaternion', 'var b := Basis(Quaternion(0, 1, 0, 0))'],
    [
      'bevy',
      'let q = Quat::from_rotation_y(180f32.to_ra‸dians());',
      'quaternion',
      'let q = Quat::from_xyzw(0.0, 1.0, 0.0, 0.0);',
    ],
    [
      'three',
      'const q = new Quaternion().setFromAxisAngle(new Vector3(0, ‸1, 0), Math.PI);',
      'quaternion',
      'const q = new Quaternion(0, 1, 0, 0);',
    ],
    [
      'unity',
      'var q = Quaternion.Euler(0, 9‸0, 0);',
      'radians',
      'var q = Quaternion.Euler(0, Mathf.PI / 2f * Mathf.Rad2Deg, 0);',
    ],
    [
      'unity',
      'other.eulerAngles = new Vector3(0, 1‸80, 0);',
      'quaternion',
      'other.rotation = new Quaternion(0f, 1f, 0f, 0f);',
    ],
    [
      'unity',
      'transform.localEulerAngles = new Vector3(0, 1‸80, 0);',
      'quaternion',
      'transform.localRotation = new Quaternion(0f, 1f, 0f, 0f);',
    ],
    ['unreal', 'FRotator R = FRotator(FQuat(0, 0, ‸1, 0));', 'euler', 'FRotator R = FRotator(0.f, 180.f, 0.f);'],
    ['unreal', 'FQuat Q = FQuat(FRotator(0, 1‸80, 0));', 'quaternion', 'FQuat Q = FQuat(0.f, 0.f, 1.f, 0.f);'],
    ['unreal', 'FQuat Q = FRotator(0, 1‸80, 0).Quaternion();', 'quaternion', 'FQuat Q = FQuat(0.f, 0.f, 1.f, 0.f);'],
    ['unreal', 'FRotator R(0, 1‸80, 0);', 'quaternion', 'FRotator R(FQuat(0.f, 0.f, 1.f, 0.f));'],
    ['unreal', 'FRotator R(FQuat(0, 0, ‸1, 0));', 'euler', 'FRotator R(0.f, 180.f, 0.f);'],
    [
      'unreal',
      'Mesh->SetRelativeRotation(FRotator(0, 1‸80, 0));',
      'quaternion',
      'Mesh->SetRelativeRotation(FQuat(0.f, 0.f, 1.f, 0.f));',
    ],
    ['unreal', 'FQuat4f Q = FQuat4f(0, 0, ‸1, 0);', 'euler', 'FQuat4f Q = FQuat4f(FRotator3f(0.f, 180.f, 0.f));'],
    [
      'godot',
      'rotation.x = clampf(rotation.x, -1.04‸72, 0)',
      'degrees',
      'rotation.x = clampf(rotation.x, deg_to_rad(-60), 0)',
    ],
    [
      'bevy',
      'children![Mat4::from_rot‸ation_x(0.0)];',
      'quaternion',
      'children![Mat4::from_quat(Quat::from_xyzw(0.0, 0.0, 0.0, 1.0))];',
    ],
    ['godot', 'var w := 0.78‸54', 'degrees', 'var w := 45.0'],
    ['godot', 'rotation.y = 1.04‸72', 'degrees', 'rotation.y = deg_to_rad(60)'],
    [
      'godot',
      'rotation_degrees = Vector3(‸2.5, 0, 0)',
      'quaternion',
      'quaternion = Quaternion(0.021814885, 0, 0, 0.999762)',
    ],
    ['three', 'mesh.rotation.s‸et(0, Math.PI, 0);', 'quaternion', 'mesh.quaternion.set(0, 1, 0, 0);'],
    ['three', 'mesh.quaternion.set(1, ‸0, 0, 0);', 'euler', 'mesh.rotation.set(Math.PI, 0, 0);'],
    [
      'three',
      'const e = new Euler(Math.PI, ‸0, 0);',
      'quaternion',
      'const e = new Euler().setFromQuaternion(new Quaternion(1, 0, 0, 0));',
    ],
    [
      'three',
      'const e = new Euler().setFromQuaternion(new Quaternion(1, ‸0, 0, 0));',
      'euler',
      'const e = new Euler(Math.PI, 0, 0);',
    ],
    ['blender', 'e = Euler((0, 0, math.p‸i))', 'quaternion', 'e = Quaternion((0, 0, 0, 1)).to_euler()'],
  ]) {
    test(`${engine}: ${before} → ${after}`, async () => {
      const [path, file] = FILES[engine];
      assert.equal(await converted(path, file(before), goal, { engine, title }), file(after));
    });
  }

  for (const [engine, body, goal, caution] of [
    ['unity', 'Vector3 angles = new Vector3(0, 9‸0, 0);', 'quaternion', /put Quaternion where the code has Vector3/],
    [
      'three',
      'const q = new Quaternion(); const r = q.mul‸tiply(new Quaternion(0, 1, 0, 0));',
      'quaternion',
      /drop the change/,
    ],
    ['unity', 'int a = 9‸1;', 'radians', /whole number/],
    ['unity', 'int a = 2 * 9‸1;', 'radians', /whole number/],
    ['unity', 'Spin(9‸1);', 'radians', /whole number/],
    ['unity', 'var a = 9‸1;', 'radians', /whole number/],
    ['godot', 'var a := 9‸1', 'radians', /whole number/],
    ['bevy', 'const Q: Quat = Quat::from_xyzw(0.0, ‸1.0, 0.0, 0.0);', 'euler', /no constant expression/],
    ['unity', 'var q = Quaternion.identity; «q *= Quaternion.Euler(0, 90, 0)»;', 'quaternion', /drop the assignment/],
  ]) {
    test(`${engine}: only copied, ${body}`, async () => {
      const choice = await choiceFor(engine, body, goal);
      assert.equal(choice.action, 'copy');
      assert.match(choice.caution, caution);
    });
  }

  for (const [body, goal, caution] of [
    ['var q = Quaternion.Eu‸ler(0, yaw, 0);', 'quaternion', /assuming yaw = 90/],
    ['var q = Quaternion.Euler(0, 2.‸5f, 0);', 'degrees', /Euler takes degrees already/],
  ]) {
    test(`cautioned: ${body}`, async () => assert.match((await choiceFor('unity', body, goal)).caution, caution));
  }

  test('names are written as the file imports them', async () => {
    const file = (body) => `import * as THREE from 'three';\nconst q = ${body};\n`;
    const after = await converted('a.js', file('‸'), 'code', { text: 'Quat(0.0, 1.0, 0.0, 0.0)' });
    assert.equal(after, file('new THREE.Quaternion(0, 1, 0, 0)'));
  });

  test('angles that a rotation would not keep are pointed out', async () => {
    const { caution } = await choiceFor('unreal', 'FRotator Rate = FRotator(0, 5‸40, 0);', 'quaternion');
    assert.match(caution, /its angles become .*180/);
  });

  test('an object of unknown order is taken to have the default, unless the file sets one', async () => {
    const { caution } = await choiceFor(
      'three',
      "camera.rotation.order = 'YXZ'; mesh.rotation.set(1, ‸1, 0);",
      'quaternion',
    );
    assert.match(caution, /only if this object has the order XYZ/);
  });

  test('a member tells how its vector changes frame', async () => {
    const portOf = async (body) => (await choiceFor('unity', body, 'engine', { title: 'Unreal' })).preview;
    assert.equal(await portOf('transform.localScale = new Vector3(1, ‸2, 3);'), 'FVector(3.f, 1.f, 2.f)');
    assert.equal(await portOf('enemy.position = new Vector3(1, ‸2, 3);'), 'FVector(300.f, 100.f, 200.f)');
    assert.equal(await portOf('other.eulerAngles = new Vector3(10, ‸20, 30);'), 'FRotator(-10.f, 20.f, -30.f)');
  });

  test("a selection of another engine's code is read as a bare cursor on it is", async () => {
    for (const marked of [
      '«Quaternion.Euler(0, 180, 0)»',
      'Quaternion.Eu‸ler(0, 180, 0)',
      '«Quaternion.Euler(0f, 180f, 0f)»',
    ]) {
      const { action, after } = await choiceFor('unreal', `FQuat Q = ${marked};`, 'any', { title: 'Unreal code' });
      assert.deepEqual([action, after], ['replace', FILES.unreal[1]('FQuat Q = FQuat(FRotator(0.f, 180.f, 0.f));')]);
    }
  });

  test('a value that is typed for an unknown one takes the place of its whole expression', async () => {
    const body = 'var q = Quaternion.Eu‸ler(0, other.position.y, 0);';
    const [path, file] = FILES.unity;
    assert.deepEqual(await offerIn(path, file(body), 'quaternion'), {
      kind: 'noValue',
      missingInputs: 'other.position',
    });
    const { after, caution } = await choiceFor('unity', body, 'quaternion', { text: '0, 180, 0' });
    assert.equal(after, file('var q = new Quaternion(0f, 1f, 0f, 0f);'));
    assert.equal(caution, 'It takes the place of Quaternion.Euler(0, other.position.y, 0).');
  });

  test('a value is not put into the middle of a word', async () => {
    const { action, caution } = await choiceIn('notes.txt', 'some wo‸rds', 'radians', { text: '90' });
    assert.deepEqual([action, caution], ['copy', 'The cursor touches a word, which the value would run into.']);
  });

  test('cursors without a value are counted in a notice', async () => {
    const [path, file] = FILES.unity;
    const { notice, choices } = await offerIn(path, file('float a = 9‸0f; ret‸urn; float b = 4‸5f;'), 'radians');
    assert.deepEqual(
      [notice, choices[0].edits.length],
      ['One of the 3 cursors has no value to convert, and was left out.', 2],
    );
  });

  test('a selection that depends on run time says on what', async () => {
    const [path, file] = FILES.unity;
    const offer = await offerIn(path, file('var p = «other.position * 2»;'), 'value', { engine: 'unity' });
    assert.match(offer.reason, /depends on other/);
  });

  test("another engine's code is copied, and a value from another engine replaces", async () => {
    const body = 'var q = Quaternion.Eu‸ler(15, 40, -25);';
    const away = await choiceFor('unity', body, 'engine', { title: 'Unreal' });
    assert.deepEqual([away.preview, away.action], ['FRotator(-15.f, 40.f, 25.f)', 'copy']);
    const home = await choiceFor('unity', 'var p = new Vector3(1‸, 2, 3);', 'engine', {
      from: 'blender',
      as: 'position',
      title: 'Unity',
    });
    assert.deepEqual([home.preview, home.action], ['new Vector3(1f, 3f, 2f)', 'replace']);
  });
});

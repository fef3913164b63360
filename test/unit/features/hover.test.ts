import assert from 'node:assert/strict';
import { CONVENTIONS } from '../../../server/src/conventions/engines';
import { givenFor } from '../../../server/src/features/given';
import { findHints } from '../../../server/src/features/hints';
import { findHover } from '../../../server/src/features/hover';
import { pictureOf } from '../../../server/src/features/hover/pictures';
import { DEFAULT_SETTINGS } from '../../../server/src/protocol/settings';
import { ask, valueOf } from '../../support/evaluate';

const inUnity = (body) => [
  'a.cs',
  `using UnityEngine;\nclass A : MonoBehaviour {\n  [SerializeField] float speed = 5;\n  void F(float t, Vector3 v, int i, string s) {\n    ${body}\n  }\n}`,
];

function hoverOn(path, text, options = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...options.settings };
  return ask(
    path,
    text,
    (analysis, { start }) =>
      findHover(analysis, start, { settings, hasCommands: true, isReported: () => false })?.markdown,
    options,
  );
}

async function checkHover([path, text, options], ...parts) {
  const markdown = (await hoverOn(path, text, options)) ?? '';
  for (const part of parts) assert.ok(markdown.replace(/ +/g, ' ').includes(part), `${part} is not in:\n${markdown}`);
}

const labelsOf = (analysis) =>
  findHints(analysis, { start: 0, end: analysis.text.length }, 6).map(({ label }) => label);

suite('hover', () => {
  test('gives the sub-expression under the pointer', () =>
    checkHover(['a.gmath', 'length((1, 2) ‸+ (2, 2))'], '\n(3, 4)\n', 'length 5'));

  test('reads a colour of bytes, and paints it', async () => {
    await checkHover(inUnity('var ‸c = new Color32(255, 136, 1, 255);'), '#FF8801FF');
    await checkHover(['a.gmath', 'engine unreal\n‸FColor(16, 32, 48)'], '#102030FF');
    assert.match(pictureOf(valueOf('engine unreal\nFColor(16, 32, 48)'), CONVENTIONS.unreal), /fill="#102030FF"/);
  });

  test('draws a positive angle clockwise where Y points down', () => {
    assert.equal(pictureOf(valueOf('30deg'), CONVENTIONS.godot), pictureOf(valueOf('-30deg'), CONVENTIONS.generic));
  });

  test('reads a rotation in every form', () =>
    checkHover(
      inUnity('var q = Quaternion.Eu‸ler(0, 90, 0);'),
      '90° about +Y',
      'x 0°, y 90°, z 0° (degrees, intrinsic YXZ)',
      'or x 180°, y -90°, z 180°',
      'x 0, y 0.707107, z 0, w 0.707107',
      'Forward +Z → +X (right)',
      'Matrix 0 0 1',
      'Arguments: x `0`, y `90`, z `0`',
      'data:image/svg+xml',
      'Unity',
      'left-handed',
    ));

  test("labels the arguments in the engine's own order", () =>
    checkHover(
      ['a.cpp', '#include <glm/glm.hpp>\nconst auto q = glm::qu‸at(0, 1, 0, 0);'],
      'w `0`, x `1`',
      '180° about +X',
    ));

  test('says gimbal lock in words', () => checkHover(inUnity('var q = Quaternion.Eu‸ler(90, 20, 0);'), 'Gimbal lock'));

  test('says what a matrix is', async () => {
    await checkHover(
      ['a.gmath', '‸m = perspective(90deg, 2, 0.5, 40)'],
      'perspective · 90° vertical · 126.9° horizontal · aspect 2 · near 0.5 · far 40',
    );
    await checkHover(['a.gmath', '‸m = ortho(-1, 1, -2, 2, 0, 10)'], 'orthographic · 2 wide · 4 high');
    await checkHover(['a.gmath', '‸m = scaling(-1, 1, 1)'], 'mirror');
    await checkHover(['a.gmath', '‸m = scaling(0, 1, 1)'], 'singular');
    await checkHover(
      ['a.gmath', '‸m = trs((1, 2, 3), axisAngle(up, 90deg), (2, 2, 2))'],
      'TRS · translation (1, 2, 3) · 90° about +Y · scale (2, 2, 2)',
    );
  });

  test('names what was assumed, what is missing, and the file that a value came from', async () => {
    await checkHover(inUnity('var ‸a = Vector3.up * speed;'), '(0, 5, 0)', '**Assuming speed = 5**', 'prefab');
    await checkHover(inUnity('var a = v ‸* t;'), 'Depends on `v`, `t`', 'Give example values');
    await checkHover(inUnity('var a = Mathf.S‸in(t);'), 'Depends on `t`');
    const files = { 'tuning.h': 'constexpr float kFov = 50.f;' };
    await checkHover(
      ['a.cpp', '#include <glm/glm.hpp>\n#include "tuning.h"\nconst float a = glm::rad‸ians(kFov);', { files }],
      '0.872665',
      'Read from `tuning.h`',
    );
  });

  test('stays away from code that is not math', async () => {
    for (const body of [
      'var a = i ‸+ 3;',
      'var a = 2 ‸+ 3;',
      'var a = s.Len‸gth;',
      'var ‸a = "x";',
      'Debug.L‸og(v);',
      'gameObject.SetAc‸tive(t > 0);',
    ]) {
      assert.equal(await hoverOn(...inUnity(body)), undefined, body);
    }
    assert.equal(await hoverOn(...inUnity('var a = Vector3.u‸p;'), { settings: { hoverOnCode: false } }), undefined);
    assert.equal(await hoverOn('a.cpp', 'float friction; // = 0.‸3f'), undefined);
  });
});

suite('hints', () => {
  test('a given gives a value to each line that follows from it, and to no other', async () => {
    const [path, text] = inUnity('float two = 2;\n    var a = v * two;\n    var b = a ‸* t;\n    var c = s.Length;');
    const { offset, text: line } = await ask(path, text, (analysis, span) => givenFor(analysis, span));
    assert.match(line, /^ {4}\/\/ = given v = \(.*\), t = .*\n$/);
    const plain = text.replace('‸', '');
    assert.ok(plain.startsWith('    var a', offset));
    const given = `${plain.slice(0, offset)}// = given v = (1, 2, 3), t = 0.5\n${plain.slice(offset)}`;
    assert.deepEqual(await ask(path, given, labelsOf), [
      '(2, 4, 6), assuming v = (1, 2, 3)',
      '(1, 2, 3), assuming v = (1, 2, 3), t = 0.5',
    ]);
  });

  test('a long assumed value is labelled first, where the editor cannot cut it off', async () => {
    assert.deepEqual(await ask('a.gmath', 'given distanceToTarget = 3\n(1, 2, 4) / distanceToTarget', labelsOf), [
      'assumed: (0.333333, 0.666667, 1.33333)',
    ]);
  });

  test('a check that holds gets a tick, and one that fails its value', async () => {
    assert.deepEqual(await ask('a.gmath', '1 + 1 => 2\n1 + 2 => 2\na = 5', labelsOf), ['✓', '3']);
  });
});

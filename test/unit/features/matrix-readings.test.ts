import assert from 'node:assert/strict';
import { findHints } from '../../../server/src/features/hints';
import { findHover } from '../../../server/src/features/hover';
import { DEFAULT_SETTINGS } from '../../../server/src/protocol/settings';
import { ask, displayOf, jsonOf } from '../../support/evaluate';
import { itemAt } from '../../support/scene';

const glm = (body) => ['a.cpp', `#include <glm/glm.hpp>\nusing namespace glm;\nvoid f() {\n${body}\n}`];

/** Without Markdown's escapes, and with single spaces. */
async function hoverOn(path, text) {
  const options = { settings: DEFAULT_SETTINGS, hasCommands: false, isReported: () => false };
  const { markdown } = await ask(path, text, (analysis, { start }) => findHover(analysis, start, options));
  return markdown.replaceAll('\\', '').replace(/ +/g, ' ').replace(/^ /gm, '');
}

const readingOf = async (text) => (await itemAt(text)).reading;

suite('readings: cameras', () => {
  test('a view matrix says so, with its eye, in each engine that builds one', async () => {
    for (const [engine, code, hand] of [
      ['generic', 'lookAt((1, 2, 3), (1, 2, 9))', 'right'],
      ['glm', 'glm.lookAtLH((1, 2, 3), (1, 2, 9), (0, 1, 0))', 'left'],
      ['bevy', 'Mat4::look_to_rh((1, 2, 3), (0, 0, 1), (0, 1, 0))', 'right'],
      ['numerics', 'Matrix4x4.CreateLookAt((1, 2, 3), (1, 2, 9), (0, 1, 0))', 'right'],
      ['unreal', 'FLookAtMatrix((1, 2, 3), (1, 2, 9), (0, 1, 0))', 'left'],
    ]) {
      const reading = await readingOf(`engine ${engine}\n${code}`);
      assert.ok(reading.startsWith(`view matrix · eye (1, 2, 3) · looks along +Z · ${hand}-handed`), reading);
    }
  });

  test('one that only its name makes a view says that too', async () => {
    const hoverOnName = (name) => hoverOn(...glm(`mat4 ‸${name} = translate(mat4(1), vec3(0, 0, -3));`));
    assert.match(await hoverOnName('m_viewMatrix'), /view matrix, by its name · eye \(0, 0, 3\) · looks along -Z/);
    for (const name of ['model', 'invView', 'modelView', 'viewToWorld', 'viewport', 'preview'])
      assert.match(await hoverOnName(name), /TRS · translation \(0, 0, -3\)/, name);
  });

  test('what is made from a view is none', async () => {
    const view = 'lookAt((0, 0, 3), (0, 0, 0))';
    for (const code of [`inverse(${view})`, `${view} * translation(1, 0, 0)`])
      assert.match(await readingOf(code), /^TRS/);
  });

  test('a three.js camera hovers as its lens', async () => {
    const hover = await hoverOn(
      'a.js',
      `import { PerspectiveCamera } from 'three';\nconst ‸camera = new PerspectiveCamera(90, 2, 1, 50);`,
    );
    // 2·atan(2·tan 45°) = 126.87°.
    assert.match(
      hover,
      /PerspectiveCamera · perspective · 90° vertical · 126.9° horizontal · aspect 2 · near 1 · far 50/,
    );
    assert.doesNotMatch(hover, /identity/);
  });

  test('what is made from a projection is read as a lens only where it still is one', async () => {
    const lens = 'engine glm\np = glm.perspective(90deg, 1, 1, 50)\no = glm.ortho(-2, 4, -1, 1, 1, 50)';
    for (const [code, start] of [
      ['glm.transpose(p)', 'transposed projection'],
      ['glm.transpose(glm.transpose(p))', 'perspective · 90°'],
      ['glm.inverse(o)', 'inverse of a projection'],
      ['scaling(0.5, 0.5, 0.5) * o', 'a projection, then another transform'],
      ['o * lookAt((0, 0, 30), (0, 0, 0))', 'view-projection · orthographic · 6 wide · 2 high · aspect 3 · 49 deep'],
      ['p * lookAt((0, 0, 3), (0, 0, 0)) * translation(1, 0, 0)', 'model-view-projection · in the model’s own space'],
    ]) {
      const reading = await readingOf(`${lens}\n${code}`);
      assert.ok(reading.startsWith(start), `${code}: ${reading}`);
    }
  });

  test('a far plane in float32 reads as it was written', async () => {
    assert.match(await readingOf('engine unity\nMatrix4x4.Perspective(50, 1, 0.3, 1000)'), /near 0.3 · far 1000 /);
  });
});

// Each library's reference has the translation in the last row: M41 to M43, r[3], M[3].
suite('readings: row vectors', () => {
  const TRANSLATIONS = [
    ['numerics', 'Matrix4x4.CreateTranslation(5, 6, 7)'],
    ['directx', 'XMMatrixTranslation(5, 6, 7)'],
    ['unreal', 'FTranslationMatrix(FVector(5, 6, 7))'],
  ].map(([engine, code]) => `engine ${engine}\nm = ${code}`);
  const GRID = '1 0 0 0\n0 1 0 0\n0 0 1 0\n5 6 7 1';

  test('hint, hover and panel show the engine’s own layout, and say v × M', async () => {
    for (const text of TRANSLATIONS) {
      const [hint] = await ask('a.gmath', text, (analysis) => findHints(analysis, { start: 0, end: text.length }, 6));
      assert.match(hint.tooltip, /^v × rows\(.*\(5, 6, 7, 1\)\)\nTRS · translation \(5, 6, 7\) · computes v × M/);
      const hover = await hoverOn('a.gmath', text.replace('m =', '‸m ='));
      assert.ok(hover.includes(GRID) && hover.includes('computes v × M') && !hover.includes('column'), hover);
      const { value, reading } = await itemAt(text);
      assert.equal(value.replace(/ +/g, ' '), GRID);
      assert.match(reading, /computes v × M$/);
    }
  });

  test('JSON keeps the form that acts on column vectors', () => {
    for (const text of TRANSLATIONS) assert.deepEqual(jsonOf(text)[0], [1, 0, 0, 5]);
  });

  test('a Matrix3x2 has three rows of two, and other engines keep their columns', () => {
    assert.equal(displayOf('engine numerics\nMatrix3x2.CreateTranslation(5, 6)'), 'v × rows((1, 0), (0, 1), (5, 6))');
    assert.match(displayOf('engine unity\nMatrix4x4.Translate(new Vector3(5, 6, 7))'), /^rows\(\(1, 0, 0, 5\)/);
  });

  test('XMFLOAT3X4, which is stored transposed, is shown as it is stored', async () => {
    const { value, reading } = await itemAt(
      '#include <DirectXMath.h>\nvoid f() { XMFLOAT3X4 ‸m(1, 0, 0, 5, 0, 1, 0, 6, 0, 0, 1, 7); }',
      'a.cpp',
    );
    assert.equal(value.replace(/ +/g, ' '), '1 0 0 5\n0 1 0 6\n0 0 1 7');
    assert.doesNotMatch(reading, /v × M/);
  });
});

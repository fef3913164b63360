import assert from 'node:assert/strict';
import { dragged, itemAt } from '../../../support/scene';

const move = (...by) => ({ by, step: 0.1 });
const unity = (body) => `using UnityEngine;\nclass A { void F(float speed) {\n${body}\n} }`;
const glm = (body) => `#include <glm/glm.hpp>\nvoid f() {\n${body}\n}`;

suite('scene: dragging in code', () => {
  test('a whole number gains the suffix that a float needs', async () => {
    const after = await dragged(unity('var v = ‸new Vector3(1, 2, 3f);'), 'point', 'v', move(0.5, 1, 0.5), 'a.cs');
    assert.equal(after, unity('var v = new Vector3(1.5f, 3, 3.5f);'));
    assert.equal(await dragged(unity('float s = ‸5;'), 'number', 's', move(0.5), 'a.cs'), unity('float s = 5.5f;'));
  });

  for (const form of [
    'glm::vec2 v{1, 2};',
    'glm::vec2 v(1, 2);',
    'glm::vec2 v = {1, 2};',
    'auto v = glm::vec2(1, 2);',
  ]) {
    test(form, async () => {
      assert.equal(
        await dragged(glm(`‸${form}`), 'point', 'v', move(0.5, 0, 0), 'a.cpp'),
        glm(form.replace('1,', '1.5f,')),
      );
    });
  }

  test('an integer stays whole, wherever it is used', async () => {
    const after = await dragged(unity('int n = 1; var v = ‸new Vector2(n, 0);'), 'point', 'v', move(0.7, 0, 0), 'a.cs');
    assert.equal(after, unity('int n = 2; var v = new Vector2(n, 0);'));
    assert.equal(
      await dragged(glm('auto v = ‸glm::ivec2(1, 2);'), 'point', 'v', move(0.7, 0, 0), 'a.cpp'),
      glm('auto v = glm::ivec2(2, 2);'),
    );
  });

  test('degrees stay degrees behind a conversion', async () => {
    const code = (degrees) => glm(`auto q = ‸glm::angleAxis(glm::radians(${degrees}.0f), glm::vec3(0, 1, 0));`);
    const turn = { by: [Math.PI / 12], step: Math.PI / 36 };
    assert.equal(await dragged(code(90), 'ring', 'the angle', turn, 'a.cpp'), code(105).replace('‸', ''));
  });

  test('Euler angles are turned through their conversion to a quaternion', async () => {
    const code = (yaw) =>
      `import { Euler, Quaternion } from 'three';\nconst q = ‸new Quaternion().setFromEuler(new Euler(0, ${yaw}, 0));`;
    const turn = { by: [Math.PI / 2], step: Math.PI / 36 };
    assert.equal(await dragged(code(0), 'ring', 'y', turn, 'a.js'), code(1.570796).replace('‸', ''));
  });

  test('a position that is set on an unknown object can be dragged', async () => {
    const code = (x) => `import { Mesh } from 'three';\nfunction f(m) {\n  m.position.s‸et(${x}, 2, 3);\n}`;
    assert.equal(await dragged(code(1), 'point', 'm.position', move(0.5, 0, 0), 'a.js'), code(1.5).replace('‸', ''));
  });

  for (const [before, after] of [
    ['pitch = Math.PI / 4, e = ‸new Euler(pitch, 0, 0)', 'pitch = Math.PI / 3, e = new Euler(pitch, 0, 0)'],
    ['e = ‸new Euler(-(Math.PI / 3), 0, 0)', 'e = new Euler(-(Math.PI / 4), 0, 0)'],
    ['e = ‸new Euler(- Math.PI / 3, 0, 0)', 'e = new Euler(-Math.PI / 4, 0, 0)'],
  ]) {
    test(`15° more in ${before}`, async () => {
      const code = (names) => `import { Euler } from 'three';\nconst ${names};`;
      const turn = { by: [Math.PI / 12], step: Math.PI / 36 };
      assert.equal(await dragged(code(before), 'ring', 'x', turn, 'a.js'), code(after));
    });
  }

  test('a variable that has changed since its definition has no handle', async () => {
    const { value, handles } = await itemAt(unity('var v = new Vector2(1, 2); v.x += 1; var w = ‸v;'), 'a.cs');
    assert.deepEqual([value, handles.filter(({ kind }) => kind === 'point')], ['(2, 2)', []]);
  });

  test('a given that the code uses is rewritten', async () => {
    const code = (speed) => unity(`// = given speed = ${speed}\nvar v = ‸Vector3.up * speed;`);
    assert.equal(await dragged(code(2), 'number', 'speed', move(0.5), 'a.cs'), code(2.5).replace('‸', ''));
  });
});

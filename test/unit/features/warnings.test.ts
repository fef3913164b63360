import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findWarnings } from '../../../server/src/features/warnings';
import { silencingFix } from '../../../server/src/features/warnings/silencing';
import { ERROR_CODES, WARNING_CODES } from '../../../server/src/language/problem';
import { applyEdits, ask } from '../../support/evaluate';

const FILES = {
  unity: (body) => [
    'a.cs',
    `using UnityEngine;\nclass A : MonoBehaviour { float field = 90; void F(float t, Vector3 v) {\n${body}\n} }`,
  ],
  glm: (body) => ['a.cpp', `#include <glm/glm.hpp>\nvoid f(float t, glm::vec3 v) {\n${body}\n}`],
  godot: (body) => ['a.gd', `extends Node3D\nfunc f(t, other):\n\t${body}\n`],
};

const warningsOf = (analysis, disabled = []) =>
  findWarnings(analysis, { start: 0, end: analysis.text.length }, disabled);

/** Each warning as its code and the text that it underlines; with a fix, also the body that the fix leaves. */
function check(engine, body, ...expected) {
  test(body, async () => {
    const found = await ask(...FILES[engine](body), (analysis) =>
      warningsOf(analysis).map(({ code, span, fix }) => [
        code,
        analysis.text.slice(span.start, span.end),
        ...(fix ? [applyEdits(analysis.text, fix.edits).split('\n')[2].trim()] : []),
      ]),
    );
    assert.deepEqual(found, expected);
  });
}

suite('warnings', () => {
  check('unity', 'var a = Mathf.Sin(90f);', ['degrees-as-radians', '90f', 'var a = Mathf.Sin(Mathf.PI / 2f);']);
  check('unity', 'float yaw = 45; var a = Mathf.Cos(yaw);', ['degrees-as-radians', 'yaw']);
  check('godot', 'other.rotate_y(45)', ['degrees-as-radians', '45', 'other.rotate_y(PI / 4)']);
  check('unity', 'var q = Quaternion.Euler(t, Mathf.PI / 2, 0);', [
    'radians-as-degrees',
    'Mathf.PI / 2',
    'var q = Quaternion.Euler(t, 90f, 0);',
  ]);
  check('unity', 'float a = 30 * Mathf.Deg2Rad; transform.Rotate(new Vector3(0, a, 0));', ['radians-as-degrees', 'a']);
  check('glm', 'auto q = glm::angleAxis(t, glm::vec3(0, 3, 4));', [
    'non-unit-axis',
    'glm::vec3(0, 3, 4)',
    'auto q = glm::angleAxis(t, glm::vec3(0.0f, 0.6f, 0.8f));',
  ]);
  check('glm', 'float a = t * (1 / 2);', ['integer-division', '1 / 2', 'float a = t * (1.0f / 2.0f);']);
  check('glm', 'auto a = glm::normalize(glm::vec3(0)); auto b = a * 2.f;', [
    'not-finite',
    'glm::normalize(glm::vec3(0))',
  ]);

  suite('of a template whose type is named', () => {
    check('glm', 'float fov = 50; auto m = glm::perspective<float>(fov, 1, 0.1, 100);', ['degrees-as-radians', 'fov']);
    check('glm', 'int n = 90; auto m = glm::rotate<double>(glm::dmat4(1), n, glm::dvec3(0, 1, 0));', [
      'degrees-as-radians',
      'n',
    ]);
    check('glm', 'auto m = glm::perspective<float>(glm::radians<float>(50), 1, 0.1, 100);');
  });

  test('what is zero is not told to normalise', async () => {
    const body = 'auto a = glm::angleAxis(t, glm::vec3(0)); auto b = glm::quat(0, 0, 0, 0) * v;';
    const warnings = await ask(...FILES.glm(body), (analysis) => warningsOf(analysis));
    assert.deepEqual(
      warnings.map(({ code }) => code),
      ['non-unit-axis', 'non-unit-quaternion'],
    );
    for (const { message, hint } of warnings) assert.doesNotMatch(message + hint, /normalis/i);
  });

  suite('one for one cause', () => {
    check('unity', 'var q = new Quaternion(0, 90, 0, 1); var a = q * v; var b = q * v;', ['non-unit-quaternion', 'q']);
    check('glm', 'auto axis = glm::vec3(1, 1, 0); auto a = glm::angleAxis(2.f, axis) * v;', ['non-unit-axis', 'axis']);
    check('glm', 'int n = 1, m = 2; float h = n / m; float a = 1.f / h;', ['integer-division', 'n / m']);
  });

  suite('none where the code may be right', () => {
    check('unity', 'var q = Quaternion.Euler(0, Mathf.PI / 60 * Mathf.Rad2Deg, 0);');
    check('unity', 'var q = Quaternion.Euler(0, 0.1f * 180 / Mathf.PI, 0);');
    check('unity', 'var a = Mathf.Sin(field) + Mathf.Sin(t * 90f) + Mathf.Sin(6f);');
    check('unity', 'if (false) { var a = Mathf.Sin(90f); }');
    check('glm', 'float never = 1.f / 0.f; float rows = std::floor(7 / 2); int half = 7 / 2;');
    check('glm', 'auto m = glm::lookAt(v, glm::vec3(0), glm::vec3(0, 1, 0));');
  });

  suite('turned off', () => {
    check('unity', 'var a = Mathf.Sin(90f); // gmath-ignore');
    check('unity', 'float n = 90; var a = Mathf.Sin(n); // gmath-ignore not-finite', ['degrees-as-radians', 'n']);

    check('godot', 'other.rotate_y(45) # gmath-ignore on-purpose, see ticket');
    check('godot', 'other.rotate_y(45) # gmath-ignore not-finite, degrees-as-radians: on-purpose');
    check('glm', 'auto m = glm::perspective(\n50.f,\n1.f, 0.1f, 100.f); // gmath-ignore');
    check('glm', '// gmath-ignore\n// The lens is odd.\nauto m =\nglm::perspective(\n50.f, 1.f, 0.1f, 100.f);');
    check('unity', 'float n = 90; var a = Mathf.Sin(n); var s = "// gmath-ignore";', ['degrees-as-radians', 'n']);
    check('unity', 'float n = 90; // gmath-ignore\nvar a = Mathf.Sin(n);', ['degrees-as-radians', 'n']);

    for (const [engine, body, count] of [
      ['glm', 'auto q = glm::angleAxis(t, glm::vec3(1, 1, 0)); float a = glm::sin(90.f);', 2],
      ['godot', 'var a = 1 + \\\n\t\tsin(90)', 1],
    ]) {
      test(`one by one, by the fix: ${body}`, async () => {
        const [path, original] = FILES[engine](body);
        let text = original;
        for (let left = count; left > 0; left--) {
          const fixes = await ask(path, text, (analysis) =>
            warningsOf(analysis).map((each) => silencingFix(analysis, each)),
          );
          assert.equal(fixes.length, left);
          text = applyEdits(text, fixes[0].edits);
        }
        assert.deepEqual(await ask(path, text, (analysis) => warningsOf(analysis)), []);
        assert.ok(text.includes(body));
      });
    }

    test('by the setting, and by the comment that its fix writes', async () => {
      const [path, text] = FILES.unity('  var a = Mathf.Sin(90f);');
      assert.deepEqual(await ask(path, text, (analysis) => warningsOf(analysis, ['degrees-as-radians'])), []);
      const silenced = await ask(path, text, (analysis) =>
        applyEdits(
          text,
          warningsOf(analysis).flatMap((warning) => silencingFix(analysis, warning).edits),
        ),
      );
      assert.match(silenced, /\n {2}\/\/ gmath-ignore degrees-as-radians\n {2}var a/);
      assert.deepEqual(await ask(path, silenced, (analysis) => warningsOf(analysis)), []);
    });
  });

  test('every code has its entry in the manual', () => {
    const entries = [...readFileSync('docs/problems.md', 'utf8').matchAll(/^### (.*)$/gm)].map(([, code]) => code);
    assert.deepEqual(entries, [...WARNING_CODES, ...ERROR_CODES]);
  });
});

suite("warnings that go by a member's name", () => {
  const codesIn = (text) =>
    ask('a.js', text, (analysis) => warningsOf(analysis).map(({ code }) => code), {
      files: { 'package.json': '{"dependencies":{"three":"*"}}' },
    });
  const THREE = "import * as THREE from 'three';\n";

  for (const [text, codes] of [
    [`${THREE}export const f = (mesh) => { mesh.rotateX(45); };`, ['degrees-as-radians']],
    [`${THREE}import { mesh } from './scene.js';\nmesh.rotation.x = 45;`, ['degrees-as-radians']],
    ['export const f = (card) => { card.rotateX(45); card.rotation.x = 45; };', []],
    [`${THREE}import { Quat, Vec3 } from 'playcanvas';\nconst q = new Quat();\nq.setFromAxisAngle(Vec3.UP, 90);`, []],
    [`${THREE}import * as kit from 'kit';\nkit.card.rotation.x = 45;`, []],
  ]) {
    test(text, async () => assert.deepEqual(await codesIn(text), codes));
  }
});

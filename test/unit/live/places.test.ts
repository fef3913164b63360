import assert from 'node:assert/strict';
import { debugged, debuggerWith, pause, row } from '../../support/debugger';
import { editTo } from '../../support/evaluate';

// Which places of a function may be shown a variable as it is now. The paused line is marked ◂.

const NOW = [1, 2, 3];
const xyz = { x: 1, y: 2, z: 3 };

const LANGUAGES = {
  js: {
    wrap: (body) =>
      `import * as THREE from 'three';\nlet outer = load();\nfunction bump() { outer.x++; }\nfunction peek(a) { return a.x + 1; }\nfunction f(v, w, mesh, c) {\n${body}\n}`,
    locals: {
      v: row('Vector3', xyz),
      w: row('Vector3', xyz),
      outer: row('Vector3', xyz),
      mesh: row('Mesh', { position: row('Vector3', xyz) }),
      this: row('Rig', { v: row('Vector3', { x: 7, y: 8, z: 9 }) }),
    },
  },
  cpp: {
    wrap: (body) =>
      `#include <glm/glm.hpp>\nvoid Read(const glm::vec3& a);\nvoid Write(glm::vec3& a);\nvoid Rig::F(glm::vec3 v, bool c) {\n${body}\n}`,
    locals: {
      v: row('glm::vec3', xyz),
      u: row('glm::vec3', xyz),
      this: row('Rig *', { field: row('glm::vec3', xyz) }),
    },
  },
  cs: {
    wrap: (body) => `using UnityEngine;\nclass Rig : MonoBehaviour {\nvoid F(Vector3 v) {\n${body}\n}\n}`,
    locals: { v: row('UnityEngine.Vector3', xyz) },
  },
  gd: {
    wrap: (body) => `extends CharacterBody3D\nfunc f(v):\n${body.replace(/^/gm, '\t').replaceAll('//', '#')}\n`,
    locals: { v: row('Vector3', xyz), self: row('Node', { velocity: row('Vector3', xyz) }) },
  },
};

async function lastComment(language, lines, place = {}) {
  const { wrap, locals } = LANGUAGES[language];
  const { comments } = await pause(`a.${language}`, wrap(lines.replaceAll(' | ', '\n')), {
    ...debuggerWith(locals),
    ...place,
  });
  return comments.at(-1);
}

suite('live values in math comments', () => {
  for (const [language, lines] of [
    ['js', '// = v | ◂v.normalize();'],
    ['js', 'v.normalize(); | // = v | w.add(v); | console.log(v); | peek(v); | v.clone().negate(); | ◂go();'],
    ['js', '◂w.copy(v); | // = v'],
    ['js', 'while (c) { | v.add(w); | // = v | ◂go(); | }'],
    ['js', '// = v | ◂if (c) { | v.x = 0; | }'],
    ['js', '// = mesh.position | mesh.scale.x = 2; | ◂go();'],
    ['js', '// = mesh.position | const p = mesh.position.clone(); | ◂go();'],
    ['js', '// = outer | peek(w); | ◂go();'],
    ['js', '// = given v = (9, 9, 9) | // = v | ◂go();'],
    ['cpp', '// = v | Read(v); | float d = glm::dot(v, glm::normalize(v)); | ◂Write(v);'],
    ['cpp', '// = field | float d = glm::length(field); | ◂Move();'],
    ['cs', '// = v | Move(v); | var p = v; | p.x = 0; | ◂v.Normalize();'],
    ['gd', '// = v | var n = v.normalized() | ◂move_and_slide()'],
    ['gd', '// = velocity | ◂move_and_slide()'],
  ]) {
    test(`${language} shows it: ${lines}`, async () => {
      assert.deepEqual(await lastComment(language, lines), NOW);
    });
  }

  for (const [language, lines] of [
    ['js', '// = v | v.normalize(); | ◂go();'],
    ['js', '◂v.normalize(); | // = v'],
    ['js', '// = v.x | v.x += 1; | ◂go();'],
    ['js', '// = v | steer(v); | ◂go();'],
    ['js', '// = v | c.getWorldDirection(v); | ◂go();'],
    ['js', '// = v | const p = v; | p.negate(); | ◂go();'],
    ['js', 'const p = mesh.position; | // = mesh.position | p.negate(); | ◂go();'],
    ['js', '// = mesh.position | mesh.translateX(1); | ◂go();'],
    ['js', '// = outer | bump(); | ◂go();'],
    ['js', 'const turn = () => v.negate(); | // = v | turn(); | ◂go();'],
    ['js', '// = v | while (c) { | ◂go(); | v.add(w); | }'],
    ['js', '// = v | ◂while (c) { | v.add(w); | }'],
    ['js', 'while (c) { | v.add(w); | // = v | } | ◂go();'],
    ['js', '// = v | ◂v.negate(); go();'],
    ['js', '// = v | ◂go( | v.negate());'],
    ['cpp', '// = v | Write(v); | ◂Move();'],
    ['cpp', '// = v | Unknown(v); | ◂Move();'],
    ['cpp', 'glm::vec3& r = v; | // = v | r.x = 0; | ◂Move();'],
    ['cpp', '// = field | Move(); | ◂Read(v);'],
    ['cpp', '// = field | this->field.x = 0; | ◂Read(v);'],
    ['cs', '// = v | Move(ref v); | ◂Go();'],
    ['cs', '// = v | v.Normalize(); | ◂Go();'],
    ['gd', '// = velocity | move_and_slide() | ◂go()'],
  ]) {
    test(`${language} withholds it: ${lines}`, async () => {
      assert.match(String(await lastComment(language, lines)), /may change between here and line/);
    });
  }

  test('a line that is under way may have made its change already', async () => {
    assert.match(await lastComment('js', '// = v | ◂go(v.negate());', { isMidLine: true }), /may change/);
  });

  test('a local is not read before its declaration has run, or after a return that may have skipped it', async () => {
    assert.equal(await lastComment('cpp', '◂glm::vec3 u = Aim(); | // = u'), 'u is not set yet.');
    const { wrap, locals } = LANGUAGES.cpp;
    const text = wrap('if (c) return;\nglm::vec3 u = Aim();\n// = u').replace(/}$/, '◂}');
    assert.deepEqual((await pause('a.cpp', text, debuggerWith(locals))).comments, ['u is not set yet.']);
  });

  test('another variable of the same name gets nothing', async () => {
    assert.match(await lastComment('js', '{ | const v = aim(); | // = v | } | ◂go();'), /not the same variable/);
    const { wrap, locals } = LANGUAGES.js;
    const { comments } = await pause('a.js', `${wrap('◂go();')}\nfunction g(v) {\n// = v\n}`, debuggerWith(locals));
    assert.deepEqual(comments, ['This depends on v.']);
  });

  test('a field is told from a parameter of its name', async () => {
    assert.deepEqual(await lastComment('js', '// = this.v | ◂go();'), [7, 8, 9]);
    assert.match(await lastComment('js', '// = this.v - v | ◂go();'), /both with and without this/);
  });

  test("a live value has its engine's members, and an exact one stays exact while the program agrees", async () => {
    const { wrap, locals } = LANGUAGES.cs;
    const text = wrap('const float k = 2;\n// = v.sqrMagnitude\n// = k * 2\n◂Go();');
    assert.deepEqual((await pause('a.cs', text, debuggerWith({ ...locals, k: { type: 'float', value: '2' } }))).hints, [
      '14, live',
      '4',
    ]);
    assert.deepEqual((await pause('a.cs', text, debuggerWith({ ...locals, k: 5 }))).hints, ['14, live', '10, live']);
  });

  test('the top level of a script is a function too', async () => {
    const text = "import * as THREE from 'three';\nconst v = load();\n// = v\n◂go();";
    assert.deepEqual((await pause('a.js', text, debuggerWith(LANGUAGES.js.locals))).comments, [NOW]);
  });
});

suite('live values in code', () => {
  async function valuesOf(lines) {
    const { wrap, locals } = LANGUAGES.js;
    const file = debugged('a.js', wrap(lines.replaceAll(' | ', '\n')));
    await file.pause(debuggerWith(locals));
    return file.document.answer((analysis) =>
      analysis.code
        .linesIn({ start: analysis.text.indexOf('function f'), end: analysis.text.length })
        .filter(({ kind }) => kind === 'declaration')
        .map(({ trace: { fact } }) => (fact.status === 'known' ? fact.value.value : fact.status)),
    );
  }

  test('lines on either side of a change that has been made, or is still to come, get nothing', async () => {
    const lines =
      'const a = v.x * 2; | v.negate(); | const b = v.y * 2; | ◂const d = v.z * 2; | steer(v); | const e = v.x * 2;';
    assert.deepEqual(await valuesOf(lines), ['unknown', 4, 6, 'unknown']);
  });

  test('a value from inside a loop does not reach the lines after it', async () => {
    assert.deepEqual(await valuesOf('while (c) { | steer(v); | ◂const a = v.x * 2; | } | const b = v.x * 2;'), [
      2,
      'unknown',
    ]);
  });
});

suite('editing while paused', () => {
  const { wrap, locals } = LANGUAGES.js;
  const loaded = wrap('v.negate();\n◂go();');

  async function afterEdit(edit, options = {}) {
    const file = debugged('a.js', loaded);
    const text = loaded.replace('◂', '');
    editTo(file.document, edit(text));
    return file.pause({ ...debuggerWith(locals), versions: { loaded: text, saved: edit(text) }, ...options });
  }

  test("new comments do not shift the debugger's lines", async () => {
    const { comments } = await afterEdit((text) => text.replace('v.negate();', '// = v\nv.negate();\n// = v'));
    assert.match(comments[0], /may change between here and line 9/);
    assert.deepEqual(comments[1], NOW);
  });

  test('where the program may have reloaded the file, a value must hold on either count of lines', async () => {
    const { comments } = await afterEdit((text) => text.replace('v.negate();', '// = v\nv.negate();\n// = v'), {
      debugger: 'godot',
    });
    assert.deepEqual(
      comments.map((each) => /may change/.test(each)),
      [true, true],
    );
  });

  test('once the code differs, comments get nothing and the panel says why', async () => {
    const seen = await afterEdit((text) => text.replace('v.negate();', '// = v'));
    assert.deepEqual(seen.comments, ['This depends on v.']);
    assert.match(seen.frame.notice, /code has changed/);
    assert.equal(seen.locals.v, '(1, 2, 3)');
  });
});

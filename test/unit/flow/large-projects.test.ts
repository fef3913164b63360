import assert from 'node:assert/strict';
import { HostDocument } from '../../../server/src/flow/host-document';
import { FLOW_LIMITS } from '../../../server/src/flow/values/limits';
import { Project } from '../../../server/src/flow/program/project';
import { MAX_SCANNED_FILES } from '../../../server/src/source/project/classes';
import { MAX_HEADERS } from '../../../server/src/source/project/headers';
import { checkValues, CPP, CSHARP, summarise } from '../../support/flow';
import { ROOT, testWorkspace } from '../../support/host';

// Beside an unknown value stands the one that the language gives.

const MOST_ROUNDS = 10;
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);
const including = (...paths: string[]) => paths.map((path) => `#include "${path}"\n`).join('');
const FILLERS = Object.fromEntries(numbers(MAX_HEADERS + 10).map((index) => [`filler${index}.h`, '#pragma once']));
const CROWD = including('early.h', ...Object.keys(FILLERS), 'late.h');

suite('headers past the limits', () => {
  const EARLY = `#pragma once
    #define N 4
    #define OWN 6
    #undef FAST
    inline int pick(float x) { return 1; }
    const int G = 1, SPEED = 7, H = 3;
    struct Kart { int wheels = 4; };`;

  test('what they may declare or define is unknown, and the rest keeps its value', () =>
    checkValues(
      CPP,
      `${CROWD}
      using namespace glm;
      namespace game { void f() { int hidden = G; /* 2 */ } }
      struct Child : Base { void f() { int inherited = H; /* 9 */ } };
      void g() {
        int overloaded = pick(1); /* 2 */
        float own = mix(0.5f, 10.f, 20.f); /* 15 */
        float replaced = glm::fract(1.5f); /* 7 */
        int redefined = N; /* 8 */
        int x = 1;
        #ifdef FAST
        x = 2;
        #endif
        int branch = x; /* 2 */
      }
      void h() {
        int kept = SPEED * OWN + H + Kart().wheels;
        float engine = length(glm::vec3(3, 4, 0)) + sin(0.f) + glm::mix(0.f, 2.f, 0.5f);
      }`,
      {
        ...Object.fromEntries(
          ['hidden', 'inherited', 'overloaded', 'own', 'replaced', 'redefined', 'branch'].map((name) => [
            name,
            'unknown',
          ]),
        ),
        kept: 49,
        engine: 6,
      },
      {
        ...FILLERS,
        'early.h': EARLY,
        'late.h': `${including('later.h', 'early.h')}
          struct Kart;
          namespace glm { inline float fract(float x) { return 7; } }
          struct Base { static const int H = 9; int SPEED; float length() const; };
          inline float mix(float t, float a, float b) { return a + (b - a) * t + sin(0.f) * SPEED; }
          const glm::vec3 UP = glm::vec3(0, length(glm::vec2(1, 0)), 0);
          namespace game { const int G = 2; }`,
        'later.h': '#undef N\n#define N 8\n#define FAST\ninline int pick(int x) { return 2; }',
      },
    ));

  test('so is a macro of a near header that only they include', () =>
    checkValues(
      CPP,
      `#if 0\n${including('near.h')}#endif\n${CROWD}int f() { int a = N; /* 8 */ int b = OWN; }`,
      { a: 'unknown', b: 6 },
      { ...FILLERS, 'early.h': EARLY, 'near.h': '#undef N\n#define N 8', 'late.h': including('near.h') },
    ));

  test('and one at the end of a long chain', () =>
    checkValues(
      CPP,
      `${including('early.h', 'link0.h')}int f() { int a = N; /* 8 */ int b = OWN; }`,
      { a: 'unknown', b: 6 },
      {
        ...Object.fromEntries(numbers(45).map((index) => [`link${index}.h`, including(`link${index + 1}.h`)])),
        'link45.h': '#undef N\n#define N 8',
        'early.h': EARLY,
      },
    ));

  test('one list may name more headers than stay parsed', async () => {
    const paths = numbers(FLOW_LIMITS.parsedFiles + 50).map((index) => `listed${index}.h`);
    const files = Object.fromEntries(paths.map((path) => [path, '']));
    const project = new Project(testWorkspace({ ...files, 'all.h': `${including(...paths)}const int G = 3;` }));
    assert.equal((await answersIn(project, 'main.cpp', `${including('all.h')}void f() { int a = G; }`)).at(-1), 3);
    project.dispose();
  });

  test('no value shows before the last of them is read, and an edit of one counts', async () => {
    const text = `${including('early.h', ...Object.keys(FILLERS).slice(0, FLOW_LIMITS.includedFiles), 'late.h')}
      void f() { int a = pick(1); }`;
    const files = { ...FILLERS, 'early.h': EARLY, 'late.h': 'int pick(int x);' };
    const project = new Project(testWorkspace(files));
    assert.deepEqual(new Set(await answersIn(project, 'main.cpp', text)), new Set(['unknown']));
    files['late.h'] = '';
    project.edited(`${ROOT}late.h`);
    assert.equal((await answersIn(project, 'main.cpp', text)).at(-1), 1);
    project.dispose();
  });
});

suite('C# projects with many files', () => {
  const OTHERS = {
    'Helpers.cs': `static class Mathf { public static float Abs(float x) => 42; }
      partial class Kart { static int Pick(int x) => 2; }
      static class More { public static int Twice(this int x) => 2; }`,
  };
  const kart = (value: string) =>
    `using UnityEngine;
    static class Own { public static int Twice(this int x, int y = 0) => 1; }
    partial class Kart { const int WHEELS = 4; static int Pick(float x) => 1; void F() { var a = ${value}; } }`;

  async function valuesAmong(count: number, values: string[]) {
    const named = new Map(Object.entries(OTHERS));
    const names = ['ProjectSettings', 'Kart.cs', ...named.keys(), ...numbers(count).map((index) => `F${index}.cs`)];
    const project = new Project({
      ...testWorkspace(),
      readFile: async (uri) => named.get(uri.slice(ROOT.length)) ?? (uri.endsWith('/Kart.cs') ? kart('0') : ''),
      readFolder: async (uri) => (`${uri}/` === ROOT ? names.map((name) => ({ name, isFolder: false })) : []),
    });
    const results = [];
    for (const value of values) results.push((await answersIn(project, 'Kart.cs', kart(value))).at(-1));
    project.dispose();
    return results;
  }

  test('all of them are searched', async () => {
    assert.deepEqual(await valuesAmong(7000, ['Pick(1)', 'Mathf.Abs(1)']), [2, 42]);
  });

  test('past the limit, what other parts could overload is unknown', async () => {
    const values = ['Pick(1) /* 2 */', '3.Twice() /* 2 */', 'WHEELS', 'new Vector2(3, 4).magnitude'];
    assert.deepEqual(await valuesAmong(MAX_SCANNED_FILES, values), ['unknown', 'unknown', 4, 5]);
  });

  test('a namesake in another namespace hides no part', () =>
    checkValues(
      CSHARP,
      kart('Pick(1)'),
      { a: 2 },
      { ...OTHERS, 'Other.cs': 'namespace Other { partial class Kart { } }' },
    ));
});

/** The value of the last declaration, in each round of reading. */
async function answersIn(project: Project, path: string, text: string) {
  const { language, engine } = path.endsWith('.cs') ? CSHARP : CPP;
  const document = await HostDocument.open(ROOT + path, language, project);
  const answers = [];
  const version = { text, engine, macros: new Map(), headers: await document.readHeaders(text) };
  do {
    const lines = document.read(version).linesIn({ start: 0, end: text.length });
    answers.push(summarise(lines.findLast(({ kind }) => kind === 'declaration')?.trace.fact));
  } while (answers.length < MOST_ROUNDS && (await document.awaitPending()));
  document.dispose();
  return answers;
}

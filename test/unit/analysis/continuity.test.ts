import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Documents } from '../../../server/src/analysis/documents';
import { partsOf } from '../../../server/src/analysis/parts';
import { findProblems } from '../../../server/src/features/problems';
import { DEFAULT_SETTINGS } from '../../../server/src/protocol/settings';
import { editTo, open, ROOT, shownIn, workspaceOf } from '../../support/evaluate';
import { seededRuns } from '../../support/properties';

const labelsOf = (analysis) => shownIn(analysis).hints.map(({ label }) => label);

/** The hints of each version, where `‸` stands for each of the texts in turn. */
async function hintsOver(path, template, ...fillings) {
  const document = open(path, template.replace('‸', fillings[0]));
  const versions = [];
  for (const filling of fillings) {
    editTo(document, template.replace('‸', filling));
    versions.push((await document.answer(labelsOf)).join(' | '));
  }
  document.dispose();
  return versions;
}

suite('answers that outlive an edit', () => {
  test('only the edited function is worked out again, and the others move along', async () => {
    const source = (number) =>
      [1, number, 3].map((each, place) => `void f${place}() {\n  int n = ${each};\n  // = n * 2\n}\n`).join('');
    const document = open('a.cpp', source(2));
    await document.answer(shownIn);
    editTo(document, source(500));
    const { hints, evaluated } = await document.answer((analysis) => {
      const asked = new Set();
      const resultOf = analysis.resultOf.bind(analysis);
      analysis.resultOf = (entry) => (asked.add(entry.position), resultOf(entry));
      return { ...shownIn(analysis), evaluated: [...asked] };
    });
    const ends = [...source(500).matchAll(/n \* 2/g)].map(({ index }) => index + 5);
    assert.deepEqual(
      hints.map(({ offset, label }) => [offset, label]),
      [
        [ends[0], '2'],
        [ends[1], '1000'],
        [ends[2], '6'],
      ],
    );
    assert.deepEqual(evaluated, [1]);
    document.dispose();
  });

  const withTable = (first, called, other) =>
    `constexpr int g() { return ${called}; }\nconst float table[] = { ${first}${', 0.5f'.repeat(1000)} };\nvoid f() { int n = ${other}; }`;

  test('a long table is not searched for problems again after an edit of a function', async () => {
    const document = open('a.cpp', withTable(1, 1, 1));
    await document.answer(shownIn);
    editTo(document, withTable(1, 1, 500));
    const declared = await document.answer((analysis) => {
      const lines = [];
      const linesIn = analysis.code.linesIn.bind(analysis.code);
      analysis.code.linesIn = (span) => (lines.push(...linesIn(span)), linesIn(span));
      shownIn(analysis);
      return new Set(lines.map(({ target }) => target?.name));
    });
    assert.deepEqual([declared.has('n'), declared.has('table')], [true, false]);
    document.dispose();
  });

  test('but it is after an edit of a function that it calls', async () => {
    const codesIn = (analysis) => shownIn(analysis).problems.map(({ code }) => code);
    const document = open('a.cpp', withTable('(float)(g() / 4)', 4, 1));
    assert.deepEqual(await document.answer(codesIn), []);
    editTo(document, withTable('(float)(g() / 4)', 3, 1));
    assert.deepEqual(await document.answer(codesIn), ['integer-division']);
    document.dispose();
  });

  test('the parts of a long function run only the inner functions that they hold', async () => {
    const inner = Array.from({ length: 600 }, (_, number) => `  function f${number}() { const n = ${number}; }\n`);
    const document = open('a.js', `import 'three';\nfunction all() {\n${inner.join('')}}\n`);
    let lines = 0;
    await document.answer((analysis) => {
      const linesIn = analysis.code.linesIn.bind(analysis.code);
      analysis.code.linesIn = (...args) => {
        const found = linesIn(...args);
        lines += found.length;
        return found;
      };
      for (const part of partsOf(analysis, { start: 0, end: analysis.text.length }))
        findProblems(analysis, part, DEFAULT_SETTINGS);
    });
    assert.ok(lines >= 600 && lines < 620, `${lines} lines`);
    document.dispose();
  });

  const reader = (expression) => `\nvoid reader() {\n  // = ${expression}\n}\n`;
  const REACHES = {
    'a function that is called': ['a.cpp', `int g() { return ‸; }${reader('g() + 1')}`, { 1: '2', 5: '6' }],
    'one that is called for a constant': [
      'a.cpp',
      `constexpr int g() { return ‸; }\nconst int K = g();${reader('K + 1')}`,
      { 1: '2', 5: '6' },
    ],
    'a new assignment to a variable of the module': [
      'a.py',
      'speed = 2\ndef g():\n    global speed\n    ‸\n    pass\ndef reader():\n    # = speed * 2\n    pass\n',
      { 'x = speed': '4', 'speed = 3': '4, assuming speed = 2' },
    ],
    'a constructor': [
      'a.cs',
      `class A { readonly int n;\nA() { n = ‸; }${reader('n + 1')}}`,
      { 1: '2, assuming n = 1', 5: '6, assuming n = 5' },
    ],
    'a variable that takes the name of a constant': [
      'a.cpp',
      `void g() { int ‸; }${reader('up * 2')}`,
      { u: '(0, 2, 0)', up: '' },
    ],
    'a macro': ['a.cpp', `void g() {\n#define N ‸\n}${reader('N + 1')}`, { 1: '2', 5: '6' }],
    'an engine statement': [
      'a.cpp',
      `void g() {\n// = engine ‸\n}${reader('forward * 2')}`,
      { godot: '(0, 0, -2)', unity: '(0, 0, 2)' },
    ],
    'a name that makes an arrow a member': [
      'a.cpp',
      `void g() { int ‸; }${reader('last(map([3], t->t*t))')}`,
      { s: '9', t: '' },
    ],
    'a brace that lets a local out': [
      'a.cpp',
      `void g() { ‸ const int K = 4; }${reader('K + 1')}`,
      { ';': '', '} namespace {': '5' },
    ],
  };
  for (const [name, [path, template, expected]] of Object.entries(REACHES)) {
    test(`an edit reaches other functions through ${name}`, async () => {
      const [first, second] = Object.entries(expected);
      const turns = [first, second, first, second];
      assert.deepEqual(
        await hintsOver(path, template, ...turns.map(([filling]) => filling)),
        turns.map(([, labels]) => labels),
      );
    });
  }

  test('a kept answer follows the file that it was read from', async () => {
    const source = (number) =>
      `from tuning import g\ndef f():\n    x = ${number}\n    pass\ndef h():\n    # = g * 2\n    pass\n`;
    const files = { 'a.py': source(1), 'tuning.py': 'g = 3\n' };
    const documents = new Documents(workspaceOf(files));
    const document = documents.open({
      uri: `${ROOT}a.py`,
      language: 'python',
      text: source(1),
      settings: DEFAULT_SETTINGS,
    });
    for (const number of [1, 2, 3]) {
      editTo(document, source(number));
      assert.deepEqual(await document.answer(labelsOf), ['6']);
    }
    files['tuning.py'] = 'g = 4\n';
    assert.deepEqual(documents.changed(`${ROOT}tuning.py`, false), [`${ROOT}a.py`]);
    assert.deepEqual(await document.answer(labelsOf), ['8']);
    document.dispose();
  });

  test('a value follows a macro that it has only by way of another file, whatever the header is called', async () => {
    const files = {
      'a.cpp': '#include "b.h"\nvoid f() {\n  // = K * 2\n}\n',
      'b.h': '#include "n.def"\nconst int K = N;\n',
      'n.def': '#define N 3\n',
    };
    const documents = new Documents(workspaceOf(files));
    const opening = { uri: `${ROOT}a.cpp`, language: 'cpp', text: files['a.cpp'], settings: DEFAULT_SETTINGS };
    const document = documents.open(opening);
    assert.deepEqual(await document.answer(labelsOf), ['6']);
    assert.deepEqual(documents.changed(`${ROOT}unrelated.h`, false), []);
    files['n.def'] = '#define N 4\n';
    assert.deepEqual(documents.changed(`${ROOT}n.def`, false), [`${ROOT}a.cpp`]);
    assert.deepEqual(await document.answer(labelsOf), ['8']);
    document.dispose();
  });

  const inBraces = (name, hole, comment) =>
    `float ${name}() {\n  float v = 1;\n  ${hole}\n  // = ${comment}\n  return v;\n}\n`;
  // Programs whose functions all bear on one another, with a hole in each body.
  const PROGRAMS = {
    'a.cpp': {
      body: inBraces,
      around: (bodies) => `#include <glm/glm.hpp>\nstatic float k = 2;\nconst float c = 3;\n${bodies}`,
      holes: [
        'v = k;',
        'k = 5;',
        'v = f0();',
        'v = f2() + c;',
        'int e;',
        'glm::radians(v = 90);',
        '// = given k = 7',
        '{',
        '"',
      ],
    },
    'a.py': {
      body: (name, hole, comment) => `def ${name}():\n    v = 1\n    ${hole}\n    # = ${comment}\n    return v\n`,
      around: (bodies) => `k = 2\nc = 3\n${bodies}`,
      holes: [
        'v = k',
        'global k; k = 5',
        'v = f0()',
        'v = f2() + c',
        'e = 0',
        'yield 1',
        '# = given v = 7',
        'from math import e',
        '(',
      ],
    },
    'a.cs': {
      body: inBraces,
      around: (bodies) => `using UnityEngine;\nclass A {\nfloat k = 2;\nconst float c = 3;\n${bodies}}`,
      holes: [
        'v = k;',
        'k = 5;',
        'v = f0();',
        'v = f2() + c;',
        'int e;',
        'v = Mathf.Sin(90);',
        '// = given k = 7',
        '}',
        '/*',
      ],
    },
  };
  for (const [path, { body, around, holes }] of Object.entries(PROGRAMS)) {
    test(`after any edits inside the functions of ${path}, all is as in a fresh analysis`, async () => {
      const comments = fc.array(fc.constantFrom('v * 2', 'v + k', 'v * e', 'f1() + c'), { minLength: 3, maxLength: 3 });
      const edits = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('', ...holes)), { minLength: 4, maxLength: 8 });
      const property = fc.asyncProperty(comments, edits, async (said, edited) => {
        const fillings = ['', '', ''];
        const source = () => around(fillings.map((hole, place) => body(`f${place}`, hole, said[place])).join(''));
        const document = open(path, source());
        await document.answer(shownIn);
        for (const [place, hole] of edited) {
          fillings[place] = hole;
          editTo(document, source());
          const fresh = open(path, source());
          assert.deepEqual(await document.answer(shownIn), await fresh.answer(shownIn));
          fresh.dispose();
        }
        document.dispose();
      });
      await fc.assert(property, seededRuns(20));
    });
  }
});

import assert from 'node:assert/strict';
import { findProblems } from '../../../server/src/features/problems';
import { display } from '../../../server/src/language/display';
import { DEFAULT_SETTINGS } from '../../../server/src/protocol/settings';
import { MAX_MILLISECONDS } from '../../../server/src/source/host/parsing/trees';
import { ask, sheet } from '../../support/evaluate';

const many = (count, spell, separator) => Array.from({ length: count }, (_, index) => spell(index)).join(separator);

const outcomesIn = (analysis) =>
  analysis.entries.all
    .map((entry) => analysis.resultOf(entry))
    .map(({ shown, problem }) => (shown ? display(shown.value) : problem.message));

const codesIn = (analysis) =>
  findProblems(analysis, { start: 0, end: analysis.text.length }, DEFAULT_SETTINGS).map(({ code }) => code);

suite('a file that takes too long to parse', () => {
  const usual = { ...MAX_MILLISECONDS };
  setup(() => Object.assign(MAX_MILLISECONDS, { base: -1, perCharacter: 0 }));
  teardown(() => Object.assign(MAX_MILLISECONDS, usual));

  const UNREAD = 'The code was not read: it goes past the limit on the time to parse a file.';
  const FILES = {
    'a.py': `e = 0.5\ndef lerp(a, b, t): return b\n${'x = 1\n'.repeat(200)}# = e * 2\n# = lerp(0, 4, 0.5)\n# = cos(0)`,
    'a.cpp': `#define e 0.5\nint lerp(int a, int b, int t);\n${'int f();\n'.repeat(200)}// = e * 2\n// = lerp(0, 4, 0.5)\n// = cos(0)`,
  };

  for (const [path, text] of Object.entries(FILES)) {
    test(`does not lend its names to the library: ${path}`, async () =>
      assert.deepEqual(await ask(path, text, outcomesIn), [UNREAD, UNREAD, '1']));
  }
});

suite('long but ordinary code', () => {
  test('a block of commented-out Python is no trouble', async () => {
    const text = `e = 0.5\n# = e * 2\n${many(10_000, (line) => `# old = call(${line}, first, second)`, '\n')}\nz = 1`;
    assert.deepEqual(await ask('a.py', text, outcomesIn), ['1']);
  });

  const CHAINS = {
    'a.js': `function f(a) { ${many(6000, (index) => `a.k${index} = 1`, ', ')} }\nconst K = 2;`,
    'a.rs': `fn f(a: i32) { let b = match a { ${many(6000, String, ' | ')} => 1, _ => 0 }; }\nconst K: i32 = 2;`,
    'a.cs': `class A { int F(int a) => a switch { ${many(6000, String, ' or ')} => 1, _ => 0 };\nconst int K = 2;`,
    'a.cpp': `void f() { int b = ${many(6000, () => 'n', '::')}; }\nconst int K = 2;`,
  };

  for (const [path, code] of Object.entries(CHAINS)) {
    test(`a chain past the limit of nesting costs only itself: ${path}`, async () => {
      const text = `${code}\n// = K * 2 => 5\n${path === 'a.cs' ? '}' : ''}`;
      assert.deepEqual(await ask(path, text, (analysis) => [outcomesIn(analysis), codesIn(analysis)]), [
        ['4'],
        ['check-failed'],
      ]);
    });
  }
});

suite('a math comment that is too large to parse', () => {
  for (const [title, statement] of [
    ['deep', many(601, () => '1', '+')],
    ['long', `sum([${many(40_000, () => '1', ', ')}])`],
  ]) {
    test(`is reported if it is a check, and only then: ${title}`, async () => {
      assert.deepEqual(await ask('a.cpp', `// = ${statement} => 3`, codesIn), ['limit-exceeded']);
      assert.deepEqual(await ask('a.cpp', `// = ${statement}`, codesIn), []);
      assert.deepEqual(await ask('a.cpp', `// = ${statement} => go(on)`, codesIn), []);
    });
  }
});

suite('the results of a file', () => {
  const FULL = 'This goes past the limit of 5,000,000 items in all the results of a file.';

  test('have a limit together, and the small ones after it still fit', () => {
    const lists = many(3, (number) => `a${number} = map(range(20), j -> row)`, '\n');
    const outcomes = outcomesIn(sheet(`row = range(100000)\n${lists}\ncount(a1)\n[1, 2]`));
    assert.deepEqual(outcomes.slice(3), [FULL, '20', '[1, 2]']);
  });

  test('count a shared list as often as it would be written out', () => {
    const text = 'last(iterate(x -> [x, x], 0, 60))';
    assert.deepEqual(outcomesIn(sheet(text)), [FULL]);
  });

  test('nest no deeper than a statement may', () =>
    assert.deepEqual(outcomesIn(sheet('last(iterate(x -> [x], 0, 5000))')), [
      'This goes past the limit of 500 levels of nesting.',
    ]));
});

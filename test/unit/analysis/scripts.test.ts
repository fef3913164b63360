import assert from 'node:assert/strict';
import { toJson } from '../../../server/src/language/display/json';
import { ask } from '../../support/evaluate';

/** Each source has `one` and `two` for names. The values are those of its math comments. */
const SOURCES = [
  ['a GDScript constant', 'a.gd', 'const one = 2.5\nvar k = 2\nfunc two():\n\tvar v = one * k\n\t# = v * 1', [5]],
  ['a macro', 'a.cpp', '#define one 0.5f\n#define two(x) (x * 4)\nconst float a = two(one);\n// = a * 1', [2]],
  ['a word that holds a macro', 'a.cpp', '#define GR 9\nconst int GRone = 2, twoGR = 3;\n// = GRone * twoGR', [6]],
  ['a macro in no-break spaces', 'a.cpp', '#define one 3\nconst int a =\u00a0one\u00a0+ 1;\n// = a * 1', [4]],
  [
    'a condition',
    'a.cpp',
    '#define one 2\n#if defined(one) && one > 1\nconst int a = 1;\n#else\nconst int a = 2;\n#endif\n// = a * 1',
    [1],
  ],
  [
    'a symbol of C#',
    'a.cs',
    '#define one\nclass A {\n#if one\nconst int a = 1;\n#else\nconst int a = 2;\n#endif\n// = a * 1\n}',
    [1],
  ],
  ['a qualified shader variable', 'a.frag', 'void two(in float x) {\n highp float one = 3.0;\n // = one * 2\n}', [6]],
  ['a semantic', 'a.hlsl', 'float4 two(float4 p : one) : one {\n float a = 3;\n // = a * 2\n return p;\n}', [6]],
  ['a chained comparison', 'a.py', 'one = 2\ntwo = 1 < one < 3\n# = two ? 1 : 0', [1]],
  ['a match', 'a.rs', 'fn f() {\n let one = 2;\n let two = match one { 2 => 7, _ => 0 };\n // = two * 1\n}', [7]],
  ['a division', 'a.js', 'const one = 8;\nconst two = one/2; // = 6/3\n// = two * 1', [2, 4]],
  [
    'a label',
    'a.lua',
    'local function f(n)\n local a = 1\n ::one::\n local b = a\n -- = b * 1\n a = a + 1\n if a < n then goto one end\nend',
    [undefined],
  ],
  ['a function of Go', 'a.go', 'func one() {\n// = k = 1 + 1\n}\n// = k * 1', [2, undefined]],
];

const NAMES = [
  ['first', 'second'],
  ['Δt', 'größé'],
  ['速度', 'Скорость'],
];

suite('names in any script', () => {
  const valuesIn = (analysis) =>
    analysis.entries.all.map((entry) => analysis.resultOf(entry).shown).map((known) => known && toJson(known.value));

  for (const [title, path, source, values] of SOURCES) {
    test(title, async () => {
      for (const [one, two] of NAMES) {
        const text = source.replaceAll('one', one).replaceAll('two', two);
        assert.deepEqual(await ask(path, text, valuesIn), values, text);
      }
    });
  }
});

import assert from 'node:assert/strict';
import { lower } from '../../../support/host';
import { spellExpression, spellStatements } from '../../../support/spell-host';
import { bodies, files } from './check';

suite('the preprocessor', () => {
  suite('macros are text', () =>
    bodies('cpp', 'void f() {\n‸\n}', [
      ['#define MARGIN 2 + 3\nx = MARGIN * 4;', 'x = (2 + (3 * 4))'],
      ['#define SQ(v) v * v\nx = SQ(a + 1);', 'x = ((a + (1 * a)) + 1)'],
      ['#define A B\n#define B 1\nx = A;\n#undef B\ny = A;\n#define B 2\nz = A;', 'x = 1; y = B; z = 2'],
      ['#define x (x + 1)\ny = x;', 'y = (x + 1)'],
      ['#define last(v) last\ny = last(a++);', 'y = last'],
      ['#define N -1\nx = -N;', 'x = (-(-1))'],
      ['#define F(v) v##f\n#define G F\nx = G(1.5) + F;', 'x = (1.5f32 + F)'],
      ['#define CALL(f, ...) f(__VA_ARGS__)\nCALL(g, 1, (2, 3));', 'g(1, (2 , 3))'],
      ['#define K 1 + \\\n 2 // two\nx = K;', 'x = (1 + 2)'],
      ['#define K 1 /* one\n and */ + 2\nx = K;', 'x = (1 + 2)'],
      ['#define K (1)\ng("K", aK, K); // K', 'g("K", aK, 1)'],
      ['#define RESET(v) do { v = 0; } while (0)\nRESET(a);', 'do 0 {a = 0}'],
      ['#define K 1\r\nx = K;\r#define K 2\ry = K;', 'x = 1; y = 2'],
    ]),
  );

  suite('conditionals', () =>
    bodies('cpp', 'void f() {\n‸\n}', [
      ['#if 0\nx = 1;\n#elif 2 > 1 && !0\nx = 2;\n#else\nx = 3;\n#endif', 'x = 2'],
      ['#define V 3\n#if defined(V) && V >= 3 || OTHER\nx = 1;\n#endif', 'x = 1'],
      ['#undef V\n#if V\nx = 1;\n#else\nx = 2;\n#endif', 'x = 2'],
      ['#ifdef FAST\nx = 1;\n#else\nx = 2;\n#endif', 'if #(defined(FAST)) {x = 1} else {x = 2}'],
      ['#if A\nx = 1;\n#elif 1\nx = 2;\n#else\nx = 3;\n#endif', 'if #(A) {x = 1} else {x = 2}'],
      ['#if A\n#define N 4\nx = N;\n#else\n#define N 8\n#endif\ny = N;', 'if #(A) {x = 4} else {}; y = #(N)'],
      ['#if A\n#define N 4\n#else\n#define N 4\n#endif\ny = N;', 'y = 4'],
      ['#ifndef N\n#define N 4\n#endif\ny = N;', 'y = #(N)'],
      ['#if A\n#define BUMP() a++\n#endif\nBUMP();\ny = 1;', '?[a BUMP]; y = 1'],
      ['x = 1\n#if A\n+ 2\n#else\n+ b++\n#endif\n;\ny = 1;', '?[x if A else b endif]; y = 1'],
      ['#if A\n#else\nif (c)\n#endif\nx = 1;\ny = 1;', '?[x if A else c endif]<x>; y = 1'],
    ]),
  );

  suite('code that we cannot see', () =>
    bodies('cpp', 'void f() {\n‸\n}', [
      ['FOR_EACH(item, all)\n  x = 1;\ny = 2;', '?[FOR_EACH item all x]<all>; y = 2'],
      ['for_each(item) { x = 1; }\ny = 2;', '?[for_each item x]; y = 2'],
      ['x = 1;\n#include "more.inc"\ny = x;', 'x = 1; ?[y x include more inc]<y>'],
    ]),
  );

  files('cpp', [
    ['enum E { A,\n#include "more.inc"\nB };', '?[enum E A B include more inc]<E B>'],
    ['namespace n {\n#include "a.h"\nstatic int x = 1;\n}', 'namespace n {static let x: int = 1}'],
    ['class LIBRARY A { int x = 1; };', 'public class A {let x: int = 1}'],
    ['#ifndef A_H\n#define A_H\n#define K 2\nstatic int x = K;\n#endif', 'static let x: int = 2'],
    [
      '#if A\nstatic int x = 1;\n#else\nstatic int x = 2;\n#endif',
      'static conditional let x: int = 1; static conditional let x: int = 2',
    ],
    [
      '#ifdef __cplusplus\nextern "C" {\n#endif\nstatic int x = 1;\n#ifdef __cplusplus\n}\n#endif',
      'namespace {static let x: int = 1}',
    ],
  ]);

  bodies('csharp', '#define ON\n#undef OFF\nclass A { void F() {\n‸\n} }', [
    ['#if ON && !OFF\nx = 1;\n#else\nx = 2;\n#endif', 'x = 1'],
    ['#region R\n#if UNITY_EDITOR\nx = 1;\n#endif\n#endregion', 'if #(UNITY_EDITOR) {x = 1}'],
  ]);

  test('a conditional attribute leaves its field known, unless it has braces', async () => {
    const fieldsAfter = async (attribute) => {
      const [type] = (await lower(`class A {\n#if E\n${attribute}\n#endif\nfloat x = 1; float y = 2; }`, 'csharp'))
        .items;
      return spellStatements([type]).match(/let \w/g);
    };
    assert.deepEqual(await fieldsAfter('[Range(0, 1)]'), ['let x', 'let y']);
    assert.deepEqual(await fieldsAfter('[Tags(new T { })]'), ['let y']);
  });

  test('an expansion has the span of its use, and a mere part of one has none', async () => {
    const text = '#define MARGIN 2 + 3\n#define SQ(v) ((v) * (v))\nint a = MARGIN * 4, b = SQ(1 + 2);';
    const [a, b] = (await lower(text, 'cpp')).items.map((item) =>
      item.kind === 'variable' ? item.initialiser : undefined,
    );
    const written = (node) => text.slice(node.span.start, node.span.end);
    assert.ok(a?.kind === 'binary');
    assert.deepEqual([a, a.left, a.right, b].map(written), ['MARGIN * 4', '', '', 'SQ(1 + 2)']);
  });

  test('a comment sees a macro as it stands there', async () => {
    const text = '#define K 1\n// first\n#undef K\n// second\n#define K (2 * L)\n#define L 3\n// third';
    const file = await lower(text, 'cpp');
    const at = (word: string) => file.macroAt('K', text.indexOf(word));
    assert.deepEqual(
      ['first', 'second', 'third'].map((word) => at(word) && spellExpression(at(word)!)),
      ['1', undefined, '(2 * 3)'],
    );
  });

  test('the setting defines macros, and the file says which are defined', async () => {
    const text = '#ifdef LEFT\nstatic int x = 1;\n#endif\n#if A\n#define MAYBE\n#endif\n';
    const file = await lower(text, 'cpp', { macros: new Map([['LEFT', '']]) });
    assert.equal(spellStatements(file.items), 'static let x: int = 1');
    assert.deepEqual(
      ['LEFT', 'MAYBE', 'NEVER'].map((name) => file.isDefined(name)),
      [true, undefined, false],
    );
  });

  test('a macro that doubles forty times is given up', async () => {
    const levels = Array.from({ length: 40 }, (_, level) => `#define M${level + 1} M${level} + M${level}\n`).join('');
    const { items } = await lower(`#define M0 1\n${levels}static int x = M40;\nstatic int y = 2;`, 'cpp');
    assert.deepEqual(
      items.map(({ kind }) => kind),
      ['expression', 'variable'],
    );
  });
});

import assert from 'node:assert/strict';
import { lower } from '../../../support/host';
import { bodies, files, imports } from './check';

suite('lowering JavaScript and TypeScript', () => {
  bodies('typescript', 'function f() { ‸ }', [
    ['x = 2 ** 3 ** 2 % 5 >>> 1 === a ?? b;', 'x = (((((2 ** (3 ** 2)) % 5) >>> 1) === a) ?? b)'],
    ['x = a + b! * (c as number);', 'x = (a + (b * c))'],
    ['g(1_000, 0o17, 010, 1n, `XYZ`, undefined, ...rest);', 'g(1000, 15, ?, ?, "XYZ", null, ?(rest)...)'],
    ['const { a, b: [c, , d] } = e, { g = 1 } = h;', 'constant let {a: a, b: (c, _, d)} = e; constant let ?(g) = ?(h)'],
    ['x = { ...a, b, c: 1 }; y = { [k]: v };', 'x = {..a, b: b, c: 1}; y = ?(k, v)'],
    ['x ||= new THREE.Vector3;', 'x ||= new THREE.Vector3()'],
    ['for (var k in o) x = k;', 'hoisted let k = ?; for k in ?(o) x = k'],
    ['outer: for (;;) break outer;', '{outer: while break outer}'],
    ['x = async (a) => await a;', 'x = indirect fn (a) {return ?(a)}'],
  ]);
  files('typescript', [
    [
      'class A extends B { #x = 1; constructor(private k = 2) { g(() => this.k, function () { return this.k; }); } }',
      'class A : B {let #x = 1; public unbound constructor constructor(k = 2) {this.k = k; g(fn () {return this.k}, unbound fn () {return #(this).k})}; let k}',
    ],
    [
      'const a = 1, b = 2; export { a }; export default 3;',
      'constant public let a = 1; constant let b = 2; constant public default let default = 3',
    ],
  ]);
  files('tsx', [['x = <mesh position={[0, a]}>text {b}</mesh>;', 'x = ?([0, a], b)']]);
  imports(
    'typescript',
    "import D, * as T from 'a'; import { b as c } from './b'; export * from './d'; const { e } = require('f');",
    ['a: D=default T', './b: c=b', './d', 'f: e=e'],
  );
});

suite('lowering Lua', () => {
  files('lua', [
    ['local a, b = -2 ^ 2 ^ 3, x ~= y and not z', 'let (a, b) = ((-(2 ** (2 ** 3))), ((x != y) && (!z)),)'],
    ['local a, b = f()', 'let (a, b) = ?(f())'],
    ['local function f() return 1, 2 end', 'fn f() {return ?(1, 2)}'],
    ['function M:f(a) self.x = a:len() end', 'receiving public fn M.f(a) {this.x = a.len()}'],
    ['for i = 1, 9, 2 do t = {i, 2} end', 'for i in (1..=9 by 2) {t = [i, 2]}'],
    ['repeat local a = 1 until a', 'while {let a = 1; if a break}'],
  ]);
});

suite('outlining languages that are not evaluated', () => {
  const samples = {
    java: 'class A { float speed = 1; void move(float dt) { if (a) { Vector3 up = g(); } } }',
    go: 'var speed = 1.0\nfunc (a *A) move(dt float64) { if a { up := g() } }',
    wgsl: 'const speed = 1.0;\nfn move(dt: f32) -> f32 { if a { let up = g(); } }',
  } as const;
  for (const language of ['java', 'go', 'wgsl'] as const) {
    test(language, async () => {
      const text = samples[language];
      const [outside, move, ...rest] = (await lower(text, language)).items;
      const bound = (statement) => statement.expression.binds.map(({ name }) => name);
      assert.ok(move.kind === 'function');
      assert.deepEqual([move.name.name, rest], ['move', []]);
      assert.match(text.slice(move.bodySpan?.start, move.bodySpan?.end), /^\{ if .* \} \}$/);
      assert.ok(bound(outside).includes('speed') && !bound(outside).includes('up'));
      assert.ok(['dt', 'up'].every((name) => bound(move.body?.statements[0]).includes(name)));
    });
  }
});

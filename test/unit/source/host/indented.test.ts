import assert from 'node:assert/strict';
import { lower } from '../../../support/host';
import { bodies, files, imports } from './check';

suite('lowering GDScript', () => {
  bodies('gdscript', 'func f():\n\t‸\n', [
    ['x = -transform.basis.z * 2', 'x = ((-transform.basis.z) * 2)'],
    ['x = a + b.c.d(1).e[0] * 2', 'x = (a + (b.c.d(1).e[0] * 2))'],
    ['x = not a == b and c', 'x = ((!(a == b)) && c)'],
    ['x = 2 ** 3 ** 2 - -a ** 2', 'x = (((2 ** 3) ** 2) - (-(a ** 2)))'],
    ['x = -2 ** 2', 'x = ?[]'],
    ['x = a + b as float', 'x = ((a + b) as float)'],
    ['x = 1 if a else 2 if b else 1_000', 'x = (a ? 1 : (b ? 2 : 1000))'],
    ['self.x = {"a": 1, b = $Node}', 'this.x = {a: 1, b: #($Node)}'],
    ['if a: x = 1\n\telif b: x = 2\n\telse: pass', 'if a {x = 1} else if b {x = 2} else {}'],
    [
      'match a:\n\t\t1, 2: x = 1\n\t\t[var b]: x = b\n\t\t_: pass',
      'match ?(a) 1, 2 => {x = 1} ?[var b] => {?<b>; x = b} else => {}',
    ],
  ]);
  files('gdscript', [
    [
      '@export\nvar a := 1\nvar b: float = 2\nconst C = 3',
      'public serialized let a: auto = 1; public let b: float = 2; public constant let C = 3',
    ],
    ['@export\n@onready\nvar a = 1\nvar b = 2', 'public serialized let a = 1; public let b = 2'],
    ['var a = 1:\n\tset(v):\n\t\tb = v\n', 'public indirect let a = 1; public indirect fn @a_setter(v) {b = v}'],
  ]);
  imports('gdscript', 'extends "base.gd"\nconst T = preload("res://tuning.gd")\n', ['base.gd', 'res://tuning.gd: T']);
});

suite('lowering Python', () => {
  bodies('python', 'def f():\n    ‸\n', [
    ['x = -2 ** -a ** 2 // 3 @ m', 'x = (((-(2 ** (-(a ** 2)))) // 3) @ m)'],
    ['x = a | b ^ c & d', 'x = (a | (b ^ (c & d)))'],
    ['x = not 0 < a <= 1 or b', 'x = ((!((0 < a) && (a <= 1))) || b)'],
    ['x = 0 < g() < 1', 'x = ?[g]'],
    ['g(.5, 1_000, 0o17, 2j, order="XYZ", *rest)', 'g(0.5, 1000, 15, ?, order: "XYZ", ?(rest)...)'],
    ['a, b = b, a', '(a, b,) = (b, a,)'],
    ['print("print(", log.print(x), Print(x))', 'print("print(", log.print(x), Print(x))'],
    ['x = [v.normalize() for v in all]', 'x = ?[v normalize for in all]'],
    ['with g() as h:\n        x = h', '{?(g())<h>; x = h}'],
    ['import tools\n    from mathutils import Vector', '?<tools>'],
  ]);
  files('python', [
    [
      'class A(B):\n    def f(self, k=1):\n        return self.x\n    @staticmethod\n    def g(self):\n        return self\n',
      'public class A : B {public fn f(k = 1) {return this.x}; public static fn g(self) {return self}}',
    ],
    ['@cache\ndef f(self):\n    return self.x\n', 'public indirect fn f(self) {return self.x}'],
  ]);
  imports('python', 'import a.b, c.d as e\nfrom ..f import g as h\nfrom math import *\n', [
    'a: a',
    'c.d: e',
    '..f: h=g',
    'math',
  ]);

  test('a body reaches over the comments that end it', async () => {
    const text = 'def f():\n    x = 1\n\n    # = x\n# = y\n';
    const [f] = (await lower(text, 'python')).items;
    assert.ok(f.kind === 'function');
    assert.equal(text.slice(f.bodySpan?.start, f.bodySpan?.end), '\n    x = 1\n\n    # = x');
  });
});

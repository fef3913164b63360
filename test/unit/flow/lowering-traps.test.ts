import assert from 'node:assert/strict';
import { checkValues, CPP, CSHARP, declarations, GDSCRIPT, LUA, PYTHON, RUST, SCRIPT } from '../../support/flow';

// Code whose plainest lowering would give a wrong number. Beside each stands the value that the language gives.

const inCSharp = (body: string) =>
  `class Box { public int x; }\nclass Main { const int K = 3;\nvoid F(object o) {\n${body}\n} }`;

suite('lowering: assignments', () => {
  test("C++'s `and_eq` is no plain assignment", () =>
    // 2
    checkValues(CPP, 'void f() { int x = 6; x and_eq 3; int a = x; }', { a: 'unknown' }));
  test('a chain in Python assigns from the left', () =>
    checkValues(
      PYTHON,
      [
        'def f():',
        '    p, q, r = [0, 0, 0], [0, 0, 0], [0, 0]',
        '    i = k = 0',
        '    i = j = p[i] = 2',
        '    a = p[2]', // 2
        '    k, m = q[k] = 2, 1',
        '    b = q[0]', // 0
        'def g():',
        '    r = [0, 0]',
        '    n = r[0] = r[1] = 7',
        '    c = n + r[0] + r[1]',
      ].join('\n'),
      { a: 'unknown', b: 'unknown', c: 21 },
    ));
  test('Lua and C# find all their targets before they write one', async () => {
    const expected = { a: 'unknown' /* 9 */, swapped: 4 };
    await checkValues(
      LUA,
      'local t, i = {1, 2}, 1\ni, t[i] = 2, 9\nlocal a = t[1]\nlocal u = {3, 4}\nu[1], u[2] = u[2], u[1]\nlocal swapped = u[1]',
      expected,
    );
    await checkValues(
      CSHARP,
      inCSharp(`int[] t = { 1, 2 }; int i = 0; (i, t[i]) = (1, 9); int a = t[0];
      int[] u = { 3, 4 }; (u[0], u[1]) = (u[1], u[0]); int swapped = u[0];`),
      expected,
    );
  });
  test("C#'s conditional `ref` chooses a variable", () =>
    checkValues(
      CSHARP,
      inCSharp('int p = 1, q = 2; ref int r = ref (p < q ? ref p : ref q); p = 1; r = 9; int a = p; /* 9 */'),
      { a: 'unknown' },
    ));
  test('a Rust macro writes the locals round its definition', () =>
    checkValues(
      RUST,
      'fn f() { let mut n = 0; macro_rules! bump { () => { n += 1 } } n = 1; bump!(); let a = n; /* 2 */ }',
      { a: 'unknown' },
    ));
  test('C++ initialises members in the order of their declarations', () =>
    checkValues(
      CPP,
      `struct Counted { int x, y; Counted(int n) : y(n++), x(n++) {} };
      struct Called { int x = 1, y; int get() const { return x; } Called() : y(get() + 1), x(4) {} };
      struct Plain { int x, y; Plain(int n) : y(n + 1), x(n) {} };
      void f() { Counted c(1); int a = c.x; /* 1 */ Called d; int b = d.y; /* 5 */ Plain p(1); int e = p.y; }`,
      { a: 'unknown', b: 'unknown', e: 2 },
    ));
  test("a default in JavaScript's pattern may assign", () =>
    checkValues(
      SCRIPT,
      `function f() { let n = 0; const { id = n++ } = {}; const a = n; /* 1 */ }
      function g() { let n = 0; function spawn({ id = n++ }) {} spawn({}); const b = n; /* 1 */ }`,
      { a: 'unknown', b: 'unknown' },
    ));
});

suite('lowering: names that hide others', () => {
  test("a template's value parameter", () =>
    checkValues(
      CPP,
      `const int N = 3;
      template <int N> int count() { return N; }
      template <int N> struct Grid { int size() const { int a = N; return a; } int area() const; };
      template <int N> int Grid<N>::area() const { int b = N * N; return b; }
      template <int M> void other() { int c = N; }
      void f() { int d = count<9>(); /* 9 */ }`,
      { a: 'unknown', b: 'unknown', c: 3, d: 'unknown' },
    ));
  test("Rust's const generics", () =>
    checkValues(
      RUST,
      `const N: usize = 1;
      fn f<const N: usize>() { let a = N; }
      impl<const N: usize> Grid<N> { fn g() { let b = N; } }
      fn h<const M: usize>() { let c = N; }`,
      { a: 'unknown', b: 'unknown', c: 1 },
    ));
  test('the name of a function expression', () =>
    checkValues(
      SCRIPT,
      'const g = () => 1; const f = function g(n) { return n > 0 ? g(n - 1) + 10 : 5; }; const a = f(1); /* 15 */ const b = f(0);',
      { a: 'unknown', b: 5 },
    ));
  test("C#'s `is var (a, b)`", () =>
    checkValues(CSHARP, inCSharp('if ((1, 2) is var (K, j)) { var a = K; /* 1 */ }'), { a: 'unknown' }));
});

suite('lowering: objects that get another name', () => {
  test('by a handler', () =>
    checkValues(
      SCRIPT,
      'function f() { const o = { x: 1 }; try { throw o; } catch (e) { e.x = 9; } const a = o.x; /* 9 */ }',
      {
        a: 'unknown',
      },
    ));
  test("by a pattern of C#'s switch", () =>
    checkValues(
      CSHARP,
      inCSharp('var b = new Box { x = 1 }; switch (b) { case Box c: c.x = 9; break; } int a = b.x; /* 9 */'),
      { a: 'unknown' },
    ));
  test("by a pattern of GDScript's match", () =>
    checkValues(GDSCRIPT, 'func f():\n\tvar list = [1]\n\tmatch list:\n\t\tvar p: p[0] = 9\n\tvar a = list[0] # 9\n', {
      a: 'unknown',
    }));
});

suite('lowering: assertions, which a release build leaves out', () => {
  const expected = { changed: 'unknown', read: 2 };
  test('C++', () =>
    checkValues(
      CPP,
      'int bump(int& n) { return ++n; }\nvoid f() { int n = 0, k = 2; assert(bump(n) < k); int changed = n, read = k; }',
      expected,
    ));
  test('C#', () =>
    checkValues(CSHARP, inCSharp('int n = 0, k = 2; Debug.Assert((n = 1) < k); int changed = n, read = k;'), expected));
  test('GDScript', () =>
    checkValues(
      GDSCRIPT,
      'func bump(l):\n\tl[0] += 1\n\treturn 1\nfunc f():\n\tvar l = [0]\n\tvar k = 2\n\tassert(bump(l) < k)\n\tvar changed = l[0]\n\tvar read = k\n',
      expected,
    ));
  test('Rust', () =>
    checkValues(
      RUST,
      `fn bump(n: &mut i32) -> i32 { *n += 1; *n }
      fn f() { let mut n = 0; let k = 2; let p = &mut n; debug_assert!(bump(p) < k); let changed = n; let read = k; }`,
      expected,
    ));
});

suite('lowering: ways in and out', () => {
  test("a `goto` makes a loop at Lua's top level", () =>
    // 1, and then 2
    checkValues(LUA, 'local x = 1\n::top::\nlocal a = x\nx = x + 1\nif x < 3 then goto top end', { a: 'unknown' }));
  test('an overflow throws in a checked block', async () => {
    const facts = await declarations(CSHARP, inCSharp('int x = 2147483647; checked { int a = x + 1; }'));
    assert.notEqual(facts.get('a')?.status, 'known');
    await checkValues(CSHARP, inCSharp('int x = 2147483647; unchecked { int a = x + 1; }'), { a: -(2 ** 31) });
  });
  test('a switch expression throws where no arm fits', async () => {
    const body = (k: number) => inCSharp(`int k = ${k}; int a = k switch { 1 => 10, 2 => 20 };`);
    assert.notEqual((await declarations(CSHARP, body(5))).get('a')?.status, 'known');
    await checkValues(CSHARP, body(1), { a: 10 });
    await checkValues(CSHARP, body(2), { a: 20 });
  });
  test('the pattern `float.NaN` matches a NaN', () =>
    checkValues(
      CSHARP,
      inCSharp(`float n = float.NaN; int a = n switch { float.NaN => 1, _ => 2 }; /* 1 */
      float m = float.NaN; int r = 0; switch (m) { case float.NaN: r = 1; break; } int b = r; /* 1 */`),
      { a: 'unknown', b: 'unknown' },
    ));
});

suite('lowering: calls and operators', () => {
  test("a call as Lua's last argument passes all its values", () =>
    checkValues(
      LUA,
      `local function two() return 1, 2 end
      local function one() return 1 end
      local function second(x, y) return y or 7 end
      local a = second(two()) -- 2
      local b = second(table.unpack({3, 4})) -- 4
      local c = second(one())
      local d = second((two()))`,
      { a: 'unknown', b: 'unknown', c: 7, d: 7 },
    ));
  test("Rust's `+=` is `AddAssign`, whatever `Add` does", () =>
    checkValues(
      RUST,
      `struct Heat { n: i32 }
      impl Add for Heat { fn add(self, other: Heat) -> Heat { Heat { n: self.n + other.n } } }
      impl AddAssign for Heat { fn add_assign(&mut self, other: Heat) { self.n += 2 * other.n; } }
      fn f() { let mut h = Heat { n: 1 }; h += Heat { n: 3 }; let a = h.n; }`,
      { a: 7 },
    ));
  test('a `long double` is no double', () =>
    // 1e-17 on x86, and 0 with MSVC
    checkValues(CPP, 'void f() { double a = 1.0L + 1e-17L - 1.0L; }', { a: 'unknown' }));
  test('a method with a quoted name replaces an earlier one', () =>
    checkValues(SCRIPT, "class A { m() { return 1; } ['m']() { return 2; } }\nconst a = new A().m(); // 2", {
      a: 'unknown',
    }));
});

suite('lowering: a macro whose expansion is in doubt', () => {
  const either = (first, second) => `#ifdef LOG\n#define ${first}\n#else\n#define ${second}\n#endif\n`;
  const using = (use) => `void f() { int hp = 100, x = 7; ${use}; int a = hp; int b = x; }`;
  const LOGGING = 'printf("a message that makes this body the longer one", x)';

  test('may write what any of its definitions writes, and nothing else', () =>
    // 100 or 90, and 7
    checkValues(CPP, either(`STEP(x) ${LOGGING}`, 'STEP(x) hp -= x') + using('STEP(10)'), { a: 'unknown', b: 7 }));

  test('also by way of another macro', () =>
    // 100 or 90
    checkValues(CPP, `#define HIT hp -= 10\n${either(`STEP(x) ${LOGGING}`, 'STEP(x) HIT')}${using('STEP(1)')}`, {
      a: 'unknown',
    }));

  test('or under a name that it pastes together', () =>
    // 100 or 90
    checkValues(CPP, either(`STEP(x) ${LOGGING}`, 'STEP(x) h##x -= 10') + using('STEP(p)'), { a: 'unknown', b: 7 }));

  test('may write what lies past the limit of its tokens', () =>
    // 10,100
    checkValues(
      CPP,
      `#define TEN(x) x x x x x x x x x x\n#define STEP hp += 1;\n${using('TEN(TEN(TEN(TEN(STEP))))')}`,
      {
        a: 'unknown',
      },
    ));

  test('is none if each definition is only a specifier, with a remark or not', () =>
    checkValues(
      CPP,
      `${either('API __declspec(dllexport) // For a DLL.', 'API')}API const int K = 3;\nconst int a = K;`,
      {
        a: 3,
      },
    ));
});

import assert from 'node:assert/strict';
import { ask } from '../../support/evaluate';
import { summarise } from '../../support/flow';

// Each construct has a block at `…`. A comment at the end of that block must see what the block did, or nothing.
const LANGUAGES = {
  'a.cpp': {
    around: (code) => `const int K = 1;\nint f(int x) {\nint a = 1; int* p = &a;\n${code}\n}`,
    blocks: ['a = 5;\n// = a\n', '*p = 5;\n// = a\n', 'const int K = 5;\n// = K\n'],
    constructs: [
      'FOR_EACH(x) { … }',
      'again: { … } if (x--) goto again;',
      'x = ({ … 1; });',
      'switch (x) { case 1: { … } }',
      'do { … } while (x--);',
      'try { g(); } catch (...) { … }',
      'for (auto [k, v] : g()) { … }',
      'g([&](int y) { … });',
      'if constexpr (N > 1) { … }',
      'if (x @) { … }',
      '{ … x = @ ; }',
      '__try { … } __finally { }',
    ],
  },
  'A.cs': {
    around: (code) => `class A { const int K = 1;\nasync void F(int x) {\nint a = 1;\n${code}\n} }`,
    blocks: ['a = 5;\n// = a\n', 'const int K = 5;\n// = K\n'],
    constructs: [
      'lock (this) { … }',
      'using (G()) { … }',
      'unchecked { … }',
      'unsafe { fixed (int* q = G()) { … } }',
      'await foreach (var y in G()) { … }',
      'try { G(); } catch (E e) when (x > 1) { … }',
      'try { G(); } finally { … }',
      'switch (x) { case > 1 and < 4: { … goto default; } default: break; }',
      'switch (x) { case > 2: … break; case int y when y < 0: break; }',
      'var q = from y in G() where H(() => { … }) select y;',
      'G(delegate { … });',
      'void Local() { … }',
    ],
  },
  'a.js': {
    around: (code) => `const K = 1;\nasync function f(x) {\nlet a = 1;\n${code}\n}`,
    blocks: ['a = 5;\n// = a\n', 'const K = 5;\n// = K\n'],
    constructs: [
      'outer: for (const y of x) { … continue outer; }',
      'for await (const y of x) { … }',
      'for (const y in x) { … }',
      'with (x) { … }',
      'try { g(); } catch ({ y }) { … }',
      'class B { static { … } }',
      'g({ get y() { … }, *z() {} });',
      'g(class { y() { … } });',
      'g(`${(() => { … })()}`);',
      'g(function* () { … });',
      'x?.g(() => { … });',
    ],
  },
  'a.rs': {
    around: (code) => `const K: i32 = 1;\nfn f(x: i32) {\nlet mut a = 1;\n${code}\n}`,
    blocks: ['a = 5;\n// = a\n', 'let a = 5;\n// = a\n', 'const K: i32 = 5;\n// = K\n'],
    constructs: [
      "let b = 'outer: loop { … break 'outer 1; };",
      'let b = unsafe { … 1 };',
      'let b = async { … };',
      'let b = if false { … 1 } else { 2 };',
      'let b = if true { 2 } else if x > 1 { 3 } else { … 1 };',
      'let b = match K { 0 => { … 1 } _ => 2 };',
      'let b = match x { 0 => 2, _ => { … 1 } };',
      'match g() { 0 => { … } Some(y) => {} }',
      'while let Some(y) = g() { … }',
      'let Some(y) = g() else { … return; };',
      'match g() { Some(y) if y > 1 => { … } _ => {} }',
      'scope!({ … });',
      'g(|y| { … });',
    ],
  },
  'a.py': {
    around: (code) => `async def f(x):\n  a = 1\n  ${code.replaceAll('\n', '\n  ')}\n`,
    blocks: ['a = 5\n    # = a\n    pass', 'a = 5\n    # = a', 'a = 5\n@#old()\n    # = a'],
    constructs: [
      'for y in x:\n    …\nelse:\n    pass',
      'while x:\n    pass\nelse:\n    …',
      'async for y in x:\n    …',
      'with suppress(E):\n    …',
      'match x:\n  case 1:\n    …',
      'try:\n    g()\nexcept E:\n    …\nelse:\n    pass',
      'try:\n    g()\nexcept E:\n    pass\nelse:\n    …',
      'try:\n    g()\nfinally:\n    …',
      'try:\n    g()\nexcept* E:\n    …',
      'def g():\n    …',
      '@wraps(x)\nasync def g(*y, **z):\n    …',
      'class B:\n    …',
    ],
  },
  'a.gd': {
    around: (code) => `func f(x):\n  var a = 1\n  ${code.replaceAll('\n', '\n  ')}\n`,
    blocks: ['a = 5\n    # = a\n    pass', 'a = 5\n    # = a'],
    constructs: ['match x:\n  [var y, ..] when y > 1:\n    …', 'var g = func():\n    …', 'for y: int in x:\n    …'],
  },
  'a.lua': {
    around: (code) => `local function f(x)\nlocal a = 1\n${code}\nend`,
    blocks: ['a = 5\n-- = a\n', 'local a = 5\n-- = a\n'],
    constructs: [
      'repeat … until x()',
      '::again:: do … end if x() then goto again end',
      'for k, v in x do … end',
      'x(function(...) … end)',
    ],
  },
};

const valueIn = (path, text) =>
  ask(path, text, (analysis) => summarise(analysis.resultOf(analysis.entries.all[0]).facts[0]));

suite('flow: a math comment inside any construct', () => {
  const EXACT = {
    'a handler': ['a.js', 'function f() { let a = 1; try { g(); } catch (e) { a = 5;\n// = a\n} }', 5],
    'a handler before an else': ['a.py', 'a = 1\ntry:\n  g()\nexcept E:\n  a = 5\n  # = a\nelse:\n  pass', 5],
    'the else of a try': ['a.py', 'try:\n  a = 1\nexcept E:\n  a = 5\nelse:\n  a += 2\n  # = a', 3],
    'the end of a function, below a line commented out': ['a.py', 'a = 1\ndef f():\n  a = 2\n#  old()\n  # = a', 2],
    'the same, indented with a tab': ['a.py', 'a = 1\nclass K:\n    def f(self):\n        a = 2\n\t# = a', 2],
    'a macro that is not known, for a constant that it leaves alone': [
      'a.cpp',
      'const int K = 4;\nvoid f() { FOR_EACH(x) { g();\n// = K\n} }',
      4,
    ],
    'what follows a block that has a value': [
      'a.rs',
      'fn f() { let a = 1; let b = ({ let a = 5; a },\n// = a\n2); }',
      1,
    ],
    'the head of a function': ['a.cpp', 'const int a = 9;\nvoid f(int a) // = a\n{\n}', 'unknown'],
    'an arm before an else': ['a.js', 'function f(x) { let a = 2;\nif (x)\n a = 3; // = a\nelse\n a = 4; }', 3],
    'the brace before an else': ['a.cpp', 'void f(int x) { int a = 2;\nif (x) {\n a = 3;\n} // = a\nelse {} }', 3],
    'the else itself': ['a.cpp', 'void f(int x) { int a = 2;\nif (x) a = 3;\nelse // = a\n a = 4; }', 2],
    'the end of a block': ['a.js', 'function f() { let a = 1;\n{ let a = 9; } /* So. */ // = a\n}', 1],
    'a loop on one line': ['a.cpp', 'void f() { int a = 1;\nfor (int i = 0; i < 3; i++) a *= 2; // = a\n}', 8],
    'the body of a loop': ['a.js', 'function f() { let a = 1;\nfor (const a of [5, 6])\n g(a); // = a\n}', 'unknown'],
    'an arm that is not taken': [
      'a.cpp',
      'void f() { int a = 1;\nif (true) a = 2;\nelse\n a = 3; // = a\n}',
      'unknown',
    ],
    'the body of an arrow': ['a.js', 'const a = 1;\n[5, 6].map(a =>\n a * 2 // = a\n);', 'unknown'],
    'an arm of a match': [
      'a.rs',
      'fn f(q: Option<i32>) { let a = 1; let d = match q {\n Some(a) => a * 2, // = a\n None => 0,\n}; }',
      'unknown',
    ],
    'an #endif': ['a.cpp', 'void f() { int a = 1;\n#ifdef FOO\n a = 5;\n#endif // = a\n}', 'unknown'],
    'a branch that is not compiled': [
      'a.cpp',
      '#if 0\nconst int W = 3; // = W\n#else\nconst int W = 4;\n#endif',
      'unknown',
    ],
    'the rest of a statement': ['a.js', 'function f() { let s = 3; const o = { p: s++,\n// = s\nq: 1 }; }', 'unknown'],
    'a return that writes': ['a.cpp', 'int f() { int hp = 10;\nreturn hp -= 3; // = hp\n}', 'unknown'],
    'a return that does not': ['a.cpp', 'int f() { int hp = 10;\nreturn hp - 3; // = hp\n}', 10],
    'a method of a local class': [
      'a.cpp',
      'const int K = 1;\nvoid f() { struct S { int K = 5; void g() {\n// = K\n} }; }',
      'unknown',
    ],
  };
  for (const [title, [path, text, value]] of Object.entries(EXACT)) {
    test(title, async () => assert.deepEqual(await valueIn(path, text), value));
  }

  for (const [path, { around, blocks, constructs }] of Object.entries(LANGUAGES)) {
    test(`never shows a value from outside it: ${path}`, async () => {
      const seen = [];
      for (const construct of constructs) {
        for (const block of blocks) {
          const text = around(construct.replace('…', block)).replace(/^ *@#/m, '#');
          const value = await valueIn(path, text);
          if (value !== 'unknown') seen.push({ text, value });
        }
      }
      assert.ok(seen.length > 0);
      assert.deepEqual(
        seen.filter(({ value }) => value !== 5),
        [],
      );
    });
  }
});

import { checkValues, CPP, CSHARP, type Host, PYTHON, RUST, SCRIPT } from '../../support/flow';

const [MICRO, MU] = ['\u00b5', '\u03bc'];
const [COMPOSED, DECOMPOSED] = ['h\u00f6he', 'ho\u0308he'];

const inCpp = (body: string) => `void f() { ${body} }`;
const inCSharp = (body: string) => `class A { void F() { ${body} } }`;
const inRust = (one: string, other: string) => `fn f() { let ${one} = 1; let ${other} = 2; let b = ${one}; }`;
const inPython = (one: string, other: string) => `${one} = 1\n${other} = 2\nb: int = ${one}\n`;

/** The language gives `b` another value than its letters suggest. */
const MISLEADING: [string, Host, string][] = [
  ['micro and mu in Python', PYTHON, inPython(MICRO, MU)],
  ['a composed letter in Python', PYTHON, inPython(COMPOSED, DECOMPOSED)],
  ['two forms in Python, neither the normal one', PYTHON, inPython('\uff58', '\u{1d465}')],
  ['a composed letter in Rust', RUST, inRust(COMPOSED, DECOMPOSED)],
  ['an escape in JavaScript', SCRIPT, 'let a = 1; \\u0061 = 2; const b = a;'],
  ['an escape in C#', CSHARP, inCSharp('int a = 1; \\u0061 = 2; int b = a;')],
  ['a joiner in C#', CSHARP, inCSharp('int ac = 1; a\u200dc = 2; int b = ac;')],
  ['an escape in C++', CPP, inCpp(`int ${MU} = 1; \\u03bc = 2; int b = ${MU};`)],
  ['a name over two lines', CPP, inCpp('int ac = 1; a\\\nc = 2; int b = ac;')],
  ['a name over two lines, with blanks', CPP, inCpp('int ac = 1; a\\ \r\nc = 2; int b = ac;')],
  ['a comment that ends in a backslash and a blank', CPP, inCpp('int a = 1; // c:\\ \na = 2;\nint b = a;')],
];

/** `b` is 1. */
const PLAIN: [string, Host, string][] = [
  ['micro alone in Python', PYTHON, `# ${MU}\n${inPython(MICRO, 'other')}s = "${MU}"`],
  ['micro and mu in Rust', RUST, inRust(MICRO, MU)],
  ['a composed letter in JavaScript', SCRIPT, `let ${COMPOSED} = 1, ${DECOMPOSED} = 2; const b = ${COMPOSED};`],
  ['micro and mu in C++', CPP, inCpp(`int ${MICRO} = 1, ${MU} = 2; int b = ${MICRO};`)],
  ['escapes in a string and a comment', CSHARP, inCSharp('var s = "\\u0061"; /* \\u0061 */ int b = 1;')],
  ['a comment that ends in a backslash', CPP, inCpp('int a = 1; // c:\\\na = 2;\nint b = a;')],
  ['a drawing in comments', CPP, inCpp('// /\\ \n// \\/\\ \n\n/* \\ \n x */ int b = 1;')],
  ['a macro over two lines', CPP, `#define ONE 3 -\\ \n2\n${inCpp('int b = ONE;')}`],
];

suite('spellings that mislead', () => {
  for (const [title, host, text] of MISLEADING)
    test(`${title} gives no value`, () => checkValues(host, text, { b: 'absent' }));
  for (const [title, host, text] of PLAIN) test(`${title} does no harm`, () => checkValues(host, text, { b: 1 }));

  test('nor has a name from such a header a value', () =>
    checkValues(
      CPP,
      `#include "a.h"\nint pick(float x) { return 1; }\n${inCpp('int b = pick(1); /* 2 */')}`,
      { b: 'unknown' },
      { 'a.h': 'int pi\\\nck(int x) { return 2; }' },
    ));
});

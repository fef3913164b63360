import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blankCommentsAndStrings, findComments, findMathComments } from '../../../server/src/source/comments';
import { seededRuns } from '../../support/properties';

function statements(language, text) {
  return findMathComments(text, language).map(({ statement }) => text.slice(statement.start, statement.end));
}

const C_TRAPS = ['s = "// = 0";', 's = "\\" // = 0";', 's = "\\\\";', "c = '\"';", "c = '\\'';", '/* "\n// = 0\n*/'];
const SCRIPT_TRAPS = [
  ...C_TRAPS,
  "s = '// = 0';",
  's = `\n// = 0\n${ {a: `// = 0`}.a + "`" } \\` // = 0`;',
  's = `${a}${b}`;',
  'r = /[/"]\\/\\/ = 0/;',
  'r = text.split(/`/);',
  'if (a) /"/.test(b);',
  'function f() { return / "/; }',
  'x = a / b',
  'x = (a + b)/c',
  'x = a++ /b',
  'x = a < b ? c : d > e;',
  'f = <T,>(x: T) => x;',
];

/** Complete pieces of code that hold no math comment, each built to derail a scanner. */
const TRAPS = {
  cpp: [
    ...C_TRAPS,
    's = R"(\n// = 0\n")";',
    's = u8R"x()" // = 0\n)x";',
    's = DIR"(";',
    "n = 1'000; c = '\"';",
    "n = 0xFF'FF'FF + .5'0;",
    "c = u8'\"';",
    's = "a\\\n// = 0";',
    '// continued \\\n// = 0\nint a;',
    "#error don't",
  ],
  csharp: [
    ...C_TRAPS,
    's = @"c:\\";',
    's = @"""\n// = 0\n";',
    's = $"{(a ? "// = 0" : "}")} {{ // = 0 {b:0//0}";',
    's = $@"{a["\\""]}""\n// = 0\\";',
    's = """"\n""" // = 0\n"""";',
    's = $$"""{"a": {{b}}} // = 0""";',
    '#region 5" /* guns\nint a;',
    's = "";',
  ],
  rust: [
    ...C_TRAPS,
    "fn f<'a,'b>(s: &'a str) -> &'b str { \"'// = 0\" }",
    's = r#"" // = 0\n"#;',
    's = br"\\";',
    's = "\n// = 0\n";',
    '/* /* */\n// = 0\n*/',
    "'outer: loop { c = ['🎮','\"','\\u{22}']; }",
    'r#type = 1;',
  ],
  typescript: [...SCRIPT_TRAPS, 'x = <Vector>y;'],
  tsx: [
    ...SCRIPT_TRAPS,
    "v = <p title='\\'>it's\n// = 0\n<b>{a > 1 && <i>`</i>}</b><br /></p>;",
    'v = <>// = 0</>;',
    'v = <List<Item> of={{ a: 1 }} />;',
    'let f: <T>(x: T) => T;',
    'v = <Table<Map<string, Item>> title="\n// = 0" />;',
    `v =${' '.repeat(400)}<p>// = 0</p>;`,
  ],
  go: [...C_TRAPS, 's := `\\\n// = 0\\`'],
  java: [...C_TRAPS, 's = """\n" \\""" // = 0\n""";'],
  wgsl: ['/* /* */\n// = 0\n*/'],
  python: [
    's = "# = 0"',
    "s = '''\n# = 0 '' \\'''\n'''",
    's = r"\\" # = 0"',
    's = f"{a:#x} {b["# = 0"]} {{ # = 0 {c:\'>{width}}"',
    's = f"""{a[1:2]}\n# = 0"""',
    'a //= 2',
    's = ""',
  ],
  gdscript: ['s = &"# = 0"', 's = """\n" # = 0\n"""', "n = $'a # = 0'"],
  lua: [
    's = "-- = 0"',
    's = [==[\n]] -- = 0\n]==]',
    '--[[\n-- = 0\n]]',
    's = "a\\z\n -- = 0"',
    "s = '\\'-- = 0'",
    'x = a[b[1]] - -1',
  ],
};
const LEADERS = { python: '#', gdscript: '#', lua: '--' };

suite('math comments', () => {
  for (const [language, traps] of Object.entries(TRAPS)) {
    const leader = LEADERS[language] ?? '//';

    test(`${language}: strings and other comments hide nothing and show nothing`, () => {
      for (const trap of traps) {
        assert.deepEqual(statements(language, `${trap} ${leader} = 1\n${leader} = 2`), ['1', '2'], trap);
      }
    });

    test(`${language}: any mix of them, with any line ends, gives the comments that were put in`, () => {
      const lines = fc.array(fc.tuple(fc.constantFrom('', ...traps), fc.option(fc.integer({ min: 1 }))));
      const property = fc.property(lines, fc.constantFrom('\n', '\r\n', '\r'), (parts, lineEnd) => {
        const text = parts.map(([code, number]) => (number ? `${code} ${leader} = ${number}` : code)).join('\n');
        const planted = parts.flatMap(([, number]) => (number ? [String(number)] : []));
        assert.deepEqual(statements(language, text.replaceAll('\n', lineEnd)), planted);
      });
      fc.assert(property, seededRuns(200));
    });

    test(`${language}: on any text, blanking keeps offsets and line breaks, and empties each comment`, () => {
      const noise = fc.string({ unit: fc.constantFrom(...'"\'`/*\\#-[]{}()<>$@=:;fRr1 \r\n🎮'), size: 'medium' });
      const property = fc.property(noise, (text) => {
        const code = blankCommentsAndStrings(text, language);
        assert.equal(code.replace(/[^\r\n]/g, ' '), text.replace(/[^\r\n]/g, ' '));
        for (const { start, end } of findComments(text, language)) assert.equal(code.slice(start, end).trim(), '');
      });
      fc.assert(property, seededRuns(300));
    });
  }

  test('the marker is a leader, at most one space, and a lone =', () => {
    const text = '//= 1\n// =2\n//\u00A0=\u00A03\u00A0\n//  = 0\n// == 0\n// => 0\n/// = 0\n// a // = 0\n/** = 0 */';
    assert.deepEqual(statements('cpp', text), ['1', '2', '3']);
  });

  test('a block comment counts only when closed on its line', () => {
    assert.deepEqual(statements('c', 'f(/*= 1*/ a, /* = 2 */ b);\n/* = 0\n*/ /* = 0'), ['1', '2']);
  });

  test('a closing semicolon and a second comment are left out', () => {
    assert.deepEqual(statements('cpp', '// = 1 ; // a\n// = 2 /* b */\n// = f("//");'), ['1', '2', 'f("//")']);
    assert.deepEqual(statements('python', '# = color("#F80") # a\n# = 7 // 2'), ['color("#F80")', '7 // 2']);
    assert.deepEqual(statements('lua', '-- = 1 -- a\n-- = 7 // 2'), ['1', '7 // 2']);
  });

  test('a comment in the middle of a statement does not cut it short', () => {
    assert.deepEqual(statements('cpp', '// = 1 /* a */ + 2'), ['1 /* a */ + 2']);
  });

  test('spans count a byte order mark, and leave out the line break', () => {
    assert.deepEqual(findMathComments('\uFEFF// = 1;\r\n// = ', 'csharp'), [
      { comment: { start: 1, end: 8 }, statement: { start: 6, end: 7 } },
      { comment: { start: 10, end: 15 }, statement: { start: 15, end: 15 } },
    ]);
  });

  test('a half-typed string spoils only its line', () => {
    assert.deepEqual(statements('cpp', 's = "a // = 0\n// = 1'), ['1']);
    assert.deepEqual(statements('csharp', 's = $"{f(a\n// = 1'), ['1']);
    assert.deepEqual(statements('python', 's = f"{a\n# = 1'), ['1']);
  });

  test('interpolations and JSX expressions are code', () => {
    assert.deepEqual(statements('tsx', '`${a /* = 1 */}`; <a // = 2\n>{/* = 3 */}</a>'), ['1', '2', '3']);
    assert.deepEqual(statements('tsx', '// = 1\nv = <a title="open\n// = 2'), ['1']);
    assert.equal(blankCommentsAndStrings('f(`a${up}`, "b") // c', 'typescript'), 'f(    up  ,    )     ');
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { HostParser } from '../../../../server/src/source/host/parser';
import { changeBetween } from '../../../../server/src/source/host/parsing/trees';
import { scanDirectives } from '../../../../server/src/source/host/preprocessor/directives';
import { preprocessEditedBlock } from '../../../../server/src/source/host/preprocessor/edited-block';
import { preprocess } from '../../../../server/src/source/host/preprocessor/preprocess';
import { Revision } from '../../../../server/src/source/text-change';
import { testWorkspace } from '../../../support/host';
import { seededRuns } from '../../../support/properties';
import { spellStatements } from '../../../support/spell-host';

const CPP = `#include "a.h"
#define N 3
#define TWICE(x) ((x) + (x))
#define RUN(body) body
using namespace glm;
namespace game {
FORCEINLINE float first(float a)
{
    float b = TWICE(a) * N; // Remark.
    CHECK_THAT(b)
    if (b > 1) {
        b = later_one + 1;
        log("text }");
    }
    return b;
}
#ifdef EDITOR
void Mover::draw()
{
    int n = N;
    RUN({
        n = 2;
        n++;
    });
}
#endif
#if 0
int gone;
#endif
#undef N
#define N 4
#define later_one 1
struct Mover {
    float speed = N;
    void tick(float dt) {
        speed += TWICE(dt);
        using std::sin;
    }
    int other() { return N; }
};
void mixed(int n)
{
    n += N;
    CHECK_THAT(n)
    n = TWICE(n);
#ifdef EDITOR
    n = 1;
    FOR_ALL(n)
        n += TWICE(2);
    for (int i = 0; i < N;
         i++) { class MY_API Local {}; }
    n--;
#else
    if (n > 2) {
        n = 3;
    }
#endif
    n *= N;
    n++;
}
}
void last()
{
    int list[] = {
        1, N,
    };
#include "items.h"
}
`;

const CSHARP = `using UnityEngine;
namespace Game {
class Mover {
    float speed = 2;
    void Tick(float dt)
    {
        speed += dt; // Remark.
        Log($"at {speed}");
#if DEBUG
        int turns = 0;
        turns++;
        Log(turns);
#endif
    }
#if UNITY_EDITOR
    void Draw()
    {
        int n = 1;
        n++;
    }
#endif
    Mover() { speed = 1; }
    static int Last(int a)
    {
        return a;
    }
}
}
`;

const TYPED = [
  ...['', '7', 'x', ' ', '\n', ';', '{', '}', '{}', '(', '()', '[', '"', '/*', '//', '\\', '🎮'],
  ...[' N ', ' TWICE(1) ', ' TWICE(', ' later_one ', '\nDO_THIS(1)\n', '\n#define N 5\n', '\n#endif\n', 'int k = 1;'],
];

/** Most edits follow the one before at a short distance, as typing does. */
const EDITS = fc.tuple(
  fc.noBias(fc.nat(CPP.length)),
  fc.array(fc.tuple(fc.constantFrom(0, 0, 1, -2, 9, 150), fc.constantFrom(0, 0, 0, 1, 4), fc.constantFrom(...TYPED)), {
    minLength: 1,
    maxLength: 4,
  }),
);

function versionsOf(original, [start, edits]) {
  let [text, at] = [original, start];
  return edits.map(([step, removed, put]) => {
    at = Math.abs(at + step) % text.length;
    return (text = text.slice(0, at) + put + text.slice(at + removed));
  });
}

const offsetsOf = ({ length }) => Array.from({ length: length + 1 }, (_, offset) => offset);

function readOut({ parsed, doubts, skipped, conditions, includes, candidatesOf }, text) {
  return {
    text: parsed.text,
    origins: offsetsOf(parsed.text).map((at) => [parsed.original({ start: at, end: at + 1 }), parsed.splits(at)]),
    macros: offsetsOf(text).map((at) => candidatesOf('N', at)),
    doubts,
    skipped,
    conditions,
    includes,
  };
}

const LATE_PARTS = ['parameters', 'modifiers', 'result', 'role', 'body'];

/** With every span, and with what is lowered only on first use. */
function spelled({ items, imports }) {
  const whole = (_, node) =>
    node?.kind === 'function' ? { ...node, ...Object.fromEntries(LATE_PARTS.map((part) => [part, node[part]])) } : node;
  return JSON.stringify({ items, imports }, whole, 1);
}

/** Parses each text as an edit of the one before. */
function editing(parser) {
  let [before, revision] = ['', new Revision()];
  return (text, options = {}) => {
    [before, revision] = [text, revision.edited(changeBetween(before, text))];
    return parser.parse(text, options, revision);
  };
}

suite('reading a file again after an edit', () => {
  for (const [language, original] of Object.entries({ cpp: CPP, csharp: CSHARP })) {
    test(`${language}: preprocessing the edited block gives what a pass over the file gives`, () => {
      const pass = preprocess(original, language, {});
      let blocks = 0;
      const property = fc.property(EDITS, (edits) => {
        for (const text of versionsOf(original, edits)) {
          const edited = preprocessEditedBlock(pass, text, changeBetween(original, text), language);
          if (!edited) continue;
          blocks++;
          assert.deepEqual(readOut(edited, text), readOut(preprocess(text, language, {}), text));
        }
      });
      fc.assert(property, seededRuns(600));
      assert.ok(blocks > 50, `Only ${blocks} edits stayed in a block.`);
    });

    test(`${language}: each version is lowered as it is afresh`, async () => {
      const open = () => HostParser.open(language, testWorkspace());
      const property = fc.asyncProperty(EDITS, async (edits) => {
        const parser = await open();
        const parse = editing(parser);
        spelled(parse(original));
        for (const text of versionsOf(original, edits)) {
          const fresh = await open();
          assert.equal(spelled(parse(text)), spelled(fresh.parse(text)));
          fresh.dispose();
        }
        parser.dispose();
      });
      await fc.assert(property, seededRuns(80));
    });
  }

  test('an edit between two directives of a function needs no pass over the file', () => {
    const text = CPP.replace('CHECK_THAT(n)', 'n += TWICE(25);');
    const edited = preprocessEditedBlock(preprocess(CPP, 'cpp', {}), text, changeBetween(CPP, text), 'cpp');
    assert.match(edited.parsed.text, /\( 25 \) \+ \( 25 \)/);
  });

  test('a header or a setting that has changed counts, though the edit stays in a block', async () => {
    const parse = editing(await HostParser.open('cpp', testWorkspace()));
    const read = (number, header, setting) => {
      const headers = { find: () => header };
      const text = `#include "a.h"\nint f() {\n  return ${number} * A * B;\n}\n`;
      const [{ body }] = parse(text, { headers, macros: new Map([['B', setting]]) }).items;
      return spellStatements(body.statements).match(/\d/g).join(' ');
    };
    const [first, second] = [4, 5].map((value) => ({ ...scanDirectives(`#define A ${value}`, 'cpp'), uri: 'a.h' }));
    assert.deepEqual([read(1, first, '7'), read(2, second, '7'), read(3, second, '8')], ['1 4 7', '2 5 7', '3 5 8']);
  });
});

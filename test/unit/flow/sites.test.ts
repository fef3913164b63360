import assert from 'node:assert/strict';
import { Trial } from '../../../server/src/flow/trial';
import { ask, CPP, SCRIPT, summarise } from '../../support/flow';

const manyFunctions = (spell) => Array.from({ length: 40 }, (_, number) => spell(number)).join('\n');
const CPP_FUNCTIONS = manyFunctions((number) => `void other${number}() { int own = ${number}; }`);

/** Asks about one function after another, as the search for problems does. */
function passOver(code, text) {
  for (const span of code.unitsIn({ start: 0, end: text.length })) code.linesIn(span);
}

const valueAt = (code, text, name) => summarise(code.scopeAt(text.indexOf('/*here*/')).find(name)?.fact);

suite('flow: a function that was asked about long ago', () => {
  test('holds no lowered body, and gives its values again', async () => {
    const body = `void first() { float half = 7 / 2.0f; /*here*/ }\n${CPP_FUNCTIONS}`;
    await ask(CPP, body, (code, text) => {
      const { declaration } = code.sites.siteAt(text.indexOf('/*here*/'));
      const lowered = declaration.body;
      passOver(code, text);
      assert.notEqual(declaration.body, lowered);
      assert.deepEqual(declaration.body, lowered);
      assert.equal(valueAt(code, text, 'half'), 3.5);
    });
  });

  test('still hands its constants to a function inside it', async () => {
    const others = manyFunctions((number) => `function other${number}() { const own = ${number}; }`);
    const body = `function first() { const side = 3; return () => { const area = side * side; /*here*/ }; }\n${others}`;
    await ask(SCRIPT, body, (code, text) => {
      passOver(code, text);
      assert.equal(valueAt(code, text, 'area'), 9);
    });
  });

  test('has the same untaken lines in a trial that ran before', async () => {
    const body = `void first() { /*here*/ float x = 1; if (x > 2) { x = 0; } x += 1; }\n${CPP_FUNCTIONS}`;
    await ask(CPP, body, (code, text) => {
      const run = Trial.at(code, text.indexOf('/*here*/')).run(new Map());
      passOver(code, text);
      assert.deepEqual(
        run.at(new Map()).untaken.map(({ start, end }) => text.slice(start, end)),
        ['{ x = 0; }'],
      );
    });
  });
});

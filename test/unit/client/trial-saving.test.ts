import assert from 'node:assert/strict';
import { setupAfter, setupAfterSaving } from '../../../client/src/trial/setup';
import { saveInputs } from '../../../server/src/features/trial/save';
import { applyEdits } from '../../support/evaluate';
import { trying } from '../../support/trial';

const script = (head) => `extends Node\nfunc f(x: float = 1.0):\n${head}\t‸var y = x * 2\n`;
const run = (code, setup, use) => trying('a.gd', code, { ...setup, inputs: Object.fromEntries(setup.inputs) }, use);
const resultOf = (code, setup) =>
  run(code, setup, ({ values, controls }) => [values.get('y'), controls.get('x').isChanged]);

suite('trial: undoing Save as comment', () => {
  for (const [title, before, untuned] of [
    ['a new given', script(''), 2],
    ['a given that was rewritten', script('\t# = given x = 5\n'), 10],
  ]) {
    test(`the tuned value comes back with the text before ${title}`, async () => {
      const tuned = { inputs: [['x', '3']], turns: [] };
      const { edits, written } = await run(before, tuned, ({ experiment }) => saveInputs(experiment));
      const after = applyEdits(before.replace('‸', ''), edits).replace('var', '‸var');
      const setup = setupAfterSaving(tuned, written);

      assert.deepEqual(await resultOf(after, setup), [6, false]);
      assert.deepEqual(await resultOf(before, setup), [6, true]);
      assert.deepEqual(await resultOf(after.replace('x = 3', 'x = 7'), setup), [14, false]);
      for (const reset of [{ kind: 'reset' }, { kind: 'setInput', name: 'x' }])
        assert.deepEqual(await resultOf(before, setupAfter(setup, reset)), [untuned, false]);
    });
  }
});

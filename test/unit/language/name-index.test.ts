import assert from 'node:assert/strict';
import fc from 'fast-check';
import { NameIndex } from '../../../server/src/language/name-index';
import { nearestName } from '../../../server/src/language/suggest';
import { problemOf, sheet } from '../../support/evaluate';
import { seededRuns } from '../../support/properties';

suite('suggestions among many names', () => {
  test('the index finds the name that a comparison with each one finds', () => {
    const name = fc.string({ unit: fc.constantFrom(...'abA1'), minLength: 1, maxLength: 7 });
    const isAcceptable = (candidate) => !candidate.endsWith('1');
    const property = fc.property(name, fc.uniqueArray(name, { maxLength: 60, size: 'max' }), (typed, names) => {
      assert.equal(new NameIndex(names).nearest(typed, isAcceptable), nearestName(typed, names.filter(isAcceptable)));
    });
    fc.assert(property, seededRuns(500));
  });

  test('a definition is suggested from any distance above, and never from below', () => {
    const others = Array.from({ length: 300 }, (_, index) => `other${index} = 1\n`).join('');
    assert.equal(problemOf(`stamina = 1\n${others}stamnia`).hint, 'Did you mean stamina?');
    const analysis = sheet('stamnia\nstamina = 1');
    assert.match(analysis.resultOf(analysis.entries.all[0]).problem.hint, /^Define it above/);
  });
});

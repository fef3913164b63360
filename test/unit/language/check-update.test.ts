import assert from 'node:assert/strict';
import { applyEdits, problemOf, resultOf } from '../../support/evaluate';

suite('Update check', () => {
  for (const [expression, before, after] of [
    ['acos(0.5)', '45deg', '60deg'],
    ['30deg + 30deg', '45°', '60°'],
    ['pi', '0.25turn', '0.5turn'],
    ['90deg', '1rad', '1.5708rad'],
    ['sqrt(20)', '~4.2', '~4.5'],
    ['sqrt(16.1)', '~4.20', '~4.01'],
    ['sqrt(25.1)', '~4.2', '~5.0'],
    ['sqrt(2000)', '~4.2', '~44.7'],
    ['sqrt(0.00002)', '~4.2', '~0.0045'],
    ['12345', '~5e3', '~1.2e4'],
    ['acos(0.6)', '~45deg', '~53deg'],
    ['normalize(1, 2)', '~(0.6, 0.80)', '~(0.4, 0.89)'],
    ['(0, pi / 2, pi)', '(0, 45deg, 0)', '(0, 90deg, 180deg)'],
    ['(1, 2, 3) / 3', '~0.5', '~(0.3, 0.7, 1.0)'],
    ['quat(0, 1, 0, 0)', '(0, 90deg, 0)', 'quat(0, 1, 0, 0)'],
    ['1 / 3', '0.5', '0.333333'],
  ]) {
    test(`${expression} => ${before} becomes ${after}`, () => {
      const text = `${expression} => ${before}`;
      const updated = applyEdits(text, problemOf(text).fix.edits);
      assert.equal(updated, `${expression} => ${after}`);
      assert.equal(resultOf(updated).problem, undefined);
    });
  }
});

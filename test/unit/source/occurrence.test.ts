import assert from 'node:assert/strict';
import fc from 'fast-check';
import { occurrencesIn, occursIn } from '../../../server/src/source/occurrence';
import { seededRuns } from '../../support/properties';

suite('a search that looks only around an edit', () => {
  test('finds what a search of the whole text finds', () => {
    const filler = 'int count = 0;\n'.repeat(1000);
    const piece = fc.constantFrom('', ' ', '\n', 'x', 'using', 'glm');
    const edits = fc.array(fc.tuple(fc.nat(5), piece), { minLength: 20, maxLength: 40 });
    const verdicts = new Set();
    const property = fc.property(edits, (edited) => {
      const [pattern, word] = [/\busing\s+glm\b/, /\b(?:using|glm)\b/g];
      const pieces = ['using', 'x', 'glm', 'x', ' ', 'glm'];
      for (const [place, text] of edited) {
        pieces[place] = text;
        const version = `${filler}${pieces.slice(0, 3).join('')};${filler}${pieces.slice(3).join('')}`;
        assert.equal(occursIn(version, pattern), pattern.test(version));
        assert.deepEqual(
          occurrencesIn(version, word),
          [...version.matchAll(word)].map(({ 0: { length }, index }) => ({ start: index, end: index + length })),
        );
        verdicts.add(pattern.test(version));
      }
    });
    fc.assert(property, seededRuns(30));
    assert.equal(verdicts.size, 2);
  });
});

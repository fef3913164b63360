import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PlacedList, SPANS } from '../../../server/src/source/placed-list';
import { seededRuns } from '../../support/properties';

const marksIn = (text, from = 0) =>
  Array.from(text.matchAll(/x/g), ({ index }) => ({ start: from + index, end: from + index + 1 }));

suite('a list that follows edits', () => {
  test('holds what a search of the edited text finds', () => {
    const piece = fc.string({ unit: fc.constantFrom('x', ' ') });
    const property = fc.property(piece, fc.array(fc.tuple(fc.nat(), fc.nat(4), piece)), (original, edits) => {
      let [text, list] = [original, new PlacedList(SPANS, marksIn(original))];
      for (const [at, removed, put] of edits) {
        const startIndex = at % (text.length + 1);
        const oldEndIndex = Math.min(text.length, startIndex + removed);
        list = list.edited({ startIndex, oldEndIndex, newEndIndex: startIndex + put.length }, marksIn(put, startIndex));
        text = text.slice(0, startIndex) + put + text.slice(oldEndIndex);
        assert.deepEqual(list.slice(), marksIn(text));
      }
    });
    fc.assert(property, seededRuns(300));
  });
});

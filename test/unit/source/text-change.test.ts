import assert from 'node:assert/strict';
import fc from 'fast-check';
import { replacing, Revision } from '../../../server/src/source/text-change';
import { seededRuns } from '../../support/properties';

const ORIGINAL = 'abcdefghijklmnop';
const EDITS = fc.array(fc.tuple(fc.nat(20), fc.nat(4), fc.string({ maxLength: 4 }), fc.boolean()), { minLength: 1 });

suite('a revision', () => {
  test('gives the edits since as one change, outside which the text is as it was', () => {
    const property = fc.property(EDITS, (edits) => {
      const first = new Revision();
      let [text, revision] = [ORIGINAL, first];
      for (const [at, removed, put, isAsked] of edits) {
        const [start, end] = [Math.min(at, text.length), Math.min(at + removed, text.length)];
        text = text.slice(0, start) + put + text.slice(end);
        revision = revision.edited(replacing({ start, end }, put.length));
        if (isAsked) first.changeUntil(revision);
      }
      const { startIndex, oldEndIndex, newEndIndex } = first.changeUntil(revision);
      const changed = text.slice(startIndex, newEndIndex);
      assert.equal(ORIGINAL.slice(0, startIndex) + changed + ORIGINAL.slice(oldEndIndex), text);
    });
    fc.assert(property, seededRuns(500));
  });

  test('keeps typing in one place narrow, and knows nothing of another document', () => {
    const first = new Revision();
    const third = first.edited(replacing({ start: 5, end: 5 }, 1)).edited(replacing({ start: 6, end: 7 }, 2));
    assert.deepEqual(first.changeUntil(third), { startIndex: 5, oldEndIndex: 6, newEndIndex: 8 });
    assert.equal(first.changeUntil(new Revision()), undefined);
  });
});

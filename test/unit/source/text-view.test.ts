import assert from 'node:assert/strict';
import fc from 'fast-check';
import { differenceBetween } from '../../../server/src/source/difference';
import { PatchedText } from '../../../server/src/source/text-view';
import { seededRuns } from '../../support/properties';

const BASE = 'aabababbab';
const span = fc.tuple(fc.nat(BASE.length), fc.nat(BASE.length)).map((ends) => ends.sort((a, b) => a - b));
const patched = fc.tuple(span, fc.string({ unit: fc.constantFrom('a', 'b') })).map(([[start, end], patch]) => ({
  view: new PatchedText(BASE, start, end, patch),
  joined: BASE.slice(0, start) + patch + BASE.slice(end),
}));

suite('a patched text', () => {
  test('has the slices of its pieces joined', () => {
    const property = fc.property(patched, fc.nat(25), fc.option(fc.nat(25), { nil: undefined }), (text, from, to) => {
      assert.equal(text.view.length, text.joined.length);
      assert.equal(text.view.slice(from, to), text.joined.slice(from, to));
    });
    fc.assert(property, seededRuns(1000));
  });

  test('differs from its base, or from another patch, only in the stretch that is found', () => {
    const either = fc.oneof(patched, fc.constant({ view: BASE, joined: BASE }));
    const property = fc.property(either, either, (before, after) => {
      const { startIndex, oldEndIndex, newEndIndex } = differenceBetween(before.view, after.view);
      const put = after.joined.slice(startIndex, newEndIndex);
      assert.equal(before.joined.slice(0, startIndex) + put + before.joined.slice(oldEndIndex), after.joined);
      assert.equal(startIndex === oldEndIndex && put === '', before.joined === after.joined);
    });
    fc.assert(property, seededRuns(1000));
  });
});

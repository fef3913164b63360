import assert from 'node:assert/strict';
import { outlineOf } from '../../../server/src/flow/program/project';
import { Summaries } from '../../../server/src/flow/program/summaries';
import { lower } from '../../support/host';

suite('the summaries of a file', () => {
  const versionWith = async (number) =>
    outlineOf('file:///a.cpp', await lower(`void still() { g(speed); }\nvoid edited() { speed = ${number}; }`, 'cpp'));

  test('of a function that is left alone outlast any number of edits, and those of old texts do not', async () => {
    const summaries = new Summaries();
    const summariesOf = (outline) => outline.items.map((item) => summaries.of(item, outline));
    const [still, edited] = summariesOf(await versionWith(0));
    for (let number = 1; number < 20; number++) assert.equal(summariesOf(await versionWith(number))[0], still);
    const again = summariesOf(await versionWith(0))[1];
    assert.notEqual(again, edited);
    assert.deepEqual(
      again.get('speed')?.map(({ action }) => action),
      ['assign'],
    );
  });
});

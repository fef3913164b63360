import assert from 'node:assert/strict';
import { Debounce } from '../../../server/src/lsp/debounce';

suite('the pause before problems are sought', () => {
  let now, debounce;
  setup(() => {
    now = 0;
    debounce = new Debounce(() => now);
  });
  const work = (milliseconds) => debounce.timed(() => (now += milliseconds));

  function pauseAfterEditWith(...stretches) {
    debounce.noteEdit();
    stretches.forEach(work);
    debounce.noteEdit();
    return debounce.delay;
  }

  test('is short, however long the file took to open', () => {
    work(900);
    assert.deepEqual([pauseAfterEditWith(), pauseAfterEditWith(5, 40), debounce.isPending], [300, 300, false]);
  });

  test('follows the longest stretch of work after an edit, up and down, within bounds', () => {
    const pauses = [
      pauseAfterEditWith(1, 200, 1),
      pauseAfterEditWith(),
      pauseAfterEditWith(5000),
      pauseAfterEditWith(3),
    ];
    assert.deepEqual(pauses, [1000, 1000, 2000, 300]);
  });

  test('holds slow work back until it is over', () => {
    pauseAfterEditWith(200);
    now += 999;
    assert.equal(debounce.isPending, true);
    now += 1;
    assert.equal(debounce.isPending, false);
  });
});

import assert from 'node:assert/strict';
import { Pace } from '../../../server/src/lsp/pace';

suite('the pause before problems are sought', () => {
  let now, pace;
  setup(() => {
    now = 0;
    pace = new Pace(() => now);
  });
  const work = (milliseconds) => pace.timed(() => (now += milliseconds));

  function pauseAfterEditWith(...stretches) {
    pace.noteEdit();
    stretches.forEach(work);
    pace.noteEdit();
    return pace.pause;
  }

  test('is short, however long the file took to open', () => {
    work(900);
    assert.deepEqual([pauseAfterEditWith(), pauseAfterEditWith(5, 40), pace.isHeldBack], [300, 300, false]);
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
    assert.equal(pace.isHeldBack, true);
    now += 1;
    assert.equal(pace.isHeldBack, false);
  });
});

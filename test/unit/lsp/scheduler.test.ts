import assert from 'node:assert/strict';
import { Scheduler } from '../../../server/src/lsp/scheduler';

suite('the scheduler', () => {
  test('starts tasks in the order in which they are due, and only the last of one key', async () => {
    const [scheduler, started] = [new Scheduler(), []];
    const last = new Promise((resolve) => scheduler.debounce('last', 60, resolve));
    scheduler.debounce('a', 0, () => started.push('replaced'));
    scheduler.debounce('b', 0, () => started.push('b'));
    scheduler.debounce('a', 1, () => started.push('a'));
    await last;
    assert.deepEqual(started, ['b', 'a']);
  });

  test('lets input be read between the turns of long jobs', async () => {
    const [scheduler, events] = [new Scheduler(), []];
    const job = async (name) => {
      for (let turn = 0; turn < 2; turn++) {
        await scheduler.nextTurn();
        events.push(name);
        // Node runs these right after it has polled for input.
        setImmediate(() => events.push('input'));
        for (const start = performance.now(); performance.now() < start + 3;);
      }
    };
    await Promise.all([job('a'), job('b')]);
    assert.deepEqual(events, ['a', 'input', 'b', 'input', 'a', 'input', 'b']);
  });

  test('counts a pause from the last edit', async () => {
    const scheduler = new Scheduler();
    let editedAt;
    scheduler.debounce('typing', 0, () => {
      editedAt = performance.now();
      scheduler.noteEdit();
    });
    scheduler.noteEdit();
    await scheduler.afterPause(() => 50);
    assert.ok(performance.now() - editedAt >= 50);
  });
});

import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { Coalescer } from '../../../client/src/coalescer';

suite('client: coalescing requests', () => {
  test('requests during a run share one later run, and settle with it even if the first one fails', async () => {
    const runs = [];
    const coalescer = new Coalescer(() => new Promise((resolve, reject) => runs.push({ resolve, reject })));
    const first = coalescer.request();
    await turn();
    let settled = 0;
    for (let count = 0; count < 3; count++) void coalescer.request().then(() => settled++);
    await turn();
    assert.equal(runs.length, 1);

    runs[0].reject(new Error('first'));
    await assert.rejects(first, /first/);
    await turn();
    assert.deepEqual([runs.length, settled], [2, 0]);
    runs[1].resolve();
    await turn();
    assert.deepEqual([runs.length, settled], [2, 3]);
  });
});

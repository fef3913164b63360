import assert from 'node:assert/strict';
import { LIMITS } from '../../server/src/language/limits';
import { startEditor } from './editor';

const DOUBLING = 'f(n) = n < 1 ? 1 : f(n - 1) + f(n - 1)';

suite('language server: limits', () => {
  let editor;
  setup(async () => (editor = await startEditor({ refreshes: true })));
  teardown(async () => {
    assert.deepEqual(editor.log, []);
    await editor.stop();
  });
  const refreshed = () =>
    new Promise((resolve) => editor.connection.onRequest('workspace/inlayHint/refresh', () => (resolve(true), null)));

  test('a refresh of the hints is repeated, since an editor may miss it', async () => {
    let count = 0;
    const twice = new Promise((resolve) =>
      editor.connection.onRequest('workspace/inlayHint/refresh', () => (++count === 2 && resolve(count), null)),
    );
    await editor.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    assert.equal(await twice, 2);
  });

  test('light lines show at once, and a heavy one follows and outlives edits elsewhere', async () => {
    const file = editor.open('untitled:a', 'gmath', `${DOUBLING}\nf(15)\n6 * 7`);
    const refresh = refreshed();
    assert.deepEqual(await file.hints(), ['42']);
    await refresh;
    assert.deepEqual(await file.hints(), ['32768', '42']);
    file.replace('6 * 7', '6 * 8');
    assert.deepEqual(await file.hints(), ['32768', '48']);
  });

  test('a runaway statement gets its error, and the rest of the file works', async () => {
    const file = editor.open('untitled:a', 'gmath', `${DOUBLING}\nf(60)\n1 + 1 => 3`);
    assert.deepEqual(await file.problems(), ['limit-exceeded', 'check-failed']);
  });

  test('many runaway statements do not keep the other problems back', async () => {
    const calls = Array.from({ length: 30 }, (_, line) => `f(60) + ${line}`);
    const file = editor.open('untitled:a', 'gmath', [DOUBLING, ...calls, '1 + 1 => 3'].join('\n'));
    assert.deepEqual(await file.problems(), ['check-failed']);
  });

  test('a file that is too long says so, unless it has no math comment', async () => {
    const padding = '\n'.padEnd(1000).repeat(LIMITS.fileLength.max / 1000);
    assert.deepEqual(await editor.open('untitled:a', 'cpp', `// = 1 + 1${padding}`).problems(), ['limit-exceeded']);
    assert.deepEqual(await editor.open('untitled:b', 'cpp', `int count;${padding}`).problems(), []);
  });
});

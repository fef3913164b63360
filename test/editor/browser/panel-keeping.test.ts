import assert from 'node:assert/strict';
import { becomes, editorSuite } from '../support/browser';
import { PanelPage } from '../support/panel';

const SCRIPT =
  'extends Node2D\nconst FAR = Vector2(9, 9)‸\nfunc ahead(off := false):\n\tvar spot = Vector2(1, 2) if off else FAR\n';

editorSuite('panel: keeping its place', (test) => {
  test('a pin stays on its value through Revert File', async (editor) => {
    await editor.openFile('pin-revert.gmath', 'a = (1, 2)\nb = (2, 1)‸\nc = (3, 3)\n');
    const panel = await PanelPage.open(editor);
    await editor.configure({ 'files.autoSave': 'off' });
    await panel.button('Pin b').click();
    await panel.button('Go to b').click();
    await editor.page.locator('.monaco-editor.focused').waitFor();
    await editor.press('ControlOrMeta+Home');
    await editor.type('z = 5\n');
    await editor.press('ControlOrMeta+End');
    await editor.type('d = 7');
    await becomes(() => panel.names(), ['b', 'd']);
    await editor.runCommand('File: Revert File');
    await becomes(() => editor.lines(), ['a = (1, 2)', 'b = (2, 1)', 'c = (3, 3)', '']);
    await editor.press('ControlOrMeta+End');
    await editor.press('ArrowUp');
    await becomes(() => panel.names(), ['b', 'c']);
  });

  test('a trial goes on after a reload', async (editor) => {
    await editor.openFile('reloaded.gd', SCRIPT);
    let panel = await PanelPage.open(editor);
    await becomes(() => panel.names(), ['FAR']);
    await editor.press('ArrowDown');
    await editor.press('ArrowDown');
    await editor.runCommand('Game Math: Try This Function');
    await becomes(() => panel.names(), ['spot']);
    await becomes(() => panel.values(), ['(9, 9)']);
    await panel.frame.getByRole('switch', { name: 'off' }).click();
    await becomes(() => panel.values(), ['(1, 2)']);
    await editor.reload();
    panel = await PanelPage.of(editor);
    await becomes(() => panel.values(), ['(1, 2)']);
    assert.deepEqual(await panel.names(), ['spot']);
    await becomes(() => editor.hints(), /assumed: \(1, 2\)/);
  });

  test('the state that version 0.1.0 saved is restored', async (editor) => {
    await editor.openFile('released.gmath', 'a = (1, 2)\nb = (2, 1)\nc = (3, 3)‸');
    let panel = await PanelPage.open(editor);
    await becomes(() => panel.names(), ['c']);
    // The page saves whatever state a scene brings along. Here that is two bare places, as 0.1.0 sent them.
    await panel.frame.evaluate(`{
      const read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
      Object.defineProperty(MessageEvent.prototype, 'data', {
        get() {
          const data = read.call(this);
          const [{ uri }] = data.host.selections;
          return { ...data, host: { selections: data.host.selections, pins: [{ uri, start: 0, end: 0 }] } };
        },
      });
    }`);
    await editor.press('ArrowUp');
    await becomes(() => panel.names(), ['b']);
    await editor.reload();
    panel = await PanelPage.of(editor);
    await becomes(() => panel.names(), ['a', 'b']);
  });

  test('a playing clock asks for no frame while one is unanswered, and then catches up', async (editor) => {
    await editor.configure({ 'workbench.reduceMotion': 'off' });
    await editor.openFile('clock-waits.gmath', 'clock()‸');
    const panel = await PanelPage.open(editor);
    await becomes(() => panel.values(), ['0']);
    // The answers are held back, as they are by a scene that is slow to evaluate.
    await panel.frame.evaluate(`{
      window.held = [];
      const read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
      Object.defineProperty(MessageEvent.prototype, 'data', {
        get() {
          const data = read.call(this);
          if (!this.isTrusted || !data.clockSeconds) return data;
          held.push(data);
          return { ...data, clockSeconds: 0 };
        },
      });
    }`);
    const times = () => panel.frame.evaluate('[...new Set(held.map(({ clockSeconds }) => clockSeconds))]');
    await panel.button('Run the Clock').click();
    await becomes(async () => (await times()).length > 0, true);
    await editor.page.waitForTimeout(1500);
    assert.equal((await times()).length, 1);
    await panel.frame.evaluate('dispatchEvent(new MessageEvent("message", { data: held[0] }))');
    await becomes(async () => (await times()).length, 2);
    const [first, second] = await times();
    assert.ok(second - first > 1, `The clock went from ${first} to ${second}.`);
  });
});

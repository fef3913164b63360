import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { becomes, editorSuite } from '../support/browser';
import { PanelPage } from '../support/panel';

const AUTO_SAVE_MS = 50;

/** The pause of a hand that rests in mid-drag, long enough for auto save to act. */
const rest = () => delay(AUTO_SAVE_MS * 8);

async function openSheet(editor, name, text) {
  await editor.openFile(name, text);
  const panel = await PanelPage.open(editor);
  return { panel, at: await panel.flatScale(), onDisk: () => readFileSync(join(editor.folder, name), 'utf8') };
}

editorSuite('panel: undo', (test) => {
  for (const mode of ['off', 'afterDelay', 'onFocusChange']) {
    test(`with auto save ${mode}, a drag with pauses is one undo step, and a cancelled one is none`, async (editor) => {
      await editor.configure({ 'files.autoSave': mode, 'files.autoSaveDelay': AUTO_SAVE_MS });
      const { panel, at, onDisk } = await openSheet(editor, `undo-${mode}.gmath`, 'a = (3, 2)‸');
      let pointer = await panel.grab(at(3, 2));
      for (const x of [2, 1]) {
        await pointer.moveTo(at(x, 2));
        await becomes(() => panel.values(), [`(${x}, 2)`]);
        await rest();
      }
      assert.equal(onDisk(), 'a = (3, 2)');
      await pointer.release();
      if (mode !== 'afterDelay') await editor.press('ControlOrMeta+S');
      await becomes(onDisk, 'a = (1, 2)');
      await becomes(() => editor.page.locator('.tab.dirty').count(), 0);

      pointer = await panel.grab(at(1, 2));
      await pointer.moveTo(at(2, 1));
      await becomes(() => panel.values(), ['(2, 1)']);
      await rest();
      await editor.press('Escape');
      await pointer.release();
      await becomes(() => panel.values(), ['(1, 2)']);
      assert.equal(await editor.page.locator('.tab.dirty').count(), 0);
      assert.equal(onDisk(), 'a = (1, 2)');

      await editor.press('ControlOrMeta+Z');
      await becomes(() => editor.lines(), ['a = (3, 2)']);
      await becomes(() => panel.values(), ['(3, 2)']);
    });
  }

  test('undo and redo work at once from the panel, and the picture stays on the value of a lens', async (editor) => {
    await editor.openFile('undo-lens.cpp', '// = (7, 7)‸\nint frames;\n// = a = (3, 2)');
    await editor.clickLens('(3, 2)');
    const panel = await PanelPage.of(editor);
    await becomes(() => panel.values(), ['(3, 2)']);
    const at = await panel.flatScale();
    const pointer = await panel.grab(at(3, 2));
    await pointer.moveTo(at(1, 2));
    await becomes(() => panel.values(), ['(1, 2)']);
    await pointer.release();
    await editor.press('ControlOrMeta+Z');
    await editor.page.locator('.monaco-editor.focused').waitFor();
    await becomes(() => panel.values(), ['(3, 2)']);
    await panel.button('Move a').focus();
    await editor.press('ControlOrMeta+Shift+Z');
    await becomes(() => editor.lines(), /a = \(1, 2\)/);
    await becomes(() => panel.values(), ['(1, 2)']);
  });

  for (const [name, isCovered] of [
    ['locked.gmath', false],
    ['locked-covered.gmath', true],
  ]) {
    test(`a read-only file is told so${isCovered ? ', though no editor shows it' : ''}`, async (editor) => {
      await editor.configure({ 'files.readonlyInclude': { '**/locked*': true } });
      const { panel, at } = await openSheet(editor, name, 'a = (3, 2)‸');
      if (isCovered) await editor.openFile('cover.txt', 'This covers the sheet.');
      const pointer = await panel.grab(at(3, 2));
      await pointer.moveTo(at(1, 2));
      await pointer.release();
      await becomes(() => panel.notice(), `${name} is read-only.`);
      await becomes(() => panel.values(), ['(3, 2)']);
      await becomes(() => editor.lines(), ['a = (3, 2)']);
      assert.equal(await panel.notice(), `${name} is read-only.`);
    });
  }

  test('a conversion in a read-only file is told so too', async (editor) => {
    await editor.configure({ 'files.readonlyInclude': { '**/locked*': true } });
    await editor.openFile('locked-convert.gmath', '‸euler(180deg, 0, 0)');
    await editor.runCommand('Game Math: Euler to Quaternion');
    await becomes(() => editor.notifications(), /locked-convert\.gmath is read-only/);
    assert.deepEqual(await editor.lines(), ['euler(180deg, 0, 0)']);
    await editor.runCommand('Notifications: Clear All Notifications');
  });
});

import assert from 'node:assert/strict';
import { becomes, editorSuite, eventually } from '../support/browser';

/** Twice the delay after which the walkthrough focuses a step. */
const WALKTHROUGH_FOCUS_MS = 500;

const suggestion = ({ page }, name) => page.locator('.suggest-widget.visible .focused', { hasText: name });

editorSuite('guidance', (test) => {
  test("the walkthrough's Convert… button leads to a conversion", async (editor) => {
    await editor.configure({ 'workbench.reduceMotion': 'off' });
    await editor.runCommand('Welcome: Open Walkthrough...');
    await editor.page.getByPlaceholder('Select a walkthrough').fill('Game Math');
    await editor.pick('Get Started with Game Math');
    await editor.page.getByText('Convert between conventions').click();
    const button = editor.page.locator('.getting-started-step.expanded .monaco-button', { hasText: 'Convert' });
    await editor.page.locator('.getting-started-step.expanded:focus').waitFor();
    // Held as long as a finger holds it: the walkthrough takes the focus when Enter is released.
    await button.press('Enter', { delay: 120 });
    await editor.page.locator('.quick-input-list').getByText('Axis and angle').waitFor();
    await editor.page.waitForTimeout(WALKTHROUGH_FOCUS_MS);
    await editor.page.keyboard.type('Axis and angle');
    await editor.press('Enter');
    await becomes(() => editor.lines(), /aim = Quaternion\.AngleAxis\(/);
  });

  for (const [name, leader] of [
    ['enter.gmath', ''],
    ['enter.cpp', '// = '],
  ]) {
    test(`in ${name}, Enter ends the line after a whole name, and completes a part of one`, async (editor) => {
      await editor.openFile(name, `${leader}speed = 2 * 3\n${leader}2 * ‸`);
      await becomes(() => editor.hints(), /6/);
      await editor.type('spe');
      await suggestion(editor, 'speed').waitFor();
      await editor.press('Enter');
      await editor.type(' + speed');
      await becomes(() => editor.hints(), /18/);
      await suggestion(editor, 'speed').waitFor();
      await editor.press('Enter');
      await becomes(() => editor.lines(), [`${leader}speed = 2 * 3`, `${leader}2 * speed + speed`, '']);
    });
  }

  test("a problem's link opens the manual at that problem", async (editor) => {
    await editor.openFile('linked.gmath', '(1, 2) + (1, 2, 3)');
    await becomes(async () => (await editor.problems()).length, 1);
    await editor.page.locator('.markers-panel a', { hasText: 'size-mismatch' }).click();
    await eventually(async () => {
      const tops = [];
      for (const frame of editor.page.frames())
        tops.push(
          ...(await frame
            .locator('h3#size-mismatch')
            .evaluateAll((all) => all.map((h) => h.getBoundingClientRect().top))),
        );
      assert.ok(tops.length === 1 && Math.abs(tops[0]) < 100, `The heading is at ${tops}.`);
    });
  });
});

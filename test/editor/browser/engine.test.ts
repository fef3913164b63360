import assert from 'node:assert/strict';
import { becomes, editorSuite } from '../support/browser';

const pickerRows = (editor) => editor.page.locator('.quick-input-list .monaco-list-row .label-name').allInnerTexts();

editorSuite(
  'choosing an engine',
  (test) => {
    test("offers the file's language's engines, and leaves the other languages alone", async (editor) => {
      await editor.openFile('Plain.cs', '// = forward‸\n');
      await becomes(() => editor.hints(), ['(0, 0, -1)']);
      await editor.runCommand('Game Math: Choose Engine…');
      await becomes(() => pickerRows(editor), /Unity/);
      assert.doesNotMatch((await pickerRows(editor)).join(), /Unreal|GLM/);
      await editor.pick('Unity');
      await becomes(() => editor.hints(), ['(0, 0, 1)']);

      await editor.openFile('tool.py', '# = forward * 2‸\n');
      await becomes(() => editor.hints(), ['(0, 0, -2)']);
    });
  },
  // A window of its own, since the choice stays in the folder's settings.
  { settings: {} },
);

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { becomes, editorSuite } from '../support/browser';
import { PanelPage } from '../support/panel';

const AIM = `using UnityEngine;
class Aim : MonoBehaviour {
  [Range(0, 4)] public float reach = 1;
  public bool isOff;
  Vector2 Tip() {
    if (isOff) return Vector2.zero;
    ‸Vector2 tip = new Vector2(reach, 2);
    return tip;
  }
}`;

const hint = (editor, index) => async () => (await editor.hints()).at(index);

async function tryAim(editor, name) {
  await editor.openFile(name, AIM);
  await editor.runCommand('Game Math: Try This Function');
  return PanelPage.of(editor);
}

editorSuite('trying a function', (test) => {
  test('a slider changes the hint and the drawing, and leaves the file alone', async (editor) => {
    const panel = await tryAim(editor, 'TrySlider.cs');
    const tipIsAt = async (x, y) => {
      const [drawn, expected] = [await panel.anchorOf('tip'), (await panel.flatScale())(x, y)];
      return Math.hypot(drawn.x - expected.x, drawn.y - expected.y) < 2;
    };
    await becomes(hint(editor, -1), 'assumed: (1, 2)');
    await becomes(() => tipIsAt(1, 2), true);

    await panel.frame.getByRole('slider', { name: 'reach', exact: true }).press('End');
    await becomes(hint(editor, -1), 'assumed: (4, 2)');
    await becomes(() => tipIsAt(4, 2), true);
    assert.equal(await editor.page.locator('.tab.dirty').count(), 0);
    assert.equal(readFileSync(join(editor.folder, 'TrySlider.cs'), 'utf8'), AIM.replace('‸', ''));
  });

  test('a toggle dims the other path, and inputs outlive the trial and can be saved', async (editor) => {
    const panel = await tryAim(editor, 'TryToggle.cs');
    const opacityOfTip = () =>
      editor.page
        .locator('.view-line', { hasText: /return\stip/ })
        .getByText('return')
        .evaluate((word) => getComputedStyle(word).opacity);
    const toggle = panel.frame.getByRole('switch', { name: 'isOff' });
    await becomes(opacityOfTip, '1');
    await toggle.click();
    await becomes(opacityOfTip, '0.4');
    await becomes(() => panel.notice(), 'This line is not reached with these inputs.');

    await panel.button('Stop trying').click();
    await becomes(() => editor.hints(), []);
    await becomes(opacityOfTip, '1');
    await editor.runCommand('View: Focus First Editor Group');
    await editor.runCommand('Game Math: Try This Function');
    await becomes(() => toggle.isChecked(), true);

    await panel.button('Save as comment').click();
    await becomes(() => editor.lines(), /given isOff/);
    await editor.runCommand('View: Focus First Editor Group');
    assert.match(await editor.text(), /Tip\(\) \{\n {4}\/\/ = given isOff = true\n {4}if/);
  });

  test('an object is dragged by its handle, and an edit is followed', async (editor) => {
    await editor.openFile(
      'try_drag.gd',
      'extends Node2D\nfunc ahead():\n\t‸var spot = position.x * 0 + 7\n\treturn position\n',
    );
    await editor.runCommand('Game Math: Try This Function');
    const panel = await PanelPage.of(editor);
    await becomes(hint(editor, 0), 'assumed: 7');
    const before = await hint(editor, 1)();
    const from = await panel.anchorOf('this');
    const grip = await panel.grab(from);
    await grip.moveTo({ x: from.x + 60, y: from.y });
    await grip.release();
    const xOf = (label) => Number(/\((.*),/.exec(label)[1]);
    await becomes(async () => xOf(await hint(editor, 1)()) > xOf(before), true);

    await editor.runCommand('View: Focus First Editor Group');
    await editor.press('End');
    await editor.type('0');
    await becomes(hint(editor, 0), 'assumed: 70');
  });

  test('undo takes back a change of an input, and undoing Save as comment keeps the tuned value', async (editor) => {
    const panel = await tryAim(editor, 'TryUndo.cs');
    const reach = panel.frame.getByRole('slider', { name: 'reach', exact: true });
    await reach.press('End');
    await becomes(() => panel.values(), ['(4, 2)']);
    await editor.press('ControlOrMeta+Z');
    await becomes(() => panel.values(), ['(1, 2)']);
    await editor.press('ControlOrMeta+Y');
    await becomes(() => panel.values(), ['(4, 2)']);

    const origin = () => panel.frame.locator('.control', { hasText: 'reach' }).evaluate((row) => row.outerHTML);
    await panel.button('Save as comment').click();
    await becomes(() => editor.lines(), /given .*reach = 4/);
    await becomes(origin, /from a given/);
    await editor.press('ControlOrMeta+Z');
    await becomes(origin, /your value/);
    assert.doesNotMatch(String(await editor.lines()), /given/);
    await becomes(() => panel.values(), ['(4, 2)']);
  });
});

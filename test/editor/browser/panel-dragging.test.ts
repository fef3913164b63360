import { becomes, editorSuite } from '../support/browser';
import { PanelPage } from '../support/panel';

editorSuite('panel: dragging', (test) => {
  test('numbers and dependent values follow a drag, its end edits the file, and one undo restores it', async (editor) => {
    const before = '// = a = (3.0f, 2.f)\n// = b = a + (1, 1)';
    await editor.openFile('panel-drag.cpp', `${before}‸`);
    const panel = await PanelPage.open(editor);
    const at = await panel.flatScale();
    const pointer = await panel.grab(at(3, 2));
    await pointer.moveTo(at(2, 2));
    await becomes(() => panel.values(), ['(3, 3)']);
    await pointer.moveTo(at(0.5, 2));
    await becomes(() => panel.values(), ['(1.5, 3)']);
    await becomes(async () => (await editor.hints()).at(-1), /\(1\.5, 3\)/);
    await becomes(() => editor.decorations('before'), ['0.5f']);
    await pointer.release();
    await becomes(() => editor.lines(), ['// = a = (0.5f, 2.f)', '// = b = a + (1, 1)']);
    await becomes(() => editor.decorations('before'), []);
    await editor.press('ControlOrMeta+Z');
    await becomes(() => editor.lines(), before.split('\n'));
  });

  test('a change of the file stops a drag', async (editor) => {
    await editor.openFile('panel-stale.gmath', 'a = (3, 2)‸');
    const panel = await PanelPage.open(editor);
    const at = await panel.flatScale();
    const pointer = await panel.grab(at(3, 2));
    await pointer.moveTo(at(2, 2));
    await becomes(() => panel.values(), ['(2, 2)']);
    editor.writeFile('panel-stale.gmath', 'a = (3, 2) / 2');
    await becomes(() => panel.values(), ['(1.5, 1)']);
    await becomes(() => editor.decorations('before'), []);
    await pointer.moveTo(at(1, 2));
    await becomes(() => panel.notice(), /text has changed/);
    await pointer.release();
    await panel.frame.getByRole('spinbutton').first().press('ArrowUp');
    await becomes(() => editor.lines(), ['a = (3.1, 2) / 2']);
  });

  test('a ring follows the pointer in a left-handed engine, in the degrees of the code', async (editor) => {
    const code = (yaw) =>
      `using UnityEngine;\nclass Turret { void Aim() { var turn = Quaternion.Euler(0f, ${yaw}f, 0f); } }`;
    await editor.openFile('PanelRing.cs', code(0).replace('Euler', 'Eu‸ler'));
    const panel = await PanelPage.open(editor);
    await panel.frame.getByLabel('View From').selectOption('Top');
    await panel.settled();
    const [ring, corner] = [
      await panel
        .button('Turn y')
        .locator('.target')
        .evaluate((path) => path.getBBox().width),
      await panel.canvas.boundingBox(),
    ];
    const onRing = (degreesRight) => ({
      x: corner.width / 2 + (ring / 2) * Math.sin((degreesRight * Math.PI) / 180),
      y: corner.height / 2 - (ring / 2) * Math.cos((degreesRight * Math.PI) / 180),
    });
    const pointer = await panel.grab(onRing(30));
    await pointer.moveTo(onRing(70));
    await becomes(() => panel.values(), ['40° about +Y']);
    await pointer.release();
    await becomes(() => editor.lines(), code(40).split('\n'));
  });

  test('the keyboard moves a slider, a number and a tip', async (editor) => {
    await editor.openFile('panel-keys.gmath', 'k = slider(2, 0, 4, 0.5)\nv = (k, 3)‸');
    const panel = await PanelPage.open(editor);
    await panel.frame.getByRole('slider', { name: 'k' }).press('ArrowRight');
    await becomes(() => panel.values(), ['(2.5, 3)']);
    await panel.frame.getByRole('spinbutton', { name: 'v.y' }).press('ArrowDown');
    await becomes(() => panel.values(), ['(2.5, 2.9)']);
    await panel.button('Move v').press('ArrowUp');
    await becomes(async () => (await panel.values())[0], /^\(2\.5, (2\.95|3)\)$/);
  });

  test('quick key presses each count', async (editor) => {
    await editor.openFile('panel-quick.gmath', 'v = (1, 3)‸');
    const panel = await PanelPage.open(editor);
    await panel.frame.getByRole('spinbutton', { name: 'v.y' }).focus();
    for (let count = 0; count < 6; count++) await editor.press('ArrowUp');
    await becomes(() => editor.lines(), ['v = (1, 3.6)']);
  });
});

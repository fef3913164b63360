import assert from 'node:assert/strict';
import { becomes, editorSuite } from '../support/browser';

const rowsOf = async (editor) =>
  (await editor.page.locator('.quick-input-list .monaco-list-row').allInnerTexts())
    .join('\n')
    .replace(/[^\S\n]+/g, ' ');

editorSuite('converting', (test) => {
  test('the picker previews each form, and replaces with the one picked', async (editor) => {
    const before = 'using UnityEngine;\nclass A {\n  // = ‸euler(0, 90deg, 0) * forward\n}\n';
    await editor.openFile('Picker.cs', before);
    await editor.runCommand('Game Math: Convert…');
    await becomes(() => rowsOf(editor), /quat\(0, 0\.70710678, 0, 0\.70710678\)[^]*axisAngle\(\(0, 1, 0\), 90deg\)/);
    await editor.pick('Axis and angle');
    await becomes(() => editor.text(), before.replace('‸euler(0, 90deg, 0)', 'axisAngle((0, 1, 0), 90deg)'));
  });

  test('several cursors are converted, and one undo takes all back', async (editor) => {
    const before = '// = ‸euler(180deg, 0, 0) // a\n// = euler(0, 180deg, 0) // b\n';
    await editor.openFile('cursors.cpp', before);
    await editor.runCommand('Add Cursor Below');
    await editor.runCommand('Game Math: Euler to Quaternion');
    await becomes(() => editor.text(), '// = quat(1, 0, 0, 0) // a\n// = quat(0, 1, 0, 0) // b\n');
    await editor.press('ControlOrMeta+Z');
    await becomes(() => editor.text(), before.replace('‸', ''));
  });

  test('an import comes and goes with its conversion, and a cursor without a value is reported', async (editor) => {
    const before = "import { Mesh } from 'three';\nmesh.rotation.y = 1.04‸72;\nmesh.visible = mesh.parent.visible;\n";
    await editor.openFile('imports.js', before);
    await editor.runCommand('Add Cursor Below');
    await editor.runCommand('Game Math: Radians to Degrees');
    const after = before.replace('{ ', '{ MathUtils, ').replace('1.04‸72', 'MathUtils.degToRad(60)');
    await becomes(() => editor.text(), after);
    await becomes(async () => (await editor.notifications()).join(), /One of the 2 cursors has no value/);
    await editor.press('ControlOrMeta+Z');
    await becomes(() => editor.text(), before.replace('‸', ''));
  });

  test("a copied log line is pasted as this engine's code", async (editor) => {
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await editor.openFile('run.log', '‸[12:00:01] LogTemp: P=15.000000 Y=40.000000 R=-25.000000');
    await editor.runCommand('Game Math: Convert to Engine…');
    await becomes(() => rowsOf(editor), /Quaternion\.Euler\(-15f, 40f, 25f\)/);
    await editor.press('Escape');
    await editor.press('ControlOrMeta+A');
    await editor.press('ControlOrMeta+C');
    const before = 'using UnityEngine;\nclass B {\n  Quaternion turn = ‸;\n}\n';
    await editor.openFile('Paste.cs', before);
    await editor.runCommand("Game Math: Paste as This Engine's Code");
    await becomes(() => editor.text(), before.replace('‸', 'Quaternion.Euler(-15f, 40f, 25f)'));
  });

  test('Inspect Clipboard lists and draws every reading of four bare numbers', async (editor) => {
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await editor.openFile('bare.log', '‸0, 0.70710678, 0, 0.70710678');
    await editor.press('ControlOrMeta+A');
    await editor.press('ControlOrMeta+C');
    await editor.runCommand('Game Math: Inspect Clipboard');
    await becomes(() => rowsOf(editor), /\(x, y, z, w\)[^]*90° about \+Y[^]*\(w, x, y, z\)[^]*180° about/);
    const panel = await editor.panel();
    await becomes(() => panel.locator('body').innerText(), /Clipboard: quaternion \(x, y, z, w\)/);
    await editor.press('Escape');
  });

  test('Evaluate Selection puts the value in its place', async (editor) => {
    await editor.openFile('selection.gmath', '‸length(3, 4) * 2');
    await editor.press('ControlOrMeta+A');
    await editor.runCommand('Game Math: Evaluate Selection');
    await becomes(() => rowsOf(editor), /Value[^]*10/);
    await editor.press('Enter');
    await becomes(() => editor.text(), '10');
  });

  test('a field of view is converted for a typed aspect ratio', async (editor) => {
    await editor.openFile('lens.gmath', 'fov = 6‸0deg');
    await editor.runCommand('Game Math: Convert…');
    await becomes(() => rowsOf(editor), /Degrees to radians/);
    await editor.page.keyboard.type('another');
    await editor.pick('At another aspect ratio');
    await editor.page.getByText('The width and height').waitFor();
    await editor.answer('3:1');
    await editor.pick('Vertical to horizontal, at 3:1');
    await becomes(() => editor.text(), 'fov = 120deg');
  });

  test('Which Convention Is This? names the engine', async (editor) => {
    await editor.runCommand('Game Math: Which Convention Is This?');
    await editor.page.getByText('The three Euler angles').waitFor();
    await editor.answer('15, 40, -25');
    await editor.page.getByText('The quaternion of the same rotation').waitFor();
    await editor.answer('0.0463537, 0.3576035, -0.2452311, 0.8999071');
    await becomes(() => rowsOf(editor), /Intrinsic YXZ, \(x, y, z\) in degrees[^]*Unity/);
  });

  test('a scene file has a hover, which opens the panel', async (editor) => {
    const rotation = 'm_Local‸Rotation: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}';
    const others = 'm_LocalPosition: {x: 1, y: 2, z: 3}\n  m_LocalScale: {x: 1, y: 1, z: 1}';
    const hint = 'm_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}';
    await editor.openFile('Level.unity', `%YAML 1.1\n--- !u!4 &2\nTransform:\n  ${rotation}\n  ${others}\n  ${hint}\n`);
    assert.match(await editor.hover(), /hint is 90° away[^]*90° about \+Y/);
    await editor.page.locator('.monaco-hover:visible').getByText('Visualize').click();
    const panel = await editor.panel();
    await becomes(() => panel.locator('body').innerText(), /translation: \(1, 2, 3\)/);
  });
});

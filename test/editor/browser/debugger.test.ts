import assert from 'node:assert/strict';
import { becomes, editorSuite } from '../support/browser';
import { clickDebugButton, DEBUG_SETTINGS, debugScript } from '../support/debugging';
import { PanelPage } from '../support/panel';

/** Its getter ends the program, and with it the test, if anything runs it. */
const SCRIPT = `import * as THREE from 'three';

function aim(turret, target) {
  const facing = turret.quaternion.clone();
  const forward = new THREE.Vector3(0, 0, -1);
  forward.applyQuaternion(facing);
  const toTarget = target.clone().sub(turret.position);
  // = angle(forward, toTarget)
  ‸turret.rotateY(Math.PI / 4);
  toTarget.normalize();
  // = toTarget
  return toTarget;
}

const turret = new THREE.Object3D();
turret.position.set(1, 2, 3);
turret.rotateY(Math.PI / 2);
Object.defineProperty(turret, 'ammo', { get: () => process.exit(1) });
for (const target of JSON.parse('[[-2, 2, 7], [1, 2, 8]]'))
  aim(turret, new THREE.Vector3(...target));
`;

const DOUBLING = `import * as THREE from 'three';
function grow(v) {
  ‸v.multiplyScalar(2);
  v.addScalar(1);
}
grow(new THREE.Vector3(...JSON.parse('[1, 2, 3]')));
`;

editorSuite(
  'debugging three.js',
  (test) => {
    test('the panel and the math comments follow the steps, and Capture outlives the program', async (editor) => {
      const { page } = editor;
      await debugScript(editor, 'aim.mjs', SCRIPT);
      const liveHints = async () => (await editor.hints()).join('\n').match(/[(\d][^\n]*?, live/g) ?? [];
      const step = (button) => clickDebugButton(editor, button);
      // The turret faces −X, and the target lies 3 that way and 4 along +Z.
      await becomes(liveHints, ['0.927295 (53.1301°), live']);
      await becomes(() => editor.decorations('after'), /facing: 90° about \+Y/);

      const visualize = async (row) => {
        await row.click({ button: 'right' });
        await page.getByRole('menuitem', { name: 'Visualize' }).hover();
        await editor.press('Enter');
      };
      await visualize(page.locator('.debug-variables .monaco-list-row', { hasText: /^\s*toTarget/ }));
      const panel = await editor.panel();
      const item = (name) => async () => {
        const found = panel.locator('.item', { has: panel.getByLabel(`Remove ${name}`, { exact: true }) });
        return (await found.locator('.badge, .item-value').allTextContents()).join(' ');
      };
      await becomes(item('toTarget'), 'live (-3, 0, 4)');
      await panel.getByLabel('Watch turret', { exact: true }).click();
      await becomes(item('turret'), /^live .*90° about \+Y/);

      await step('step-over');
      await becomes(item('turret'), /^live .*135° about \+Y/);
      await step('step-over');
      await becomes(item('toTarget'), 'live (-0.6, 0, 0.8)');
      await becomes(liveHints, ['(-0.6, 0, 0.8), live']);

      // The second target lies along +Z, which the turret now faces to within 45°.
      await step('continue');
      await becomes(item('toTarget'), 'live (0, 0, 5)');
      await becomes(liveHints, ['0.785398 (45°), live']);

      await editor.runCommand('Debug: Focus on Watch View');
      await page.locator('.pane-header .codicon-watch-expressions-add').click();
      await page.locator('.debug-watch input').fill('forward.clone().setY(Math.max(2, 1))');
      await editor.press('Enter');
      await visualize(page.locator('.debug-watch .monaco-list-row', { hasText: 'Vector3' }));
      await becomes(item('forward.clone().setY(Math.max(2, 1))'), 'live (-0.707107, 2, 0.707107)');

      await page
        .locator('.view-line span', { hasText: /^\s*facing\s*$/ })
        .first()
        .dblclick();
      await editor.press('ControlOrMeta+K');
      await editor.press('V');
      await becomes(item('facing'), 'live 135° about +Y');

      await page.locator('.debug-call-stack .stack-frame').nth(1).click();
      await becomes(item('toTarget'), 'stale (0, 0, 5)');
      await becomes(item('turret'), /^live .*135° about \+Y/);
      await page.locator('.debug-call-stack .stack-frame').first().click();
      await becomes(item('toTarget'), 'live (0, 0, 5)');

      await panel.getByRole('button', { name: 'Capture' }).click();
      await panel.locator('.control', { hasText: 'target' }).first().waitFor();
      await step('continue');
      await page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
      await becomes(item('toTarget'), 'stale (0, 0, 5)');
      await becomes(async () => (await editor.hints()).join('\n'), /assumed: 0\.785398/);
      assert.deepEqual(await liveHints(), []);
    });

    test('the paused line is not called live, and gives way to the variable that is asked for', async (editor) => {
      await debugScript(editor, 'double.mjs', DOUBLING);
      const panel = await PanelPage.open(editor);
      const rows = () => panel.frame.locator('.item').locator('.badge, .item-value').allTextContents();
      await becomes(rows, ['assumed', '(2, 4, 6)']);
      await panel.frame.getByText('This line has not run yet').waitFor();
      await panel.frame.getByLabel('Watch v', { exact: true }).click();
      await becomes(rows, ['live', '(1, 2, 3)']);
      await clickDebugButton(editor, 'step-over');
      await becomes(rows, ['live', '(2, 4, 6)']);
      await editor.page.locator('.view-line', { hasText: 'addScalar' }).click({ position: { x: 20, y: 5 } });
      await becomes(rows, ['assumed', '(3, 5, 7)', 'live', '(2, 4, 6)']);
    });
  },
  { settings: DEBUG_SETTINGS },
);

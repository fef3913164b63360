import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { becomes, editorSuite } from '../support/browser';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';

const isAmber = ([red, green, blue]) => red > 170 && green > 80 && red - blue > 100;

editorSuite('panel: drawing', (test) => {
  test('a lens opens the panel, and the arrow is where its numbers say', async (editor) => {
    await editor.openFile('panel-arrow.cpp', '‸int frames;\n// = normalize(3,4)\n');
    await editor.clickLens('length 1');
    const panel = await PanelPage.of(editor);
    await becomes(() => panel.values(), ['(0.6, 0.8)']);
    await eventually(async () => {
      const at = await panel.flatScale();
      const colors = await panel.colorsAt([at(0.15, 0.2), at(0.45, 0.6), at(0.6, 0.45), at(-0.3, 0.4), at(0.3, -0.4)]);
      assert.deepEqual(colors.map(isAmber), [true, true, false, false, false]);
    });
  });

  test('the same yaw turns right in Unity and Unreal, and left in Godot', async (editor) => {
    // Each engine's documentation gives the sense: clockwise from above in the left-handed two.
    const yaws = [
      ['unity', 'Quaternion.Euler(0, 60, 0)', 1, /Unity · left-handed · \+X right, \+Y up, \+Z forward/],
      ['unreal', 'FRotator(0, 60, 0)', 1, /Unreal · left-handed · \+Y right, \+Z up, \+X forward/],
      ['godot', 'Quaternion(Vector3.UP, deg_to_rad(60))', -1, /Godot 4 · right-handed · \+X right, \+Y up, −Z forward/],
    ];
    await editor.openFile('panel-yaw.gmath', yaws.map(([engine, code]) => `engine ${engine}\n${code}\n`).join(''));
    const panel = await PanelPage.open(editor);
    for (const [engine, code, side, caption] of yaws) {
      await editor.page
        .locator('.view-line', { hasText: code.split('(')[0] + '(' })
        .click({ position: { x: 20, y: 5 } });
      await becomes(() => panel.frame.locator('.caption').textContent(), caption);
      await panel.frame.getByLabel('View From').selectOption('Top');
      await eventually(async () => {
        const [hub, nose] = [await panel.anchorOf('axis'), await panel.anchorOf('nose')];
        const degreesRight = (Math.atan2(nose.x - hub.x, hub.y - nose.y) * 180) / Math.PI;
        assert.ok(Math.abs(degreesRight - side * 60) < 3, `${code} points ${degreesRight}° to the right`);
        // The nose cone itself is there, in the colour of the forward axis: red X in Unreal, blue Z elsewhere.
        // It is sampled a little off its centre line, along which a ring lies.
        const [across, down] = [nose.x - hub.x, nose.y - hub.y];
        const cone = { x: hub.x + 0.65 * across - 0.06 * down, y: hub.y + 0.65 * down + 0.06 * across };
        const [[red, , blue]] = await panel.colorsAt([cone]);
        assert.ok(engine === 'unreal' ? red > blue + 40 : blue > red + 40, `${code}: red ${red}, blue ${blue}`);
      });
    }
  });

  test('it follows typing in a steady view, and holds the picture through a half-typed line', async (editor) => {
    await editor.openFile('panel-typing.gmath', 'a = (3, 2)\nb = a‸\n');
    const panel = await PanelPage.open(editor);
    const tip = await panel.anchorOf('b');
    await editor.type(' * ');
    await becomes(() => panel.frame.locator('.badge').allTextContents(), ['stale']);
    assert.deepEqual(await panel.values(), ['(3, 2)']);
    assert.notEqual(await panel.notice(), '');
    await panel.frame.locator('.label.faded').first().waitFor();
    await editor.type('1');
    // A product has a picture of its own, which is no reason to move the view.
    await becomes(() => panel.frame.locator('.badge').allTextContents(), ['exact']);
    await editor.type(' / 2');
    await becomes(() => panel.values(), ['(1.5, 1)']);
    await eventually(async () => {
      const [at, half] = [await panel.flatScale(), await panel.anchorOf('b')];
      assert.ok(Math.hypot(at(3, 2).x - tip.x, at(3, 2).y - tip.y) < 1 && half.x < tip.x - 20);
    });
  });

  test('pins and the view outlast edits above, hiding and a reload', async (editor) => {
    await editor.openFile('panel-pins.gmath', 'a = (1, 2, 3)‸\nb = (2, 0, 1)\n');
    let panel = await PanelPage.open(editor);
    await panel.button('Pin a').click();
    await panel.button('Go to a').click();
    await editor.page.locator('.monaco-editor.focused').waitFor();
    await editor.type('c = (0, 1, 0)\n');
    await editor.press('ArrowDown');
    await becomes(() => panel.names(), ['a', 'b']);
    await editor.text();
    await panel.frame.getByLabel('View From').selectOption('Right');
    await panel.settled();

    const isRestored = () =>
      eventually(async () => {
        panel = await PanelPage.of(editor);
        assert.deepEqual(await panel.names(), ['a', 'b']);
        assert.equal(await panel.frame.getByLabel('View From').inputValue({ timeout: 1000 }), 'Right');
      });
    await PanelPage.focus(editor);
    await editor.openFile('panel-cover.txt', 'This covers the panel.');
    await becomes(() => panel.frame.isDetached(), true);
    await PanelPage.focus(editor);
    await isRestored();
    await editor.runCommand('View: Focus First Editor Group');
    await editor.reload();
    await isRestored();
  });

  test('the empty panel teaches, and without WebGL it says so and lists the numbers', async (editor) => {
    await editor.openFile('panel-empty.gmath', '‸');
    const panel = await PanelPage.open(editor);
    await panel.frame.getByText('normalize(3, 4)').waitFor();
    await panel.frame.evaluate('HTMLCanvasElement.prototype.getContext = () => null');
    await editor.type('(1, 2)');
    await becomes(() => panel.frame.getByRole('alert').textContent(), /WebGL is not available/);
    await becomes(() => panel.values(), ['(1, 2)']);
  });

  test('it draws only on change, frees what it replaces, and recovers a lost context', async (editor) => {
    await editor.openFile('panel-resources.gmath', 'a = (2, 1)\na‸ + (0, 1)');
    const panel = await PanelPage.open(editor);
    await panel.anchorOf('a');
    await panel.frame.evaluate('addEventListener("message", ({ data }) => (window.lastScene = data))');
    await editor.press('End');
    await becomes(() => panel.frame.evaluate('window.lastScene?.kind'), 'scene');
    await panel.settled();
    const counts = () => panel.canvas.evaluate(({ dataset }) => ({ ...dataset }));
    const before = await counts();
    for (let frame = 0; frame < 5; frame++) await panel.settled();
    assert.equal((await counts()).frames, before.frames);

    // The picture is made small and its frames are run at once: a software renderer would otherwise take minutes.
    await panel.frame.evaluate(`(async () => {
      const [request, waiting, scene] = [requestAnimationFrame, [], JSON.stringify(lastScene)];
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      const { style } = document.querySelector('.stage canvas');
      style.width = style.height = '16px';
      for (let update = 0; update < 1000; update++) {
        dispatchEvent(new MessageEvent('message', { data: JSON.parse(scene) }));
        await new Promise((done) => setTimeout(done));
        for (const callback of waiting.splice(0)) callback(performance.now());
      }
      style.width = style.height = '';
      window.requestAnimationFrame = request;
      for (const callback of waiting) request(callback);
    })()`);
    await panel.settled();
    await panel.settled();
    const after = await counts();
    assert.ok(Number(after.frames) - Number(before.frames) >= 1000);
    assert.equal(after.resources, before.resources);

    await panel.frame.evaluate(`new Promise((done) => {
      const canvas = document.querySelector('.stage canvas');
      const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => switcher.restoreContext()));
      canvas.addEventListener('webglcontextrestored', () => done());
      switcher.loseContext();
    })`);
    await becomes(async () => (await panel.colorsAt([(await panel.flatScale())(1, 1)])).map(isAmber), [true]);
  });

  test('text stays text, and what is not finite is named', async (editor) => {
    await editor.openFile('panel-text.gmath', '"<img src=x>"\n(inf, 1, 0)‸');
    const panel = await PanelPage.open(editor);
    await panel.frame.getByText('is not drawn').waitFor();
    await editor.press('ControlOrMeta+A');
    await becomes(() => panel.values(), ['"<img src=x>"', '(inf, 1, 0)']);
    assert.equal(await panel.frame.locator('img').count(), 0);
  });

  test('in a narrow column labels keep apart, and each theme repaints the picture', async (editor) => {
    const vectors = Array.from({ length: 8 }, (_, index) => `direction${index} = (2, ${1 + index / 50})`);
    await editor.openFile('panel-narrow.gmath', vectors.join('\n'));
    const panel = await PanelPage.open(editor);
    await editor.press('ControlOrMeta+A');
    await panel.frame.evaluate('document.body.style.width = "350px"');
    await eventually(async () => {
      const boxes = (await panel.labels()).filter(({ text }) => text.startsWith('direction')).map(({ box }) => box);
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.ok(boxes.length >= 3 && boxes.every(({ right }) => right <= 350));
      assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
    });
    assert.ok(await panel.frame.locator('.details').evaluate((list) => list.scrollWidth <= list.clientWidth));
    for (const [theme, background] of [
      ['light', 255],
      ['highContrast', 0],
    ]) {
      await editor.setTheme(theme);
      await eventually(async () => {
        const colors = await panel.colorsAt([5, 9, 13].map((offset) => ({ x: offset, y: offset })));
        assert.ok(
          colors.some((color) => color.every((channel) => channel === background)),
          theme,
        );
      });
    }
  });

  test('the clock runs and pauses, and the picture is saved as a PNG', async (editor) => {
    await editor.openFile('panel-clock.gmath', '(1, clock())‸');
    const panel = await PanelPage.open(editor);
    await becomes(() => panel.values(), ['(1, 0)']);
    await panel.button('Run the Clock').click();
    await becomes(async () => (await panel.values())[0], /^\(1, \d+\.\d+\)$/);
    await panel.button('Pause the Clock').click();
    await panel.button('Reset the Clock').click();
    await becomes(() => panel.values(), ['(1, 0)']);

    await panel.button('Save as PNG').click();
    await becomes(() => editor.page.locator('.quick-input-box input').inputValue(), /game-math\.png$/);
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await becomes(() => readFileSync(join(editor.folder, 'game-math.png')).toString('latin1', 1, 4), 'PNG');
  });

  test('Visualize asks for a value where there is none', async (editor) => {
    await editor.openFile('panel-ask.txt', '‸');
    await editor.runCommand('Game Math: Visualize');
    await editor.page.getByPlaceholder('euler(').waitFor();
    await editor.answer('cross((1, 0, 0), (0, 0, 1))');
    const panel = await PanelPage.of(editor);
    await becomes(() => panel.values(), ['(0, -1, 0)']);
    await panel.frame.getByRole('button', { name: /^Remove/ }).click();
    await panel.frame.getByText('See your math').waitFor();
  });
});

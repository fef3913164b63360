import type { Frame } from 'playwright-core';
import { becomes, eventually } from './eventually';
import type { Workbench } from './workbench';

/** The Game Math panel, used as a person uses it. Positions are pixels from the top left of its picture. */
export class PanelPage {
  private constructor(
    private readonly workbench: Workbench,
    readonly frame: Frame,
  ) {}

  static async of(workbench: Workbench) {
    return new PanelPage(workbench, await workbench.panel());
  }

  static async open(workbench: Workbench) {
    await workbench.runCommand('Game Math: Open Panel');
    return PanelPage.of(workbench);
  }

  /** Clicks the panel's tab, and waits until its page has the focus, which comes with a delay. */
  static async focus(workbench: Workbench) {
    await workbench.page.getByRole('tab', { name: /Game Math/ }).click();
    const panel = await PanelPage.of(workbench);
    await becomes(() => panel.frame.evaluate('document.hasFocus()'), true);
    return panel;
  }

  get canvas() {
    return this.frame.locator('.stage canvas');
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  names() {
    return this.frame.locator('.item-name').allTextContents();
  }

  values() {
    return this.frame.locator('.item-value').allTextContents();
  }

  notice() {
    return this.frame.locator('.notice').textContent();
  }

  /** Each label, with the point that it names and the box that it takes. */
  labels() {
    return this.frame.locator('.label').evaluateAll((labels) =>
      labels.map((label) => {
        const [x, y] = label.dataset.anchor.split(',').map(Number);
        return { text: label.textContent, x, y, box: label.getBoundingClientRect().toJSON() };
      }),
    );
  }

  /** The point that a label names, once the label is there. */
  anchorOf(text) {
    return eventually(async () => {
      const label = (await this.labels()).find((each) => each.text === text);
      if (!label) throw new Error(`No label reads “${text}”.`);
      return { x: label.x, y: label.y };
    });
  }

  /** Red, green and blue at each point, from a screenshot. */
  async colorsAt(points) {
    const png = [...(await this.canvas.screenshot({ scale: 'css' }))];
    return this.workbench.page.evaluate(
      async ({ png, points }) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return points.map(({ x, y }) => [...pen.getImageData(Math.floor(x), Math.floor(y), 1, 1).data.slice(0, 3)]);
      },
      { png, points },
    );
  }

  /** Presses the pointer, and gives the means to move it and let go. */
  async grab(point) {
    const { mouse } = this.workbench.page;
    const corner = await this.canvas.boundingBox();
    await mouse.move(corner.x + point.x, corner.y + point.y);
    await mouse.down();
    return {
      moveTo: ({ x, y }, steps = 4) => mouse.move(corner.x + x, corner.y + y, { steps }),
      release: () => mouse.up(),
    };
  }

  /** In a flat view with Y up: the pixel of a point, worked out from the axes and their numbers. */
  async flatScale() {
    const [{ y: originY }, { x: originX }] = [await this.anchorOf('X'), await this.anchorOf('Y')];
    const tick = (await this.labels()).find(({ text, y }) => /^[\d.]+$/.test(text) && Math.abs(y - originY) < 0.5);
    const unit = (tick.x - originX) / Number(tick.text);
    return (x, y) => ({ x: originX + x * unit, y: originY - y * unit });
  }

  /** Resolves after the picture has had two chances to be drawn. */
  settled() {
    return this.frame.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  }
}

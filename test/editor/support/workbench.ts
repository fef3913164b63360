import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { becomes, eventually } from './eventually';

const CURSOR = '‸';
const EDITOR = '.editor-group-container .editor-instance > .monaco-editor';

const LOAD_MS = 120_000;

const THEMES = {
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  light: { name: 'Light Modern', className: 'vs' },
  highContrast: { name: 'Default High Contrast', className: 'hc-black' },
};

/**
 * A VS Code window, used as a person uses it. Actions wait for their effect. Readers give what is on the screen at
 * this moment, so wrap them in `becomes` or `eventually`.
 */
export class Workbench {
  private settings = {};
  private settingsVersion = 0;

  constructor(
    readonly page: Page,
    /** The workspace's folder on disk. */
    readonly folder: string,
  ) {}

  /** Waits until the window knows its extensions. Before that, the palette lacks their commands. */
  async ready() {
    await this.page.waitForFunction('performance.getEntriesByName("code/didLoadExtensions").length > 0', undefined, {
      polling: 100,
      timeout: LOAD_MS,
    });
  }

  async reload() {
    await this.search('>Developer: Reload Window');
    await this.page.locator('.quick-input-list .focused', { hasText: 'Reload Window' }).waitFor();
    await Promise.all([this.page.waitForEvent('load'), this.press('Enter')]);
    await this.ready();
  }

  /** Writes a file into the workspace without opening it. */
  writeFile(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** Shows a new file, with the cursor at `‸`. Give each test's file a name of its own. */
  async openFile(name, text) {
    this.writeFile(name, text.replace(CURSOR, ''));
    const linesBefore = text.slice(0, Math.max(text.indexOf(CURSOR), 0)).split('\n');
    const fileName = name.split('/').at(-1);
    await this.choose(
      '',
      `${join(this.folder, name)}:${linesBefore.length}:${linesBefore.at(-1).length + 1}`,
      fileName,
    );
    await this.page.locator(`${EDITOR}.focused[data-uri$="/${encodeURIComponent(fileName)}"]`).waitFor();
  }

  /** Types in the editor key by key, so brackets close themselves as they do for a person. */
  async type(text) {
    // A palette that is still closing would swallow the first keys.
    await this.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    await this.page.locator(`${EDITOR}.focused`).first().waitFor();
    await this.page.keyboard.type(text);
  }

  /** In Playwright's spelling, such as `ControlOrMeta+Z`. */
  press(keys) {
    return this.page.keyboard.press(keys);
  }

  /** Runs a command by its full title in the palette. */
  runCommand(title) {
    return this.choose('>', title, title);
  }

  /** Picks the row of the open quick pick whose label has `label`. */
  pick(label) {
    return this.quickPickRows().filter({ hasText: label }).first().click();
  }

  /** Fills in the open input box, and accepts it. */
  async answer(text) {
    await this.page.locator('.quick-input-box input').fill(text);
    await this.press('Enter');
  }

  /** The text of the file in the focused editor, which is saved to read it. */
  async text() {
    const uri = await this.page.locator(`${EDITOR}.focused`).getAttribute('data-uri');
    // An edit may arrive just after the save, and then needs another. With auto save on, no tab is marked as dirty.
    return eventually(async () => {
      await this.press('ControlOrMeta+S');
      await this.page.locator('.editor-group-container.active .tab.active:not(.dirty)').waitFor({ timeout: 2000 });
      const shown = await this.lines(`${EDITOR}.focused`);
      const saved = readFileSync(decodeURIComponent(new URL(uri).pathname), 'utf8');
      assert.ok(withoutBlanks(saved).includes(withoutBlanks(shown.join(''))), 'The file is not saved yet.');
      return saved;
    });
  }

  /** The lines in view, without hints. Unlike `text`, it saves nothing, and the editor need not have the focus. */
  async lines(editor = EDITOR) {
    const lines = await this.page
      .locator(`${editor} .view-lines > .view-line`)
      .evaluateAll((elements) =>
        elements
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) =>
            [...line.querySelectorAll('span > span:not([class*="dyn-rule-"])')]
              .map((part) => part.textContent)
              .join(''),
          ),
      );
    return lines.map(plain);
  }

  /** The texts that decorations put before or after the code in view. */
  decorations(side: 'before' | 'after') {
    return this.page.locator(`${EDITOR} .view-line [class*="TextEditorDecorationType"]`).evaluateAll(
      (elements, side) =>
        elements
          .map((element) => getComputedStyle(element, `::${side}`).content)
          .filter((content) => content.startsWith('"'))
          .map((content) => content.slice(1, -1)),
      side,
    );
  }

  /** The inlay hints in view, from the top, joined by line. */
  async hints() {
    const lines = await this.page
      .locator(`${EDITOR} .view-line`)
      .evaluateAll((elements) =>
        elements
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) => [...line.querySelectorAll('[class*="dyn-rule-"]')].map((part) => part.textContent).join('')),
      );
    return lines.map(plain).filter(Boolean);
  }

  /** The titles of the code lenses in view. */
  async lenses() {
    return (await this.lensLocator().allTextContents()).map(plain);
  }

  clickLens(title) {
    return this.lensLocator().filter({ hasText: title }).first().click();
  }

  /** Shows the hover at the cursor, and gives its text. */
  hover() {
    const hover = this.page.locator(`${EDITOR} .monaco-hover:visible`).first();
    return eventually(async () => {
      if (!(await hover.isVisible())) {
        await this.press('ControlOrMeta+K');
        await this.press('ControlOrMeta+I');
      }
      const text = plain(await hover.innerText({ timeout: 2000 }));
      assert.doesNotMatch(text, /^(Loading\.\.\.)?$/);
      return text;
    });
  }

  /** The messages in the Problems view, which is opened if need be. */
  async problems() {
    if (!(await this.page.locator('.markers-panel').isVisible())) {
      await this.runCommand('View: Toggle Problems');
      await this.page.locator('.markers-panel').waitFor();
      await this.runCommand('View: Focus Active Editor Group');
    }
    return (await this.page.locator('.markers-panel .marker-message').allTextContents()).map(plain);
  }

  async notifications() {
    return (await this.page.locator('.notification-list-item-message').allTextContents()).map(plain);
  }

  /** The frame of the Game Math panel, once its page has loaded. */
  panel() {
    return eventually(async () => {
      for (const frame of this.page.frames()) {
        if ((await frame.locator('script[src*="webview.js"]').count()) > 0) return frame;
      }
      assert.fail('The panel is not open.');
    });
  }

  /** Adds workspace settings. code-server does not watch the user's. */
  async configure(settings) {
    this.settings = { ...this.settings, ...settings };
    // The title shows when this very version of the file has been applied.
    const title = `Game (${++this.settingsVersion})`;
    // A new window starts to watch the folder at some point, and misses what was written before.
    await eventually(async () => {
      this.writeFile('.vscode/settings.json', JSON.stringify({ ...this.settings, 'window.title': title }));
      await this.page.waitForFunction((wanted) => document.title === wanted, title, { polling: 50, timeout: 3000 });
    });
  }

  async setTheme(theme: keyof typeof THEMES) {
    await this.configure({ 'workbench.colorTheme': THEMES[theme].name });
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Stops debugging, closes every editor and view, and takes back all settings. */
  async reset() {
    await this.press('Escape');
    await this.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    const stop = this.page.locator('.debug-toolbar .codicon-debug-stop');
    if (await stop.isVisible()) await stop.click();
    await stop.waitFor({ state: 'hidden' });
    const tabs = this.page.locator('.tabs-container .tab');
    const discard = this.page.getByRole('button', { name: "Don't Save" });
    // By pointer, since each tab that closes hands the focus on, and would close the palette.
    for (let count = await tabs.count(); count > 0; count--) {
      await tabs.last().click({ button: 'middle' });
      await becomes(async () => {
        if (await discard.isVisible()) await discard.click();
        return tabs.count();
      }, count - 1);
    }
    if (await this.page.locator('.part.panel').isVisible()) await this.runCommand('View: Toggle Panel Visibility');
    if (Object.keys(this.settings).length === 0) return;
    this.settings = {};
    await this.configure({});
  }

  private async choose(prefix, query, label) {
    await this.search(prefix + query);
    await this.quickPickRows()
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .first()
      .click();
  }

  private async search(text) {
    await this.press('F1');
    await this.page.locator('.quick-input-box input').fill(text);
  }

  private quickPickRows() {
    return this.page.locator('.quick-input-list .monaco-list-row');
  }

  private lensLocator() {
    return this.page.locator(`${EDITOR} .codelens-decoration > :visible`).filter({ hasNotText: /^\s*\|\s*$/ });
  }
}

/** The editor draws spaces as non-breaking ones, and pads hints with hair spaces. */
function plain(text) {
  return text.replace(/[^\S\n]+/g, ' ').trim();
}

function withoutBlanks(text) {
  return text.replace(/\s/g, '');
}

import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Ink } from '../../server/src/protocol/marks';
import type { Item } from '../../server/src/protocol/scene';

/** The theme's colours, as CSS writes them. A new palette is made whenever one of them changes. */
export interface Palette {
  readonly background: string;
  readonly foreground: string;
  readonly muted: string;
  readonly font: string;
  readonly highContrast: boolean;
  color(ink: Ink): string;
}

/** The number of series colours that styles/theme.css defines. */
const SERIES_COLORS = 6;

export function usePalette(items: readonly Item[]): Palette {
  const [themeChanges, setThemeChanges] = useState(0);
  useEffect(() => {
    const observer = new MutationObserver(() => setThemeChanges((count) => count + 1));
    observer.observe(document.body, { attributeFilter: ['class'] });
    observer.observe(document.documentElement, { attributeFilter: ['style'] });
    return () => observer.disconnect();
  }, []);
  // The first colour is the one least like a verdict's, so a selection's camera gets it.
  const main = items.filter(({ isMain }) => isMain);
  const series = new Set([...main, ...items, ...items.flatMap(({ parts }) => parts)].map(({ ink }) => ink));
  const inks = [...series].filter((ink) => ink.startsWith('series:'));
  return useMemo(() => readPalette(inks), [themeChanges, JSON.stringify(inks)]);
}

/** A series that is not listed takes the next colour when it is first asked for. */
function readPalette(series: Ink[]): Palette {
  const style = getComputedStyle(document.body);
  const read = (name: string) => style.getPropertyValue(name).trim();
  return {
    background: read('--vscode-editor-background'),
    foreground: read('--vscode-editor-foreground'),
    muted: read('--ink-guide'),
    font: style.fontFamily,
    highContrast: document.body.classList.contains('vscode-high-contrast'),
    color(ink) {
      if (!ink.startsWith('series:')) return read(`--ink-${ink}`);
      if (!series.includes(ink)) series.push(ink);
      return read(`--ink-${series.indexOf(ink) % SERIES_COLORS}`);
    },
  };
}

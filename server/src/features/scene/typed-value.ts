import { sceneOf } from '.';
import { Analysis } from '../../analysis/analysis';
import { sheetSnapshot } from '../../analysis/sheet';
import { Refusal } from '../../language/problem';
import type { Scene } from '../../protocol/scene';
import type { Settings } from '../../protocol/settings';
import { conventionOf } from '../convert/frames';
import { readText } from '../convert/read-text';
import { itemOfValue } from './item';

/** The scene of an expression or a printed value that stands in no document, and so has nothing to drag or jump to. */
export function sceneOfText(text: string, settings: Settings): Scene {
  const digits = settings.significantDigits;
  const analysis = new Analysis(sheetSnapshot(text, settings));
  const { items, trouble } = sceneOf(analysis, { selections: [{ start: 0, end: text.length }], pins: [] }, digits);
  // Four numbers in brackets are a vector as an expression, but in a log they may be a rotation.
  const isTuple = /^\s*\([^()]*\)\s*$/.test(text);
  if (items.length > 0 && !isTuple)
    return { items: items.map((item) => ({ ...item, handles: [], source: undefined })) };

  const { id: engine } = analysis.engine;
  try {
    const readings = readText(text, { frame: engine === 'generic' ? undefined : engine });
    return {
      items: readings.map(({ value, label, frame }, index) => {
        const convention = conventionOf(frame ?? engine);
        return itemOfValue(value, { id: `${text} ${index}`, name: label, convention, digits, basis: 'exact' });
      }),
    };
  } catch (error) {
    if (error instanceof Refusal) return { items: [], trouble: trouble ?? error.message };
    throw error;
  }
}

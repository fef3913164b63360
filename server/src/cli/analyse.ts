import { Analysis } from '../analysis/analysis';
import type { Opening } from '../analysis/document';
import { needsEngines, plainSheetSnapshot } from '../analysis/plain-sheet';

/** Most of the program reads code and engines, and is not even loaded for a sheet that has neither. */
export async function analyse<T>(opening: Opening, question: (analysis: Analysis) => T[]): Promise<T[]> {
  const { language, text, settings, uri } = opening;
  const sheet = language === 'gmath' ? plainSheetSnapshot(text, settings, uri) : undefined;
  if (sheet && !needsEngines(sheet)) return question(new Analysis(sheet));
  const document = (await import('./documents')).DOCUMENTS.open(opening);
  try {
    return (await document.answer(question)) ?? [];
  } finally {
    document.dispose();
  }
}

import { Analysis } from '../analysis/analysis';
import type { Opening } from '../analysis/document';
import { needsEngines, plainSheetSnapshot } from '../analysis/plain-sheet';

/** Most of the program reads code and engines, and is not even loaded for a sheet that has neither. */
export async function analyse<T>(opening: Opening, question: (analysis: Analysis) => T[]): Promise<T[]> {
  const { language, text, settings, uri } = opening;
  if (language === 'gmath') {
    const sheet = plainSheetSnapshot(text, settings, uri);
    return question(new Analysis(needsEngines(sheet) ? (await import('../analysis/sheet')).withEngines(sheet) : sheet));
  }
  const document = (await import('./documents')).DOCUMENTS.open(opening);
  try {
    return (await document.answer(question)) ?? [];
  } finally {
    document.dispose();
  }
}

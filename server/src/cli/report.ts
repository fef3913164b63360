import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import type { DocumentOptions } from '../analysis/document';
import { describeLimit, LIMITS } from '../language/limits';
import { decodeText, findEncodingFault } from '../source/decode';
import { languageOf } from '../source/languages';
import { findFiles } from './find-files';
import { printError, print, withProgress } from './output';
import { settingsOf, UsageError, type Options } from './usage';

/**
 * Prints the report on each file that the paths name. False if one could not be read, or met a bug of ours; the others
 * are still reported.
 */
export async function reportOnFiles(
  paths: readonly string[],
  options: Options,
  report: (opening: DocumentOptions, path: string) => Promise<string[]>,
): Promise<boolean> {
  if (paths.length === 0) throw new UsageError('Name at least one file or folder.');
  const settings = settingsOf(options);
  const unreadable: string[] = [];
  const refuse = (path: string, error: unknown) => {
    unreadable.push(path);
    printError(`${path}: ${reasonFor(error)}`);
  };

  const files = paths.flatMap((path) => {
    try {
      return statSync(path).isDirectory() ? [...findFiles(path, refuse)] : [path];
    } catch (error) {
      refuse(path, error);
      return [];
    }
  });
  for (const [position, path] of files.entries()) {
    const source = readSource(path);
    if ('reason' in source) {
      // A folder may hold anything, but a file that was named must be one of ours.
      if (source.isFault || paths.includes(path)) refuse(path, source.reason);
      else if (source.isReported) printError(`${path}: ${reasonFor(source.reason)}`);
      continue;
    }
    const opening = { ...source, uri: pathToFileURL(path).href, settings, readsAnyCode: options.code };
    try {
      print(await withProgress(position, files.length, () => report(opening, path)));
    } catch (error) {
      refuse(path, `A bug in gmath stopped the work on this file: ${String(error)}`);
    }
  }
  return unreadable.length === 0;
}

interface Unread {
  readonly reason: unknown;
  /** It fails the run even if the file was only found in a folder. */
  readonly isFault?: boolean;
  readonly isReported?: boolean;
}

function readSource(path: string): Pick<DocumentOptions, 'text' | 'language'> | Unread {
  try {
    const text = decodeText(readFileSync(path));
    // Other programs' data shares some of our endings, as video does `.ts`.
    const isFault = !text.includes('\0');
    if (text.length > LIMITS.fileLength.max)
      return { reason: describeLimit(LIMITS.fileLength), isFault, isReported: true };
    const language = languageOf({ path, text });
    if (!language) return { reason: 'This is neither a .gmath sheet nor source code that gmath reads.' };
    const fault = findEncodingFault(text, language);
    if (!fault) return { text, language };
    return { reason: `Not read: ${fault}. Save it as plain UTF-8.`, isFault, isReported: true };
  } catch (error) {
    return { reason: error, isFault: true };
  }
}

function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ('errno' in error && getSystemErrorMap().get(Number(error.errno))?.[1]) || error.message;
}

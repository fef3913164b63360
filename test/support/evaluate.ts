import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { Analysis } from '../../server/src/analysis/analysis';
import { Documents } from '../../server/src/analysis/documents';
import { partsOf } from '../../server/src/analysis/parts';
import { sheetSnapshot } from '../../server/src/analysis/sheet';
import { findHints } from '../../server/src/features/hints';
import { findRuns, lensOf } from '../../server/src/features/lenses';
import { findProblems } from '../../server/src/features/problems';
import { display } from '../../server/src/language/display';
import { toJson } from '../../server/src/language/display/json';
import { DEFAULT_SETTINGS } from '../../server/src/protocol/settings';
import { languageOf } from '../../server/src/source/languages';
import { changeBetween } from '../../server/src/source/host/parsing/trees';

export const sheet = (text) => new Analysis(sheetSnapshot(text, DEFAULT_SETTINGS));

/** What becomes of the last statement of a sheet. */
export function resultOf(text) {
  const analysis = sheet(text);
  return analysis.resultOf(analysis.entries.all.at(-1));
}

/** Fails on any problem, a failed check among them. */
export function valueOf(text) {
  const { shown, problem } = resultOf(text);
  assert.equal(problem?.message, undefined, `${text}: ${problem?.message}`);
  return shown.value;
}

export const jsonOf = (text) => toJson(valueOf(text));
export const displayOf = (text) => display(valueOf(text));

/** The problem of the last statement, with the text that it points at as `blamed`. */
export function problemOf(text) {
  const { problem } = resultOf(text);
  assert.ok(problem, `${text} should be refused`);
  return { ...problem, blamed: text.slice(problem.span.start, problem.span.end) };
}

export const ROOT = 'file:///project/';

export function workspaceOf(files) {
  const uris = Object.keys(files).map((path) => ROOT + path);
  return {
    readFile: async (uri) => (uris.includes(uri) ? files[uri.slice(ROOT.length)] : undefined),
    async readFolder(uri) {
      const folder = uri.replace(/\/?$/, '/');
      const below = uris.filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length).split('/'));
      return [...new Map(below.map(([name, ...rest]) => [name, { name, isFolder: rest.length > 0 }])).values()];
    },
    readGrammar: (name) =>
      readFile(
        `node_modules/${name === 'web-tree-sitter' ? name : `tree-sitter-wasm/out/${name}`}/${name === 'web-tree-sitter' ? name : `tree-sitter-${name}`}.wasm`,
      ),
  };
}

/** Opens a text as the file of that name, in a project of the other `files`. */
export function open(path, text, { files = {}, settings = {} } = {}) {
  const documents = new Documents(workspaceOf({ ...files, [path]: text }));
  const language = languageOf({ path, text });
  return documents.open({
    uri: ROOT + path,
    language,
    text,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    readsAnyCode: true,
  });
}

/** Asks about a file. One `‸` marks the cursor, and two a selection; the question gets that span too. */
export async function ask(path, marked, question, options = {}) {
  const [start, last] = [marked.indexOf('‸'), marked.lastIndexOf('‸')];
  const document = open(path, marked.replaceAll('‸', ''), options);
  try {
    return await document.answer((analysis) => question(analysis, { start, end: last > start ? last - 1 : start }));
  } finally {
    document.dispose();
  }
}

/** What an editor shows for a span, asked part by part as the server asks. Every comment counts as typed in. */
export function shownIn(analysis, span = { start: 0, end: analysis.text.length }) {
  const parts = partsOf(analysis, span);
  const runs = findRuns(analysis).filter(([{ comment }]) => comment.start <= span.end);
  return {
    hints: parts.flatMap((part) => findHints(analysis, part, 17)),
    lenses: runs.map((run) => lensOf(analysis, run, 17)),
    problems: parts.flatMap((part) => findProblems(analysis, part, DEFAULT_SETTINGS, () => true)),
  };
}

export function applyEdits(text, edits) {
  const lastFirst = edits.toSorted((a, b) => b.span.start - a.span.start);
  return lastFirst.reduce(
    (edited, { span, text }) => edited.slice(0, span.start) + text + edited.slice(span.end),
    text,
  );
}

/** Gives a document another text by the smallest edit, as an editor would. */
export function editTo(document, text) {
  document.update(text, changeBetween(document.text, text));
}

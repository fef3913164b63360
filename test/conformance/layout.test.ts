// Blanks and comments between tokens mean nothing in any host language, so they must change no value and no basis.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { toJson } from '../../server/src/language/display/json';
import { lineCommentLeader } from '../../server/src/source/comments';
import { DIALECTS } from '../../server/src/source/host/dialects';
import { loadGrammar } from '../../server/src/source/host/parsing/grammars';
import { languageOf } from '../../server/src/source/languages';
import { open, workspaceOf } from '../support/evaluate';
import { seededRuns } from '../support/properties';

const KEYWORDS =
  'readonly static const this self => = default; else yield return arguments async ref mut import export goto in zip( & * + - : , . { } ( ) [ ] < >';
const BLOCK_COMMENTS = { lua: `--[==[ ${KEYWORDS} ]==]`, python: ' ', gdscript: ' ' };

/** What the grammar takes apart, but the language reads as one token. */
const SINGLE_TOKENS =
  /string|char_lit|character|comment|regex|lifetime|^label$|get_node|node_path|^jsx|defined_literal/;

function tokensIn(node) {
  if (node.childCount > 0 && !SINGLE_TOKENS.test(node.type)) return node.children.flatMap(tokensIn);
  return node.endIndex > node.startIndex ? [{ start: node.startIndex, type: node.type }] : [];
}

/** The text with one of the fillers before each token. `choose` is given their count. */
async function respaced(path, text, choose) {
  const language = languageOf({ path, text });
  if (!DIALECTS[language]) return text;
  const { parser } = await loadGrammar(DIALECTS[language].grammar, workspaceOf({}));
  const tree = parser.parse(text);
  const tokens = tokensIn(tree.rootNode);
  tree.delete();
  let [result, copied] = ['', 0];
  tokens.forEach(({ start, type }, position) => {
    const lineStart = text.lastIndexOf('\n', start - 1) + 1;
    const before = text.slice(lineStart, start);
    const isInDirective =
      /^\s*#(?!\[)/.test(text.slice(lineStart, start + 2)) || /\\\r?\n$/.test(text.slice(0, lineStart));
    if (start === 0 || type.includes('comment') || isInDirective || tokens[position - 1].type === '@') return;
    const fillers =
      before.trim() === ''
        ? [`${lineCommentLeader(language)} ${KEYWORDS}\n${before}`, '']
        : [` ${BLOCK_COMMENTS[language] ?? `/* ${KEYWORDS} */`} `, '  ', ''];
    result += text.slice(copied, start) + fillers[choose(fillers.length)];
    copied = start;
  });
  return result + text.slice(copied);
}

const shown = (fact) => (fact?.status === 'known' ? [toJson(fact.value), fact.assumptions.length > 0] : 'none');

/** The value of each line of code and each math comment, with whether it is assumed. */
async function valuesIn(path, files, engine) {
  const document = open(path, files[path], { files, settings: { engine } });
  try {
    return await document.answer((analysis) => [
      ...analysis.code.linesIn({ start: 0, end: analysis.text.length }).map(({ span, trace }) => ({
        value: JSON.stringify(shown(trace.fact)),
        text: analysis.text.slice(span.start, span.end),
      })),
      ...analysis.entries.all.map((entry) => ({
        value: JSON.stringify(shown(analysis.resultOf(entry).shown)),
        text: entry.text,
      })),
    ]);
  } finally {
    document.dispose();
  }
}

/** A project's files belong together, and so do those of any other one folder. */
function groupsIn(root) {
  const paths = readdirSync(root, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const groups = new Map();
  for (const path of paths.filter((each) => statSync(join(root, each)).isFile())) {
    const [folder] = /^.*projects\/[^/]+\/|^.*\//.exec(path);
    groups.set(folder, { ...groups.get(folder), [path]: readFileSync(join(root, path), 'utf8') });
  }
  return groups;
}

async function checkGroup(files, sources, choose) {
  const changed = { ...files };
  for (const path of sources) changed[path] = await respaced(path, files[path], choose);
  const differences = [];
  for (const path of sources) {
    // Which engine a file is for is a guess from its text, and not in question here.
    const engine = await open(path, files[path], { files }).answer((analysis) => analysis.engine.id);
    const [before, after] = [await valuesIn(path, files, engine), await valuesIn(path, changed, engine)];
    const first = before.findIndex(({ value }, position) => after[position]?.value !== value);
    if (first >= 0)
      differences.push(`${path}: ${before[first].text} is ${before[first].value}, but became ${after[first]?.value}`);
    else assert.equal(after.length, before.length, path);
  }
  assert.deepEqual(differences, []);
  return sources.filter((path) => changed[path] !== files[path]).length;
}

suite('blanks and comments between tokens change no value', function () {
  this.timeout(240_000);
  for (const [folder, files] of [
    ...groupsIn(join(__dirname, 'cases')),
    ...groupsIn(join(__dirname, 'fixtures', 'traps')),
  ]) {
    const sources = Object.keys(files).filter((path) => DIALECTS[languageOf({ path, text: files[path] })]);
    if (sources.length === 0) continue;
    test(folder, async () => {
      assert.ok((await checkGroup(files, sources, () => 0)) > 0, 'Nothing was inserted.');
      const holdsFor = async (choices) =>
        void (await checkGroup(files, sources, (count) => choices.next().value % count));
      await fc.assert(fc.asyncProperty(fc.infiniteStream(fc.nat()), holdsFor), {
        ...seededRuns(1),
        endOnFailure: true,
      });
    });
  }
});

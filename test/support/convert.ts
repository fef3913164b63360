import assert from 'node:assert/strict';
import { makeOffer } from '../../server/src/features/convert/offer';
import { languageOf } from '../../server/src/source/languages';
import { open } from './evaluate';

/** Each `‸` is a cursor, and each `«…»` a selection. */
function unmark(marked) {
  const text = marked.replace(/[‸«»]/g, '');
  const offsetOf = (index) => marked.slice(0, index).replace(/[‸«»]/g, '').length;
  const cursors = [...marked.matchAll(/‸|«([^»]*)»/g)].map(({ 1: selected, index }) => {
    const start = offsetOf(index);
    const excerpt = selected ? { start, text: selected } : { start: 0, text };
    return { start, end: start + (selected?.length ?? 0), excerpt };
  });
  return { text, cursors };
}

/** What a command offers in a file. `more` has the clipboard's `text`, earlier answers and the `engine`. */
export async function offerIn(path, marked, goal, { engine = 'auto', ...more } = {}) {
  const { text, cursors } = unmark(marked);
  const parameters = { goal, cursors, digits: 6, ...more };
  if (!languageOf({ path, text })) return makeOffer(parameters);
  const document = open(path, text, { settings: { engine } });
  try {
    return await makeOffer(parameters, document);
  } finally {
    document.dispose();
  }
}

/** The text after a choice's edits. */
export function applied(marked, { edits }) {
  return edits.reduceRight(
    (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
    unmark(marked).text,
  );
}

/** The choice of that title, or the only one, with the file's text after replacing as `after`. */
export async function choiceIn(path, marked, goal, { title, ...more } = {}) {
  const offer = await offerIn(path, marked, goal, more);
  assert.equal(offer.kind, 'choices', JSON.stringify(offer));
  const listed = offer.choices.map((each) => `${each.group}: ${each.title}: ${each.preview}`).join('\n');
  if (!title) assert.equal(offer.choices.length, 1, listed);
  const choice = offer.choices.find((each) => !title || each.title === title);
  assert.ok(choice, listed);
  return { ...choice, after: choice.edits && applied(marked, choice) };
}

/** The file's text after a conversion that replaces without a caution. */
export async function converted(path, marked, goal, more = {}) {
  const { action, caution, after } = await choiceIn(path, marked, goal, more);
  assert.deepEqual({ action, caution }, { action: 'replace', caution: undefined });
  return after;
}

import assert from 'node:assert/strict';
import { Postponed } from '../../../server/src/analysis/postponed';
import { toJson } from '../../../server/src/language/display/json';
import { editTo, open } from '../../support/evaluate';

/** 2ⁿ calls, each of several steps. */
const DOUBLING = 'f(n) = n < 1 ? unit : f(n - 1) + f(n - 1)';

/** The value or the blamed text of the last statement, or the statement that it has to wait for. */
function last(document, hasLowBudget) {
  return document.answer((analysis) => {
    const { entries, text } = analysis;
    const work = () => analysis.resultOf(entries.all.at(-1));
    const result = hasLowBudget ? analysis.withLowBudget(work) : work();
    if (result instanceof Postponed) return `waits for ${entries.at(result.offset).text}`;
    const { shown, problem } = result;
    return shown ? toJson(shown.value) : `${problem.code} in ${text.slice(problem.span.start, problem.span.end)}`;
  });
}

/** What haste gives after an edit, once the first text has been evaluated in full. */
async function afterEdit(before, after, path = 'a.gmath') {
  const document = open(path, before);
  await last(document, false);
  editTo(document, after);
  return last(document, true);
}

suite('heavy statements', () => {
  test('haste names the heavy statement that a result rests on, and has the result once that is done', async () => {
    const document = open('a.gmath', `unit = 1\n${DOUBLING}\nbig = f(14)\nbig + 1`);
    assert.equal(await last(document, true), 'waits for big = f(14)');
    assert.equal(await last(document, false), 2 ** 14 + 1);
    assert.equal(await last(document, true), 2 ** 14 + 1);
    assert.equal(await last(open('a.gmath', `unit = 1\n${DOUBLING}\nf(40)\nf(3)`), true), 8);
  });

  test('an edit elsewhere does not cost the evaluation again', async () => {
    const text = `unit = 1\n${DOUBLING}\nf(14)`;
    assert.equal(await afterEdit(text, `other = 5\n${text} # a remark`), 2 ** 14);
    const comments = text.replace(/^/gm, '// = ');
    assert.equal(await afterEdit(comments, `int other;\n${comments}`, 'a.cpp'), 2 ** 14);
  });

  test('a failure that is kept moves with its statement', async () => {
    const text = `unit = 1\n${DOUBLING}\n1 + range(1e12)`;
    assert.equal(await afterEdit(text, `# moved\n${text}`), await last(open('a.gmath', text), false));
    const refused = `unit = 1\n${DOUBLING}\nf(14) + normalize(0, 0)`;
    assert.equal(await afterEdit(refused, `# moved\n${refused}`), 'zero-length in normalize(0, 0)');
  });

  test('a change to anything that it rests on does', async () => {
    const text = `base = up.y\nunit = base\n${DOUBLING}\nf(14)`;
    for (const edited of [
      text.replace('up.y', 'up.x'),
      text.replace('unit =', 'base = 2\nunit ='),
      `up = (0, 3, 0)\n${text}`,
      `engine unreal\n${text}`,
      text.replace('unit =', 'given base.x = 2\nunit ='),
    ]) {
      assert.equal(await afterEdit(text, edited), 'waits for f(14)', edited);
    }
    const code = (unit) => `const int unit = ${unit};\n// = ${DOUBLING}\n// = f(14)`;
    assert.equal(await afterEdit(code(1), code(2), 'a.cpp'), 'waits for f(14)');
    const glm = `#include <glm/glm.hpp>\n// = unit = glm::quat(1, 0, 0, 0)[0]\n// = ${DOUBLING}\n// = f(14)`;
    assert.equal(await afterEdit(glm, `#define GLM_FORCE_QUAT_DATA_WXYZ\n${glm}`, 'a.cpp'), 'waits for f(14)');
  });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { vocabularyFor } from '../../../server/src/flow/languages/vocabulary';
import { callFunction } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { numberValue } from '../../../server/src/language/value';
import { toJson } from '../../../server/src/language/display/json';
import { Refusal } from '../../../server/src/language/problem';
import { ANSWERS_PATH, glmCalls, MACRO_SETS } from '../../support/glm-calls';
import { agrees } from '../../support/recorded';
import { checkValues, CPP } from '../../support/flow';

suite('GLM, against the answers of the real library', () => {
  test('no answer differs, and few are withheld', () => {
    const calls = new Map(MACRO_SETS.flatMap(glmCalls).map((call) => [call.key, call]));
    const recorded = readFileSync(ANSWERS_PATH, 'utf8').trim().split('\n');
    const [wrong, withheld] = [[], []];
    for (const [key, answer] of recorded.map((line) => line.split(' = '))) {
      try {
        const { value, writes } = calls.get(key).run();
        const ours = writes
          ? [0, ...[...writes].sort(([a], [b]) => a - b).map(([, each]) => toJson(each))]
          : toJson(value);
        if (!agrees(ours, JSON.parse(answer))) wrong.push(`${key}: ${JSON.stringify(ours)}, not ${answer}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        withheld.push(`${key}: ${error.message}`);
      }
    }
    assert.deepEqual(wrong, []);
    assert.ok(withheld.length < recorded.length / 15, withheld.join('\n'));
  });
});

suite("GLM's quaternion macros", () => {
  function componentsAndFirst(...macros) {
    const vocabulary = vocabularyFor('glm', 'cpp', { macros: new Set(macros) });
    const call = (callable, args) => callFunction(callable, args, new Evaluation(vocabulary.convention)).value;
    const quat = call(vocabulary.find('glm.quat').value, [1, 2, 3, 4].map(numberValue));
    return [quat.value, call(quat.type.operator('[]'), [quat, numberValue(0)]).value];
  }

  test('the constructor takes w first, and memory has it last', () =>
    assert.deepEqual(componentsAndFirst(), [[2, 3, 4, 1], 2]));
  test('WXYZ changes memory alone', () =>
    assert.deepEqual(componentsAndFirst('GLM_FORCE_QUAT_DATA_WXYZ'), [[2, 3, 4, 1], 1]));
  test('XYZW changes the constructor', () =>
    assert.deepEqual(componentsAndFirst('GLM_FORCE_QUAT_DATA_XYZW'), [[1, 2, 3, 4], 1]));

  // Printed by GLM 0.9.9.8, built with g++.
  test('at the pole, the pitch takes the whole turn', () =>
    checkValues(
      CPP,
      `const glm::vec3 angles = glm::eulerAngles(glm::quat(glm::vec3(0.3f, glm::half_pi<float>(), 0.f)));
const glm::ivec3 scaled(angles * 1e5f);`,
      { scaled: [30000, 157045, 0] },
    ));
});

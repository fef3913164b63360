import assert from 'node:assert/strict';
import { effectsOf, inferResult, impliedArguments } from '../../../server/src/engines';
import { vocabularyFor } from '../../../server/src/flow/languages/vocabulary';
import { callFunction } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { listValue, NOTHING, numberValue, vectorValue } from '../../../server/src/language/value';

const unity = vocabularyFor('unity', 'csharp', { imports: [{ source: 'UnityEngine' }] });
const evaluation = () => new Evaluation(unity.convention);
const [Vector3, Quaternion] = ['Vector3', 'Quaternion'].map((name) => unity.findType(name));
const unknown = (type?) => ({ type });

suite('the names that a file can reach', () => {
  test('code needs its imports, and comments do not', () => {
    const code = vocabularyFor('glm', 'cpp', { imports: [] });
    assert.equal(code.find('angleAxis'), undefined);
    assert.equal(code.find('glm.angleAxis').value.name, 'angleAxis');
    assert.equal(vocabularyFor('glm', 'cpp').find('angleAxis').value.name, 'angleAxis');
  });

  test("a comment's short names stay the library's", () => {
    for (const name of ['perspective', 'quat', 'round'])
      assert.equal(vocabularyFor('glm', 'cpp').find(name), undefined);
  });

  test('an alias names what it stands for, even where that is not ours', () => {
    const imports = [
      { source: 'UnityEngine' },
      { source: 'UnityEngine.Vector2', names: [{ local: 'Flat' }] },
      { source: 'Tiles.Vector3', names: [{ local: 'Vector3' }] },
    ];
    const file = vocabularyFor('unity', 'csharp', { imports });
    assert.deepEqual(file.find('Flat.up').value, [0, 1]);
    assert.equal(file.find('Vector3.up'), undefined);
    assert.equal(file.findType('Vector3'), undefined);
  });

  test('a static import opens a type', () => {
    const file = vocabularyFor('unity', 'csharp', { imports: [{ source: 'UnityEngine.Mathf' }] });
    assert.equal(file.find('PI').value, Math.fround(Math.PI));
  });

  test('code in another language has none of the engine', () => {
    assert.equal(vocabularyFor('unity', 'python', { imports: [] }).find('UnityEngine.Vector3'), undefined);
  });

  test("JavaScript's own property names are ordinary names", () => {
    for (const name of ['constructor', '__proto__', 'Vector3.toString']) assert.equal(unity.find(name), undefined);
    assert.equal(Vector3.method('constructor'), undefined);
  });

  test('scalar types go by every spelling, except those that vary by platform', () => {
    const formatOf = (language, name) => vocabularyFor('generic', language, { imports: [] }).findType(name)?.format;
    assert.deepEqual(
      [
        formatOf('cpp', 'unsigned int'),
        formatOf('cpp', 'std.int16_t'),
        formatOf('cpp', 'long'),
        formatOf('hlsl', 'half'),
        formatOf('csharp', 'long'),
      ],
      ['u32', 'i16', undefined, 'f32', 'i64'],
    );
  });

  test('a run-time input is known whatever its arguments or receiver', () => {
    assert.equal(unity.input('Time.deltaTime').example.value, Math.fround(1 / 60));
    assert.equal(unity.input('Input.GetAxis("Mouse (X)")').type.format, 'f32');
    assert.ok(unity.input('enemies[0].transform').type.isPose);
    assert.equal(unity.input('Input.GetAxis("H").foo'), undefined);
  });
});

suite('conversions', () => {
  test('a declared type narrows a vector, and wraps a plain one', () => {
    const spatial = Vector3.convert(vectorValue([7, -2, 0.1]), evaluation());
    assert.deepEqual([spatial.type, spatial.value], [Vector3, [7, -2, Math.fround(0.1)]]);
    assert.deepEqual(unity.findType('Vector2').convert(spatial, evaluation()).value, [7, -2]);
    assert.equal(Quaternion.convert(spatial, evaluation()), undefined);
  });

  test('a cast allows what an assignment does not', () => {
    const [flat, spatial] = ['Vector2Int', 'Vector3Int'].map((name) => unity.findType(name));
    assert.equal(flat.convert(spatial.example(), evaluation()), undefined);
    assert.deepEqual(flat.cast(spatial.example(), evaluation()).value, [1, 2]);
  });

  test('nested braces fill a GLM matrix by columns, and empty ones need GLM_FORCE_CTOR_INIT', () => {
    const mat2 = (...macros) => vocabularyFor('glm', 'cpp', { macros: new Set(macros) }).findType('glm.mat2');
    const braces = (...items) => listValue(items.map((item) => (typeof item === 'number' ? numberValue(item) : item)));
    assert.deepEqual(mat2().convert(braces(braces(1, 2), braces(3, 4)), evaluation()).value, [
      [1, 3],
      [2, 4],
    ]);
    assert.equal(mat2().convert(braces(), evaluation()), undefined);
    assert.deepEqual(mat2('GLM_FORCE_CTOR_INIT').convert(braces(), evaluation()).value, [
      [1, 0],
      [0, 1],
    ]);
  });
});

suite('what a call does', () => {
  test('an out argument is written', () => {
    const turn = callFunction(unity.find('Quaternion.Euler').value, [0, 270, 0].map(numberValue), evaluation()).value;
    const call = callFunction(Quaternion.method('ToAngleAxis'), [turn, NOTHING, NOTHING], evaluation());
    assert.deepEqual(effectsOf(call).writes, [1, 2]);
    assert.deepEqual([call.writes.get(1).value, call.writes.get(2).value], [270, [0, 1, 0]]);
  });

  test('a method that changes its receiver says so without any values', () => {
    assert.deepEqual(inferResult(Vector3.method('Normalize'), [unknown(Vector3)], evaluation()).writes, [0]);
    assert.deepEqual(inferResult(unity.find('Vector3.Normalize').value, [unknown()], evaluation()).writes, []);
  });

  test('the types of the arguments settle the type of the result', () => {
    const product = (right) =>
      inferResult(Quaternion.operator('*'), [unknown(Quaternion), unknown(right)], evaluation());
    assert.deepEqual(
      [product(Vector3).result, product(Quaternion).result, product().result],
      [Vector3, Quaternion, undefined],
    );
    assert.equal(product(unity.findType('Bounds')), undefined);
  });

  test('an argument of unknown type is given the type that the function wants', () => {
    const { argumentTypes } = inferResult(unity.find('Vector3.Cross').value, [unknown(), unknown()], evaluation());
    assert.deepEqual(argumentTypes, [Vector3, Vector3]);
  });

  test('a mistake in a known argument is seen beside an unknown receiver', () => {
    const angles = callFunction(Quaternion.construct, [0, 90, 0, 1].map(numberValue), evaluation()).value;
    const { type } = unity.input('transform');
    const { exampleCall } = inferResult(
      type.property('rotation').set,
      [unknown(type), { value: angles }],
      evaluation(),
    );
    assert.deepEqual(
      exampleCall.mistakes.map(({ code, parameter }) => [code, parameter]),
      [['non-unit-quaternion', 1]],
    );
  });

  test('an example that happens to be degenerate is no mistake', () => {
    const glm = vocabularyFor('glm', 'cpp');
    const vec3 = glm.findType('glm.vec3');
    const [x, y, z] = vec3.example(0).value;
    const args = [unknown(vec3), { value: vectorValue([x, y + 3, z]) }, { value: vectorValue([0, 1, 0]) }];
    assert.deepEqual(inferResult(glm.find('glm.lookAt').value, args, evaluation()).exampleCall.mistakes, []);
  });

  test('SmoothDamp reads the frame time unless it is given one', () => {
    const smoothDamp = unity.find('Mathf.SmoothDamp').value;
    for (const count of [4, 5])
      assert.deepEqual(impliedArguments(smoothDamp, count), [{ name: 'deltaTime', key: 'Time.deltaTime' }]);
    assert.deepEqual(impliedArguments(smoothDamp, 6), []);
  });
});

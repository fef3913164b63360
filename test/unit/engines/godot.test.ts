import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { toJson } from '../../../server/src/language/display/json';
import { ask, problemOf, valueOf } from '../../support/evaluate';
import { agrees } from '../../support/recorded';

/** As the recording has it: a box by its corners, a plane by its normal and distance, and `null` as a word. */
function recordedFormOf(value) {
  if (value.kind === 'nothing') return 'null';
  if (value.kind !== 'shape') return toJson(value);
  const { min, max, normal, offset } = value.value;
  return normal ? [normal, -offset] : [min, max];
}

suite('Godot 4, against the answers of the real engine', () => {
  test('no answer differs, none is given where the engine reports an error, and few are withheld', async () => {
    const lines = readFileSync('test/unit/engines/fixtures/godot-answers.txt', 'utf8').trim().split('\n');
    const recorded = lines.map((line) => line.split(' => '));
    const script = recorded.map(([expression], at) => `func f${at}():\n\treturn ${expression}\n`).join('');
    const facts = await ask('answers.gd', script, ({ code }) =>
      code.linesIn({ start: 0, end: script.length }).map(({ trace }) => trace.fact),
    );
    assert.equal(facts.length, recorded.length);
    const [wrong, withheld] = [[], []];
    recorded.forEach(([expression, answer], at) => {
      const ours = facts[at].status === 'known' ? recordedFormOf(facts[at].value) : undefined;
      if (ours === undefined && answer !== 'error') withheld.push(expression);
      const isRight = answer !== 'error' && (answer === '"null"' ? ours === 'null' : agrees(ours, JSON.parse(answer)));
      if (ours !== undefined && !isRight) wrong.push(`${expression}: ${JSON.stringify(ours)}, not ${answer}`);
    });
    assert.equal(wrong.length, 0, wrong.join('\n'));
    assert.ok(withheld.length < recorded.length / 25, withheld.join('\n'));
  });
});

// The answers of the real library are in test/conformance/cases/engines/godot. These follow the class reference.
suite('Godot 4', () => {
  for (const check of [
    'Geometry2D.get_closest_point_to_segment(Vector2(7, 3), Vector2.ZERO, Vector2(4, 0)) => (4, 0)',
    'Geometry2D.get_closest_point_to_segment_uncapped(Vector2(7, 3), Vector2.ZERO, Vector2(4, 0)) => (7, 0)',
    'ease(0.5, 2) => 0.25',
    'ease(0.25, -2) => 0.125',
    'ease(0.75, 0.5) => 0.9375',
    'nearest_po2(5) => 8',
    'nearest_po2(-1) => 0',
    'wrapi(-1, 5, 10) => 9',
    'snappedi(53, 5) => 55',
    'posmod(-3, 4) => 1',
    'roundi(-2.5) => -3',
    'Color("#ff0080") => (1, 0, 0.501961, 1)',
    'Color.from_hsv(0.5, 1, 1) => (0, 1, 1, 1)',
    'Color(0.3, 0.4, 0.9).inverted() => (0.7, 0.6, 0.1, 1)',
    'Color(0, 1, 0).darkened(0.2) => (0, 0.8, 0, 1)',
    'Plane.PLANE_XZ.intersects_ray(Vector3(1, 4, 0), Vector3(1, -2, 0)) => (3, 0, 0)',
    'Plane(Vector3.UP, 2).intersects_segment(Vector3.ZERO, Vector3(4, 8, 0)) => (1, 2, 0)',
    'Plane(Vector3.UP, 2).intersect_3(Plane.PLANE_YZ, Plane(Vector3.BACK, 5)) => (0, 2, 5)',
    'AABB(Vector3.ZERO, Vector3.ONE).intersects_ray(Vector3(-2, 0.5, 0.5), Vector3(3, 0, 0)) => (0, 0.5, 0.5)',
  ]) {
    test(check, () => assert.ok(valueOf(`engine godot\n${check}`)));
  }

  for (const [text, code] of [
    ['Vector3.UP.rotated(Vector3(1, 1, 0), 1)', 'unspecified'],
    ['Quaternion(0, 2, 0, 1) * Vector3.UP', 'unspecified'],
    ['Vector2.ONE.slide(Vector2(0, 2))', 'unspecified'],
    ['Basis.looking_at(Vector3.UP)', 'unspecified'],
    ['Basis.from_scale(Vector3(2, 1, 1)).get_euler()', 'unspecified'],
    ['Basis.from_scale(Vector3.ZERO).inverse()', 'unspecified'],
    ['posmod(3, 0)', 'engine-error'],
  ]) {
    test(`${text} has no value`, () => assert.equal(problemOf(`engine godot\n${text}`).code, code));
  }
});

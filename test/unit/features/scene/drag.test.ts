import assert from 'node:assert/strict';
import { dragged, itemAt } from '../../../support/scene';

const DEGREE = Math.PI / 180;
const move = (...by) => ({ by, step: 0.1 });
const turn = (degrees) => ({ by: [degrees * DEGREE], step: 5 * DEGREE });
const spatialHandles = async (text, path?) =>
  (await itemAt(text, path)).handles.filter(({ kind }) => kind !== 'number');

suite('scene: dragging a tip', () => {
  for (const [before, by, after] of [
    ['(1, 2)', [0.52, 0, 0], '(1.5, 2)'],
    ['(1.5f, 2.000)', [0.5, 0.04, 0], '(2.0f, 2.000)'],
    ['vec3(1.f, .5f, 2.)', [1, 0.2, 1], 'vec3(2.f, 0.7f, 3.)'],
    ['(2.0_f32, 1f64)', [0.5, 1, 0], '(2.5_f32, 2f64)'],
    ['(1e-1, 1_000)', [0.2, 1, 0], '(3e-1, 1001)'],
    ['(-1, +2, −3)', [1, -3, 0.5], '(0, -1, -2.5)'],
    ['(0.1, 0.2)', [0.2, -0.2, 0], '(0.3, 0.0)'],
    ['(1000000.5, 0)', [0.1, 0, 0], '(1000000.6, 0)'],
    ['(sqrt(2),   1)', [5, 1, 0], '(sqrt(2),   2)'],
    ['2 - 3i', [1, 1, 0], '3 - 2i'],
  ]) {
    test(`${before} becomes ${after}`, async () => {
      assert.equal(await dragged(`v = ${before}`, 'point', 'v', move(...by)), `v = ${after}`);
    });
  }

  test('an operand is rewritten where it is defined', async () => {
    const text = 'h = 2\na = (1, h)\na + (0, 1)';
    assert.equal(await dragged(text, 'point', 'a', move(1, 1, 0)), 'h = 3\na = (2, h)\na + (0, 1)');
  });

  test('a given is rewritten', async () => {
    assert.equal(await dragged('given v = (1, 2)\nv * 2', 'point', 'v', move(1, 0, 0)), 'given v = (2, 2)\nv * 2');
  });

  test('a computed value has no handle, and says where it comes from', async () => {
    assert.deepEqual(await spatialHandles('v = (sqrt(2), 2 * 3)'), []);
    assert.deepEqual((await itemAt('v = (sqrt(2), 2 * 3)')).notes, ['Computed from (sqrt(2), 2 * 3)']);
  });

  test('a literal that feeds two components, or is hexadecimal, is left alone', async () => {
    assert.deepEqual((await spatialHandles('s = 2\n(s, s, 1)'))[0].axes, [2]);
    assert.deepEqual((await spatialHandles('(0xFF, 1)'))[0].axes, [1]);
  });
});

suite('scene: turning a ring', () => {
  for (const [before, label, degrees, after, engine = 'generic'] of [
    ['euler(0, 30deg, 0)', 'y', 14, 'euler(0, 45deg, 0)'],
    ['euler(0, 30°, 0.123)', 'y', -45, 'euler(0, -15°, 0.123)'],
    ['euler(0.25turn, 0, 0)', 'x', 90, 'euler(0.5turn, 0, 0)'],
    ['euler(0, 0, 0)', 'z', 90, 'euler(0, 0, 1.570796)'],
    ['euler((10deg, 20deg, 30deg), "zxy")', 'z', 10, 'euler((10deg, 20deg, 40deg), "zxy")'],
    ['euler(z: 1deg, y: 20deg, x: 30deg)', 'x', 10, 'euler(z: 1deg, y: 20deg, x: 40deg)'],
    ['axisAngle((0, 2, 0), radians(270.f))', 'the angle', 10, 'axisAngle((0, 2, 0), radians(280.f))'],
    ['axisAngle(up, 0.5 * pi)', 'the angle', 90, 'axisAngle(up, 1.0 * pi)'],
    ['axisAngle(up, -(30 * pi / 180))', 'the angle', 10, 'axisAngle(up, -(20 * pi / 180))'],
    ['quat(0, 0, 0, 1)', 'about Y', 90, 'quat(0, 0.7071068, 0, 0.7071068)'],
    ['quatWxyz(1.0, 0.0, 0.00, 0.0)', 'about X', 60, 'quatWxyz(0.8660254, 0.5, 0.00, 0.0)'],
    ['sin(30deg)', '30deg', 30, 'sin(60deg)'],
    ['Quaternion.Euler(0, 90f, 0)', 'y', 10, 'Quaternion.Euler(0, 100f, 0)', 'unity'],
    ['Quaternion.AngleAxis(30, Vector3.up)', 'the angle', 10, 'Quaternion.AngleAxis(40, Vector3.up)', 'unity'],
    // Pitch and roll turn against the right-hand formula.
    ['FRotator(10.f, 0, 0)', 'Pitch', 20, 'FRotator(-10.f, 0, 0)', 'unreal'],
    ['FRotator(0, 90, 0)', 'Yaw', 20, 'FRotator(0, 110, 0)', 'unreal'],
    ['glm::quat(1, 0, 0, 0)', 'about Z', 180, 'glm::quat(0, 0, 0, 1)', 'glm'],
  ]) {
    test(`${before} by ${degrees}°`, async () => {
      const opening = `engine ${engine}\n`;
      assert.equal(await dragged(opening + before, 'ring', label, turn(degrees)), opening + after);
    });
  }

  test('an angle that is not proportional to a literal has no ring', async () => {
    assert.deepEqual(await spatialHandles('axisAngle(up, acos(0.2))'), []);
  });

  for (const [before, degrees, after] of [
    ['pi / 2', -30, 'pi / 3'],
    ['pi / 2', -5, '85 * pi / 180'],
    ['-pi', 60, '-2 * pi / 3'],
    ['tau / 4', 5, '95 * tau / 360'],
    ['85 * pi / 180', 5, '90 * pi / 180'],
  ]) {
    test(`${before} stays a fraction of its constant, as ${after}`, async () => {
      const gesture = { by: [(degrees * Math.PI) / 180], step: Math.PI / 36 };
      assert.equal(await dragged(`axisAngle(up, ${before})`, 'ring', 'the angle', gesture), `axisAngle(up, ${after})`);
    });
  }

  test('an inner ring is carried by the outer ones', async () => {
    const { axis } = (await spatialHandles('euler(0, 90deg, 0)')).find(({ label }) => label === 'x');
    assert.deepEqual(
      axis.map((part) => Math.round(part) + 0),
      [0, 0, -1],
    );
  });
});

suite('scene: scrubbing a number', () => {
  test('a slider keeps to its ends, its steps and its unit', async () => {
    assert.equal(
      await dragged('k = slider(1.5, 0.5, 4, 1)', 'number', 'k', { by: [1.2], step: 1 }),
      'k = slider(2.5, 0.5, 4, 1)',
    );
    assert.equal(await dragged('k = slider(1, 0, 4)', 'number', 'k', move(9)), 'k = slider(4, 0, 4)');
    assert.deepEqual((await itemAt('slider(30deg, 0, 0.5turn)')).handles.at(-1).range, [0, 180]);
  });

  test('a slider is found behind a function', async () => {
    const { handles } = await itemAt('k = slider(1, 0, 4)\nf(x) = k * x\nf(2)');
    assert.deepEqual([handles[0].label, handles[0].range], ['k', [0, 4]]);
  });

  test('a minus sign is bracketed where it would mean something else', async () => {
    assert.equal(await dragged('y = pi-1', 'number', 'y', move(-2)), 'y = pi-(-1)');
    assert.equal(await dragged('y = 1^e', 'number', 'y', move(-2)), 'y = (-1)^e');
  });
});

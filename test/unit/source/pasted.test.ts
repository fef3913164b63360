import assert from 'node:assert/strict';
import fc from 'fast-check';
import { asQuat } from '../../../server/src/language/data-types';
import { toJson } from '../../../server/src/language/display/json';
import { readPasted } from '../../../server/src/source/pasted';
import { COLUMNS, FORMS, PREFIXES, ROTATOR, ROWS, TURN, upper, V, W, X, Y, Z } from '../../support/pasted-forms';
import { seededRuns } from '../../support/properties';

const TOLERANCE = 1e-4;

function isClose(actual, expected) {
  if (expected.quat)
    return [1, -1].some((sign) =>
      isClose(
        actual,
        expected.quat.map((part) => sign * part),
      ),
    );
  if (!Array.isArray(expected)) return Math.abs(actual - expected) <= TOLERANCE;
  return actual?.length === expected.length && expected.every((part, at) => isClose(actual[at], part));
}

function checkReads(text, expected, knowledge?) {
  const readings = readPasted(text, knowledge);
  const labels = readings.map(({ label }) => label);
  assert.equal(readings.length, 1, `${text}\nhas the readings ${JSON.stringify(labels)}`);
  const actual = expected.quat ? asQuat(readings[0].value) : toJson(readings[0].value);
  assert.ok(isClose(actual, expected), `${text}\nreads as ${JSON.stringify(actual)} (${labels})`);
  return readings[0];
}

const labelsOf = (text, knowledge?) => readPasted(text, knowledge).map(({ label }) => label);

suite('pasted text', () => {
  for (const [text, expected, frame] of FORMS) {
    test(text.slice(0, 70).replace(/\s+/g, ' '), () => {
      assert.equal(checkReads(text, expected).frame, frame);
      for (const prefix of PREFIXES) checkReads(`${prefix}${text}\n`, expected);
      checkReads(text.replace(/-(?=\d)/g, '−'), expected);
      checkReads(text.replaceAll('\n', '\r\n').replaceAll(', ', ',\r\n  '), expected);
    });
  }

  test("Unity's stack trace after a value adds nothing but its frame", () => {
    const text = '(15.50, 40.00, -25.00)\nUnityEngine.Debug:Log (object)\nPlayer:Update () (at Assets/Player.cs:12)';
    assert.equal(checkReads(text, V).frame, 'unity');
  });

  test('four bare numbers have every reading, until their order or their engine is known', () => {
    const text = TURN.quat.join(', ');
    assert.deepEqual(labelsOf(text), ['quaternion (x, y, z, w)', 'quaternion (w, x, y, z)', 'vector']);
    assert.equal(labelsOf(`[${text}]`, { frame: 'glm' }).length, 3);
    checkReads(`(${text})`, TURN, { frame: 'unity' });
    checkReads(text, { quat: [Y, Z, W, X] }, { frame: 'blender' });
    checkReads(text, { quat: [Y, Z, W, X] }, { as: 'wxyz' });
  });

  test('a comma that may be a decimal mark or a separator gives both readings', () => {
    const values = readPasted('(1,5, 2)').map(({ value }) => toJson(value));
    assert.deepEqual(values, [
      [1, 5, 2],
      [1.5, 2],
    ]);
  });

  test('a number keeps its thousands separators, in each way that Intl writes them', () => {
    const [x, y, z] = [-1234567.25, 2.5, 3050.75];
    for (const locale of ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'ru-RU', 'pt-BR']) {
      const { format } = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
      const [a, b, c] = [x, y, z].map(format);
      // .NET parts the components of a vector with the culture's thousands separator.
      const mark = a[2];
      const texts = [`${a}\t${b}\t${c}`, `${a};${b};${c}`, `(${a}, ${b}, ${c})`, `X=${a} Y=${b} Z=${c}`];
      for (const text of [...texts, `<${a}${mark} ${b}${mark} ${c}>`]) checkReads(text, [x, y, z]);
    }
    checkReads('<1,234.5, 2, 3>', [1234.5, 2, 3]);
    checkReads('1 250,5\t2\t3', [1250.5, 2, 3]);
    checkReads('X=1 Y=2 Z=1 000.5', [1, 2, 1000.5]);
  });

  test('a mark that may or may not group digits gives both readings, and says so', () => {
    for (const [text, ...expected] of [
      ['(1,234.5, 2)', [1, 234.5, 2], [1234.5, 2]],
      ['1,250\t2\t3', [1.25, 2, 3], [1250, 2, 3]],
      ['X=1 Y=2 Z=3 100', [1, 2, 3], [1, 2, 3100]],
      ['1,234.5', [1, 234.5], 1234.5],
    ]) {
      const readings = readPasted(text);
      assert.deepEqual(
        readings.map(({ value }) => toJson(value)),
        expected,
      );
      assert.match(readings[1].doubt, /thousands separator/);
    }
  });

  test('numbers of three digits in a list are not groups of digits', () => {
    for (const text of ['100,200,300', '100 200 300', '[ 100 200  300]', '(100,200,300)', 'Vector3(100,200, 300)'])
      assert.deepEqual(labelsOf(text), ['vector'], text);
  });

  test("roll, pitch and yaw turn about the frame's own axes, in its unit unless the text names one", () => {
    checkReads('RPY: -25,15,40', ROTATOR, { frame: 'unreal' });
    checkReads('yaw/pitch/roll: (40, 15, -25)', ROTATOR, { frame: 'unreal' });
    checkReads('RPY: -25,15,40', TURN, { frame: 'unity' });
    checkReads('PYR [rad]: 0.2617994 0.6981317 -0.4363323', TURN, { frame: 'godot' });
    checkReads('cameraRPY: -25,15,40', ROTATOR, { frame: 'unreal' });
    checkReads('P=15 Y=40 R=-25', TURN, { frame: 'unity' });
    checkReads('r=0.4363323 p=-0.2617994 y=0.6981317', ROTATOR, { frame: 'ros' });
    checkReads('rpy="0.4363323 -0.2617994 0.6981317"', ROTATOR);
    checkReads('harpy: (1, 2, 3)', [1, 2, 3]);
    checkReads('RPY: 25, -15, 40', ROTATOR);
    const halfOfThreeDegrees = Math.PI / 120;
    for (const text of ['rpy_deg = [0, 0, 3]', 'RPY: 0 0 3 deg', 'roll: 0° pitch: 0° yaw: 3°'])
      checkReads(text, { quat: [0, 0, Math.sin(halfOfThreeDegrees), Math.cos(halfOfThreeDegrees)] }, { frame: 'ros' });
  });

  test('a robot description gives each of its poses, and none of its comments', () => {
    const joint = `<joint name="j2" type="revolute">
      <!-- <origin xyz="9 9 9"/> -->
      <origin xyz="1 2 3" rpy="0 0 \${-pi / 2}"/>
      <axis xyz="0 0 1"/> <limit effort="30" lower="-1.5" upper="1.5"/>
    </joint>`;
    const [pose, axis, ...others] = readPasted(joint).map(({ value }) => toJson(value));
    assert.ok(
      isClose(pose.slice(0, 3), [
        [0, 1, 0, 1],
        [-1, 0, 0, 2],
        [0, 0, 1, 3],
      ]),
    );
    assert.deepEqual([axis, others], [[0, 0, 1], []]);
  });

  test('a matrix that may be listed either way has both readings, unless its translation tells', () => {
    assert.deepEqual(labelsOf(JSON.stringify(upper(ROWS))), ['matrix, listed by rows', 'matrix, listed by columns']);
    checkReads(JSON.stringify(ROWS), ROWS);
    checkReads(JSON.stringify(COLUMNS), ROWS);
  });

  test("three angles in Unreal may be a rotator's or the editor's fields, unless they are named", () => {
    assert.equal(labelsOf('15, 40, -25', { frame: 'unreal', as: 'euler' }).length, 2);
    checkReads('X=-25 Y=15 Z=40', ROTATOR, { as: 'euler' });
  });

  test("three.js's Vector4 is no quaternion, and its order is its own in JSON too", () => {
    assert.deepEqual(labelsOf('Vector4 { x: 1, y: 2, z: 3, w: 4 }'), ['vector']);
    checkReads('{"x": 0.2617994, "y": 0.6981317, "z": -0.4363323, "order": "YXZ"}', TURN, { frame: 'three' });
  });

  test('each of several values is read, with its own span', () => {
    const text = 'from (1, 2, 3) to (4, 5, 6)';
    const pieces = readPasted(text).map(({ span }) => text.slice(span.start, span.end));
    assert.deepEqual(pieces, ['(1, 2, 3)', '(4, 5, 6)']);
  });

  for (const text of [
    'Quaternion.Euler(15, 40, -25)',
    'Quaternion.Euler (15, 40, -25)',
    'FRotator(15, 40, -25)',
    'glm::quat(1, 0, 0, 0)',
    'Basis.from_euler(Vector3(1, 2, 3))',
    'Vector3(1, 2, 3) * speed',
    'Vector3(1, 2, 3).normalized()',
    '-Vector3(1, 2, 3)',
    'Vector3(1, 2, z)',
    'Vec3 { x: 2.0 * k, y: 2.0, z: 3.0 }',
    'new Vector3 { x = 1, y = 2 }',
    '<1,00.5, 2, 3>',
    'Quaternion(0, 0.7, 0',
    'Quaternion { _x: 0, _y: 0.7, _z: 0',
    '[1 2 3 ... 7 8 9]',
    'propertyPath: m_LocalPosition.x\nvalue: 1\npropertyPath: m_LocalPosition.y\nvalue: 2',
    '2024-03-01 10:15:30,123 started',
  ]) {
    test(`no value is made of ${text.replace(/\s+/g, ' ')}`, () => assert.deepEqual(labelsOf(text), []));
  }

  test('damaged text never throws, and every span lies within it', () => {
    const damaged = fc
      .tuple(fc.constantFrom(...FORMS.map(([text]) => text)), fc.nat(), fc.nat(12), fc.string({ maxLength: 6 }))
      .map(([text, at, cut, added]) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut));
    const soup = fc.string({
      unit: fc.constantFrom(...'()[]{}<>,.;:=|- \n01', 'x', 'w', 'Quat', 'nan', '<repeats 3 times>'),
    });
    const holds = (text) =>
      readPasted(text).every(
        ({ span, value }) =>
          span.start >= 0 && span.start < span.end && span.end <= text.length && toJson(value) !== undefined,
      );
    fc.assert(fc.property(fc.oneof(damaged, soup), holds), seededRuns(4000));
  });

  test('any three numbers come back from any prefix, whatever the decimal mark', () => {
    const numbers = fc.array(
      fc.integer({ min: -1e7, max: 1e7 }).map((whole) => whole / 100),
      { minLength: 3, maxLength: 3 },
    );
    const property = fc.property(
      numbers,
      fc.constantFrom(...PREFIXES),
      fc.constantFrom('.', ','),
      (vector, prefix, mark) => {
        const [x, y, z] = vector.map((number) => number.toFixed(2).replace('.', mark));
        for (const text of [`(${x}, ${y}, ${z})`, `X=${x} Y=${y} Z=${z}`, `[${x} ${y} ${z}]`])
          checkReads(prefix + text, vector);
      },
    );
    fc.assert(property, seededRuns(100));
  });
});

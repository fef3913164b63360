import assert from 'node:assert/strict';
import { readText } from '../../../server/src/features/convert/read-text';
import { toJson } from '../../../server/src/language/display/json';
import { readPasted } from '../../../server/src/source/pasted';
import { FORMS } from '../../support/pasted-forms';

const valuesOf = (text) => readPasted(text).map(({ value }) => toJson(value));

/** Each text, and what the refusal's hint says of it. */
const DAMAGED = [
  ['{x: 1, y: 2, z: height}', /for z\./],
  ['{"x":1,"y":2,"z":null}', /for z\./],
  ['{x: 1, y: 2, z}', /for z\./],
  ['{x: 1, y: 2, id: 5, z: 3}', /for z\./],
  ['{x: 1, y: 2, …}', /cut off/],
  ['X=1 Y=2 Z=3cm', /for Z\./],
  ['X=1 Y=2 Z=1.5e-', /for Z\./],
  ['X=1 Y=2 Z=1.2.3', /for Z\./],
  ['X=1 Y=2 Z=-1.#IND', /for Z\./],
  ['X=1 Y=2 Z=1,00.5', /for Z\./],
  ['<origin xyz="${width} 0 0" rpy="0 0 1"/>', /for \$\{width\} in xyz/],
  ['<origin xyz="1 2 3" rpy="0 0 1', /cut off/],
  ['<pose>1 2 3 0 0</pose>', /6 numbers, not 5/],
  ['<body pos="1 2 3" euler="0 0 90"/>', /euler/],
  ['X=1 Y=2 Z=3 / 2', /for Z\./],
  ['X=1,5 Y=2,5 Z=3,5cm', /for Z\./],
  ['X=1 Y=2 Z', /for Z\./],
  ['(X=1.0,Y=2.0,Z=', /cut off/],
  ['(X=1.0,Y=2.0,Z=3', /cut off/],
  ['(X=1,Y=?,Z=3)', /for Y\./],
  ['X=0 Y=0.6 Z=0 W=?', /for W\./],
  ['w: none\nx: 0\ny: 0.6\nz: 0', /for w\./],
  ['(Pitch=10,Yaw=?,Roll=3)', /for Yaw\./],
  ['(R=1,G=0.5,B=0,A=?)', /for A\./],
  ['(1, 2, abc)', /abc/],
  ['(1, 2, ', /Give a number/],
  ['<1, 2, 3', /cut off/],
  ['1, 2, ', /cut off/],
  ['1, 2, abc', /not a number/],
  ['1 2 3cm', /not a number/],
  ['1 0 0\nabc 1 0\n0 0 1', /./],
  ['1\t0\t0\t5\n0\t1\t0\t6\n0', /cut off/],
  ['[[1, 0, 0], [0, 1, 0], null]', /row/],
  ['[[1, 0, 0], [0, 1', /cut off/],
  ['[X: (1, 0, 0), Y: (0, 1, 0), Z: (0, 0, 1), O: (a, b, c)]', /for O\./],
  ['position: (1, 2, 3) rotation: (0, 0, 0, 1) scale: 2', /for scale\./],
  ['{position: [1, 2, 3], rotation: null, scale: [2, 2, 2]}', /for rotation\./],
  ['(Rotation=(X=0,Y=0,Z=0,W=1),Translation=(X=1,Y=2,Z=3),Sca', /cut off/],
  ['m_LocalRotation: {x: 0, y: 0, z: 0, w: ?}\nm_LocalEulerAnglesHint: {x: 0, y: 9, z: 0}', /for w\./],
] as const;

const SOUND = [
  ...['{x: 1, y: 2}', 'X=1 Y=2', '1, 2', '{x: 1, y: 2, name: "z", zIndex: 3}', 'x=1 y=2\nz: done'].map(
    (text) => [text, [1, 2]] as const,
  ),
  ...[
    'W: hit x=1 y=2 z=3',
    'moving to X=1 Y=2 Z=3...',
    'X=1 Y=2 Z=3に移動',
    '(frame 3: at X=1 Y=2 Z=3 and falling',
    'pos.x=1 pos.y=2 pos.z=3 rot.w=?',
    'pos 1, 2, 3, grounded',
    'pos 1 2 3 took 16ms',
    't=1.5s 1 2 3',
    '[Frame 1 of 2] [1 2 3]',
    '[(1, 2, 3), "tag"]',
    'position: (1, 2, 3) rotation: unknown',
    'from (1, 2, 3) to (4, 5, ',
  ].map((text) => [text, [1, 2, 3]] as const),
];

const NUMBER = /(?<![\w.])-?\d+(?:\.\d*)?(?:e[-+]\d+)?f?/g;
/** These give their value twice, so one that is damaged leaves the other. */
const RESTATED = /data = |RPY \(degree\).*$(?<=radian[^]*)/;
const DECIMAL_COMMA = /[=:(<]-?\d+,\d+[, .]/;

suite('damaged text', () => {
  for (const [text, hint] of DAMAGED) {
    test(`${text.replace(/\s+/g, ' ')} is refused`, () =>
      assert.throws(() => readText(text), { code: 'unreadable', hint }));
  }

  for (const [text, value] of SOUND) {
    test(`${text.replace(/\s+/g, ' ')} is read`, () => assert.deepEqual(valuesOf(text), [value]));
  }

  test('a printed form with one number spoilt has no reading, unless that number was no part of the value', () => {
    for (const [text] of FORMS.filter(([form]) => !RESTATED.test(form) && !DECIMAL_COMMA.test(form))) {
      const whole = valuesOf(text);
      for (const { 0: number, index } of text.matchAll(NUMBER)) {
        if (text.startsWith('4x4', index)) continue;
        for (const junk of ['abc', '3cm', '1.5e-']) {
          const spoilt = text.slice(0, index) + junk + text.slice(index + number.length);
          const values = valuesOf(spoilt);
          if (values.length > 0) assert.deepEqual(values, whole, spoilt);
        }
      }
    }
  });

  test('a form in one pair of brackets, cut anywhere, has its whole value or none', () => {
    const isBracketed = (form) =>
      /^[^\d]*[({[][^]*[)}\]]>?$/.test(form) && !/^\[[^[]*\] \[|\n.*(?:Local|target)/.test(form);
    const forms = FORMS.filter(([form]) => isBracketed(form) && !RESTATED.test(form));
    assert.ok(forms.length > 50);
    for (const [text] of forms) {
      const whole = valuesOf(text);
      for (let length = 1; length < text.length; length++) {
        const values = valuesOf(text.slice(0, length));
        if (values.length > 0) assert.deepEqual(values, whole, text.slice(0, length));
      }
    }
  });
});

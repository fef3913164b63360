import assert from 'node:assert/strict';
import { displayOf, jsonOf, problemOf, valueOf } from '../../support/evaluate';

function checkValues(cases) {
  for (const [text, expected] of cases) test(text, () => assert.deepEqual(jsonOf(text), expected));
}

suite('numbers', () => {
  checkValues([
    ['1.f + .5f', 1.5],
    ['1.e3', 1000],
    ['1e-3', 0.001],
    ['0xFF', 255],
    ['0x1f', 31],
    ['0b101', 5],
    ['1_000', 1000],
    ['2.0_f32', 2],
    ['0.1f', 0.1],
    ['1u + 1.0F', 2],
    ['1/2', 0.5],
    ['1/0', 'Infinity'],
    ['−3', -3],
    ['1..2', { from: 1, to: 2 }],
    ['1.5..2', { from: 1.5, to: 2 }],
    ['1/2turn', 1 / (4 * Math.PI)],
    ['2.sqrt()', Math.SQRT2],
  ]);
});

suite('operators', () => {
  checkValues([
    ['-2^2', -4],
    ['2^-1', 0.5],
    ['2**3**2', 512],
    ['-7 % 3', -1],
    ['1 + 2 << 3', 24],
    ['1 | 2 & 3 == 3', true],
    ['1 << 40', 2 ** 40],
    ['(2^40 + 5) & 7', 5],
    ['~5', -6],
    ['-8 >> 1', -4],
    ['1 < 2 && !(2 < 1) ? 3 : 4', 3],
    ['false && 1 / (1, 2, 3) == (1, 2)', false],
    ['(1, 2) * (3, 4)', [3, 8]],
    ['a = (1, 2)\nb = (3, 4)\na·b', 11],
    ['(1, 0) × (0, 1)', 1],
    ['2 × (1, 2)', [2, 4]],
    ['(2 + 3i) * (2 - 3i)', [13, 0]],
    ['1i^2', [-1, 0]],
    ['rows((1, 2), (3, 4)) * (1, 0)', [1, 3]],
    ['(1, 0) * rows((1, 2), (3, 4))', [1, 2]],
    ['rows((1, 2), (3, 4))[1]', [2, 4]],
    ['quat(0, 0, 2, 0) * (1, 2, 3)', [-1, -2, 3]],
    ['quat(1, 0, 0, 0) * quat(0, 1, 0, 0)', [0, 0, 1, 0]],
    ['[1, 2] == [1, 2]', true],
    ['(1, 2, 3).zyx', [3, 2, 1]],
    ['(1, 2, 3).b', 3],
    ['(3, 4).length', 5],
    ['(3, 4).normalize()', [0.6, 0.8]],
  ]);
});

suite('functions', () => {
  checkValues([
    ['f(x, y) = x - y\nf(y: 1, x: 5)', 4],
    ['add = a -> b -> a + b\nadd(1)(2)', 3],
    ['k = 2\nf(x) = k * x\nk = 3\nf(1)', 2],
    ['f(n) = n < 2 ? 1 : n * f(n - 1)\nf(5)', 120],
    ['map([1, 2], t->t*t)', [1, 4]],
    ['length = 2\nlength(3, 4) * length', 10],
    ['constructor = 1\n__proto__ = 2\ntoString = 3\nconstructor + __proto__ + toString', 6],
    ['größe = 2\n速度 = 3\ngröße * 速度', 6],
    ['engine = 2\ngiven = 3\nengine * given', 6],
  ]);
});

suite('angles', () => {
  for (const [text, shown] of [
    ['90deg / 2 + 0.25turn', '135°'],
    ['2 * -45°', '-90°'],
    ['90deg / 45deg', '2'],
    ['acos(0)', '1.5708 (90°)'],
    ['acos(0) * 180/pi', '90'],
    ['(0, 90deg, 0).y', '90°'],
    ['(2, 90deg)', '(2, 1.5708)'],
  ]) {
    test(text, () => assert.equal(displayOf(text), shown));
  }
});

suite('mistakes have a code, the narrowest span and a way out', () => {
  for (const [text, code, blamed, hint] of [
    ['normalise(3, 4)', 'unknown-name', 'normalise', 'Did you mean normalize?'],
    ['2pi', 'syntax', '2pi', 'Write 2*pi.'],
    ['x deg', 'syntax', 'deg', 'Write x * 1deg.'],
    ['90 deg', 'syntax', 'deg', 'Write 90deg.'],
    ['x => x*2', 'syntax', '=> x*2', 'For a function, write x -> x*2.'],
    ['map([1], x => x*2)', 'syntax', '=>', 'For a function, write x -> x * 2.'],
    ['length((1, 2)', 'syntax', '(', 'Add ).'],
    ['(1, 2, 3) ^ (1, 2, 3)', 'type-mismatch', '(1, 2, 3) ^ (1, 2, 3)', /cross/],
    ['identity(4) * (1, 2, 3)', 'size-mismatch', 'identity(4) * (1, 2, 3)', /transformPoint/],
    ['(1, 2).z', 'unknown-member', 'z', 'It has x, y.'],
    ['1.5 << 1', 'out-of-range', '1.5', /floor/],
    ['1 << 53', 'out-of-range', '1 << 53', /2\^n/],
    ['1 < 2 < 3', 'type-mismatch', '1 < 2 < 3', /&&/],
    ['axisAngle((0, 1, 0), "a")', 'wrong-arguments', '"a"', /axisAngle\(/],
    ['f(x) = x * gone', 'unknown-name', 'gone', /./],
    ['true ? 1 : gone', 'unknown-name', 'gone', /./],
    ['f(x) = normalize(x)\n1 + f((0, 0))', 'zero-length', 'f((0, 0))', /./],
    ['engine unty', 'unknown-engine', 'unty', 'Did you mean unity?'],
  ]) {
    test(text, () => {
      const problem = problemOf(text);
      assert.deepEqual([problem.code, problem.blamed], [code, blamed]);
      if (typeof hint === 'string') assert.equal(problem.hint, hint);
      else assert.match(problem.hint, hint);
    });
  }
});

suite('limits', () => {
  for (const [name, text, words] of [
    ['endless recursion', 'f(x) = f(x)\nf(1)', /nested calls/],
    ['exponential recursion', 'f(n) = n < 1 ? 1 : f(n - 1) + f(n - 1)\nf(60)', /steps/],
    ['deep brackets', `${'('.repeat(5000)}1${')'.repeat(5000)}`, /nesting/],
    ['a long chain', `1${' + 1'.repeat(5000)}`, /nesting/],
    ['deep brackets in deep calls', `f(n) = ${'('.repeat(400)}f(n)${')'.repeat(400)}\nf(1)`, /nested calls/],
  ]) {
    test(name, () => {
      assert.equal(problemOf(text).code, 'limit-exceeded');
      assert.match(problemOf(text).message, words);
    });
  }

  test('a chain of 20,000 definitions is followed', () => {
    assert.equal(jsonOf(`x = 0\n${'x = x + 1\n'.repeat(20_000)}x`), 20_000);
  });
});

suite('checks', () => {
  for (const text of [
    'sqrt(2) => 1.41421',
    'sqrt(0.5) => ~0.71',
    '1234 => ~1.2e3',
    '1e-7 => 0',
    'pi / 2 => 90deg',
    'acos(0.6) => ~53deg',
    '(1000, 0.001) => (1000, 0)',
    'axisAngle((0, 1, 0), 180deg) => quat(0, -1, 0, 0)',
    'identity(2) => rows((1, 0), (0, 1))',
    '(1 + 1i)^3 => -2 + 2i',
    '[1 < 2, "a"] => [true, "a"]',
    '-1/0 => -inf',
  ]) {
    test(`holds: ${text}`, () => assert.ok(valueOf(text)));
  }

  for (const [text, mended] of [
    ['sqrt(2) => 1.414', '=> 1.41421'],
    ['sqrt(0.5) => ~0.70', '=> ~0.71'],
    ['(1, 2) => (1, 2, 0)', '=> (1, 2)'],
    ['45deg * 2 => 45deg', '=> 90deg'],
    ['1 < 2 => 1', '=> true'],
    ['0/0 => 0', undefined],
  ]) {
    test(`fails: ${text}`, () => {
      const { code, fix } = problemOf(text);
      assert.deepEqual([code, fix?.edits[0].text], ['check-failed', mended]);
    });
  }
});

suite('display', () => {
  for (const [text, shown] of [
    ['-0', '0'],
    ['0.1 + 0.2', '0.3'],
    ['1e-17', '1e-17'],
    ['(1, 1e-17)', '(1, 0)'],
    ['(1e-17, 2e-17)', '(1e-17, 2e-17)'],
    ['1234567.8', '1.23457e6'],
    ['2^31', '2147483648'],
    ['1deg / 0', 'inf'],
    ['0deg / 0', 'NaN'],
    ['axisAngle((0, 1, 0), 90deg)', '90° about +Y'],
    ['axisAngle((0, 1, 0), 270deg)', '-90° about +Y'],
    ['quat(0, 0, 0, 2)', 'quat(0, 0, 0, 2)'],
    ['rows((1e-9, 1e6), (0, 1))', 'rows((1e-9, 1000000), (0, 1))'],
    ['range(100)', '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, … 100 in all]'],
  ]) {
    test(text, () => assert.equal(displayOf(text), shown));
  }
});

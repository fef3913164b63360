import assert from 'node:assert/strict';
import { vocabularyFor } from '../../../server/src/flow/languages/vocabulary';
import { callFunction } from '../../../server/src/language/call';
import { toJson } from '../../../server/src/language/display/json';
import { Evaluation } from '../../../server/src/language/evaluation';

const [f32, f64, i32, i64] = ['f32', 'f64', 'i32', 'i64'].map((format) => (value) => ({
  kind: 'number',
  value: format === 'f32' ? Math.fround(value) : value,
  format,
}));

/** A name that starts with a dot is a method of the first argument. */
function call(language, name, args) {
  const vocabulary = vocabularyFor('generic', language, { imports: [] });
  const callable = name.startsWith('.') ? vocabulary.numberMethod(name.slice(1)) : vocabulary.find(name).value;
  return callFunction(callable, args, new Evaluation(vocabulary.convention)).value;
}

// The answers are those of g++, CPython and rustc, and of the documentation of .NET, ECMAScript and Lua.
suite("each language's own math", () => {
  for (const [language, name, args, expected] of [
    ['cpp', 'std.round', [f32(-2.5)], f32(-3)],
    ['cpp', 'std.rint', [f64(2.5)], f64(2)],
    ['cpp', 'std.sqrt', [i32(4)], f64(2)],
    ['cpp', 'std.pow', [f32(3), i32(2)], f64(9)],
    ['cpp', 'std.cos', [f32(Math.PI / 2)], f32(-4.37113883e-8)],
    ['cpp', 'std.max', [i32(3), i32(7)], i32(7)],
    ['cpp', 'std.max<int>', [f32(7.9), i32(3)], i32(7)],
    ['cpp', 'std.remainder', [f64(7.5), f64(2)], f64(-0.5)],
    ['cpp', 'std.numeric_limits<float>.min', [], f32(1.17549435e-38)],
    ['c', 'sqrt', [f32(4)], f64(2)],
    ['c', 'fmodf', [f64(-7.5), i32(2)], f32(-1.5)],
    ['csharp', 'Math.Round', [f64(2.5)], f64(2)],
    ['csharp', 'Math.Round', [f64(3.45), i32(1)], f64(3.4)],
    ['csharp', 'Math.Abs', [i32(-3)], i32(3)],
    ['csharp', 'Math.Max', [i32(3), f32(2.5)], f32(3)],
    ['csharp', 'Math.Sign', [f32(-0.2)], i32(-1)],
    ['typescript', 'Math.round', [f64(-3.5)], f64(-3)],
    ['python', 'round', [f64(2.5)], i64(2)],
    ['python', 'round', [f64(2.675), i64(2)], f64(2.67)],
    ['python', 'round', [f64(0.125), i64(2)], f64(0.12)],
    ['python', 'round', [i64(1250), i64(-2)], i64(1200)],
    ['python', 'max', [i64(3), f64(2.5)], i64(3)],
    ['python', 'math.floor', [f64(-2.5)], i64(-3)],
    ['rust', '.round', [f32(2.5)], f32(3)],
    ['rust', '.fract', [f64(-3.25)], f64(-0.25)],
    ['rust', '.signum', [f32(0)], f32(1)],
    ['rust', '.signum', [i32(0)], i32(0)],
    ['rust', '.rem_euclid', [i32(-7), i32(-4)], i32(1)],
    ['rust', '.div_euclid', [i32(-7), i32(-4)], i32(2)],
    ['rust', '.max', [f32(NaN), f64(1)], f32(1)],
    ['rust', 'f32.to_radians', [f64(180)], f32(Math.PI)],
    ['lua', 'math.fmod', [f64(-7.5), f64(2)], f64(-1.5)],
  ]) {
    test(`${language}: ${name}(${args.map(toJson).join(', ')})`, () => {
      const { value, format } = call(language, name, args);
      assert.deepEqual([value, format], [expected.value, expected.format]);
    });
  }

  for (const [language, name, args, code] of [
    ['python', 'math.sqrt', [f64(-1)], 'engine-error'],
    ['csharp', 'Math.Clamp', [i32(1), i32(5), i32(0)], 'engine-error'],
    ['rust', '.pow', [i32(2), i32(31)], 'unspecified'],
    ['cpp', 'abs', [f32(-1.5)], 'wrong-arguments'],
  ]) {
    test(`${language}: ${name} refuses`, () => assert.throws(() => call(language, name, args), { code }));
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { vocabularyFor } from '../../../server/src/flow/languages/vocabulary';
import { callFunction } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { problemOf, valueOf } from '../../support/evaluate';
import { agrees } from '../../support/recorded';
import { flatten, inflate } from '../../support/unity-layout';

const unity = vocabularyFor('unity', 'csharp', {
  imports: [{ source: 'UnityEngine' }, { source: 'Unity.Mathematics' }],
});
const call = (callable, args) => callFunction(callable, args, new Evaluation(unity.convention));

function callableOf(owner, form, member) {
  const type = unity.findType(owner);
  if (form === 'static') return unity.find(`${owner}.${member}`).value;
  if (form === 'new') return type.construct;
  if (form === 'op') return type.operator(member);
  return form === 'method' ? type.method(member) : type.property(member)[form];
}

suite('Unity', () => {
  // Each line is a call and its result, then what it wrote. The answers are those of the C# parts of UnityEngine 6000.7
  // and of Unity.Mathematics, run on .NET.
  test('agrees with the recorded answers of its C# code', () => {
    const lines = readFileSync('test/unit/engines/fixtures/unity-answers.txt', 'utf8').trim().split('\n');
    const wrong = lines.filter((line) => {
      const [question, answer] = line.split(' = ');
      const [owner, form, member, ...written] = question.split(' ');
      if (form === 'const') return !agrees(flatten(unity.find(`${owner}.${member}`)), JSON.parse(answer));
      const args = written
        .map((each) => each.split(':'))
        .map(([type, numbers]) => inflate(unity.findType(type), numbers.split(',').map(Number)));
      const { value, writes = [] } = call(callableOf(owner, form, member), args);
      const results = [value, ...[...writes].sort(([a], [b]) => a - b).map(([, each]) => each)];
      return !agrees(results.flatMap(flatten), JSON.parse(answer));
    });
    assert.ok(lines.length > 1000);
    assert.deepEqual(wrong, []);
  });

  // The native functions, by the scripting reference and by values that the editor saves.
  for (const check of [
    'Quaternion.Euler(50, -30, 0) => quat(0.4082179, -0.2345697, 0.1093816, 0.8754261)',
    'Quaternion.Euler(100, 0, -45).eulerAngles => (80, 180, 135)',
    'Quaternion.Euler(90, 30, 20).eulerAngles => (90, 10, 0)',
    'Quaternion.Euler(0, 90deg, 0) * Vector3.forward => (1, 0, 0)',
    'Quaternion.AngleAxis(90, Vector3(0, 5, 0)) * Vector3.forward => (1, 0, 0)',
    'Quaternion.LookRotation(Vector3.up) * Vector3.up => (0, 0, -1)',
    'Quaternion.LookRotation(Vector3.zero) => quat(0, 0, 0, 1)',
    'Quaternion.Slerp(Quaternion.identity, Quaternion.Euler(0, 270, 0), 0.5).eulerAngles => (0, 315, 0)',
    'Vector3.Slerp(Vector3.right, Vector3.up * 3, 0.5) => (1.41421, 1.41421, 0)',
    'Vector3.RotateTowards(Vector3.right, Vector3.up * 3, pi / 6, 1) => (1.73205, 1, 0)',
    'Matrix4x4.Perspective(90, 2, 1, 3).MultiplyPoint(Vector3(2, 1, -1)) => (1, 1, -1)',
    'Matrix4x4.Scale(Vector3(1, 0, 1)).inverse.m00 => 0',
    'Bounds(Vector3.zero, Vector3.one * 2).SqrDistance(Vector3(4, 5, 0)) => 25',
    'Color(0.5, 0, 1).linear => (0.214041, 0, 1, 1)',
  ]) {
    test(check, () => assert.ok(valueOf(`engine unity\n${check}`)));
  }

  test('Repeat jumps where float32 does', () => assert.equal(valueOf('engine unity\nMathf.Repeat(1, 0.1)').value, 0));

  test('MoveTowards with a negative step leaves its target', () =>
    assert.equal(valueOf('engine unity\nMathf.MoveTowards(0, 0, -2)').value, -2));

  test('a turn between opposite directions is not claimed', () => {
    assert.equal(problemOf('engine unity\nQuaternion.FromToRotation(Vector3.up, Vector3.down)').code, 'unspecified');
  });
});

suite("Unity's transform", () => {
  const Transform = unity.findType('Transform');
  const expression = (text) => valueOf(`engine unity\n${text}`);
  // At (1, 2, 3), facing +X, twice its size.
  const pose = Transform.convert(
    expression('trs((1, 2, 3), axisAngle((0, 1, 0), 90deg), (2, 2, 2))'),
    new Evaluation(unity.convention),
  );

  for (const [method, args, property, expected] of [
    ['TransformPoint', ['Vector3.forward'], undefined, [3, 2, 3]],
    ['TransformDirection', ['Vector3.forward'], undefined, [1, 0, 0]],
    ['InverseTransformPoint', ['Vector3(3, 2, 3)'], undefined, [0, 0, 1]],
    ['Translate', ['Vector3.forward'], 'position', [2, 2, 3]],
    ['Translate', ['0', '0', '1', 'Space.World'], 'position', [1, 2, 4]],
    ['Rotate', ['90', '0', '0'], 'forward', [0, -1, 0]],
    ['Rotate', ['Vector3.right', '90', 'Space.World'], 'up', [0, 0, 1]],
    ['RotateAround', ['Vector3.zero', 'Vector3.up', '90'], 'position', [3, 2, -1]],
    ['LookAt', ['Vector3(1, 2, -5)'], 'right', [-1, 0, 0]],
  ]) {
    test(`${method}(${args.join(', ')})`, () => {
      const { value, writes } = call(Transform.method(method), [pose, ...args.map(expression)]);
      const seen = property ? call(Transform.property(property).get, [writes.get(0)]).value : value;
      assert.ok(agrees(seen.value, expected), String(seen.value));
    });
  }

  test('a negative step of RotateTowards turns away, as far as the opposite direction', () => {
    valueOf('engine unity\nVector3.RotateTowards(Vector3.right, Vector3.up, -0.5, 0) => (0.877583, -0.479426, 0)');
    valueOf('engine unity\nVector3.RotateTowards(Vector3.right, Vector3.up, -3, 0) => (0, -1, 0)');
  });

  test('named colours', () => {
    valueOf('engine unity\nColor.orange => (1, 0.647059, 0, 1)');
    valueOf('engine unity\nColor.gray3 => (0.3, 0.3, 0.3, 1)');
  });
});

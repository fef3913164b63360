import assert from 'node:assert/strict';
import { Euler, Quaternion, Vector3 } from 'three';
import { hostOf } from '../../../server/src/engines';
import { penFor } from '../../../server/src/engines/spelling';
import { numberStyleOf } from '../../../server/src/features/destination';
import { jsonOf, sheet } from '../../support/evaluate';

function callOf(engine, text) {
  const analysis = sheet(`engine ${engine}\n${text}`);
  return analysis.tracesOf(analysis.entries.all.at(-1))[0].call;
}

suite('mistakes in three.js, Unreal and DirectXMath', () => {
  const [up, above] = ['XMVectorSet(0, 1, 0, 0)', 'XMVectorSet(0, 5, 0, 1)'];
  for (const [engine, text, ...codes] of [
    ['three', 'new Quaternion().setFromAxisAngle(new Vector3(1, 1, 0), 1)', 'non-unit-axis'],
    ['three', 'new Vector3(1, 0, 0).applyQuaternion(new Quaternion(0, 90, 0, 1))', 'non-unit-quaternion'],
    ['three', 'new PerspectiveCamera(60, 1.5, 0, 100)', 'bad-clip-planes'],
    ['three', 'new OrthographicCamera(-1, 1, 1, -1, -10, 10)'],
    ['three', 'new Matrix4().lookAt(new Vector3(0, 5, 0), new Vector3(), new Vector3(0, 1, 0))'],
    ['unreal', 'FQuat(FVector(0, 3, 4), 1)', 'non-unit-axis'],
    ['unreal', 'UKismetMathLibrary::RotateAngleAxis(FVector(1, 0, 0), 30, FVector(0, 3, 4))'],
    ['unreal', 'FLookAtMatrix(FVector(0, 0, 500), FVector(0), FVector::UpVector)', 'look-parallel-up'],
    ['unreal', 'FReversedZPerspectiveMatrix(0.7, 16, 9, 0)', 'bad-clip-planes'],
    ['directx', `XMMatrixLookAtLH(${above}, XMVectorZero(), ${up})`, 'look-parallel-up'],
    ['directx', 'XMMatrixPerspectiveFovLH(60, 1.5, 0.1, 100)', 'degrees-as-radians'],
    ['directx', `XMQuaternionRotationNormal(${above}, 1)`, 'non-unit-axis'],
    ['directx', `XMQuaternionRotationAxis(${above}, 1)`],
  ]) {
    test(text, () => assert.deepEqual(callOf(engine, text).mistakes?.map(({ code }) => code) ?? [], codes));
  }
});

suite('what three.js, Unreal and DirectXMath spell reads back', () => {
  const turn = new Quaternion().setFromEuler(new Euler(0.3, -1.1, 0.6));
  const angle = 2 * Math.acos(turn.w);
  const axis = new Vector3(turn.x, turn.y, turn.z).normalize().toArray();
  const turned = (direction) => new Vector3(...direction).applyQuaternion(turn).toArray();
  for (const [id, forward, up] of [
    ['three', [0, 0, -1], [0, 1, 0]],
    ['unreal', [1, 0, 0], [0, 0, 1]],
    ['directx', [0, 0, 1], [0, 1, 0]],
  ]) {
    test(id, () => {
      const { spelling, languages } = hostOf(id);
      const pen = penFor(numberStyleOf(languages[0], spelling, spelling.format), String);
      const read = (code) => jsonOf(`engine ${id}\n${code}`);
      const assertClose = (actual, expected) =>
        assert.ok(
          expected.every((x, at) => Math.abs(x - actual[at]) < 1e-5),
          `${actual} is not ${expected}`,
        );
      assertClose(read(spelling.quaternion(turn.toArray(), pen)), turn.toArray());
      assertClose(read(spelling.axisAngle(axis, angle, pen)), turn.toArray());
      assertClose(read(spelling.lookRotation(turned(forward), turned(up), pen)), turn.toArray());

      const rows = [
        [0, -2, 0, 5],
        [1, 0, 0, 6],
        [0, 0, 3, 7],
        [0, 0, 0, 1],
      ];
      const parts = { translation: [5, 6, 7], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], scale: [1, 2, 3] };
      assertClose(read(spelling.matrix(rows, pen)).flat(), rows.flat());
      assertClose(read(spelling.transform(parts, pen)).flat(), rows.flat());
    });
  }
});

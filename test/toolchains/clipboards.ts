// Texts to paste, each with its value worked out by three.js, in right-handed axes with Y up and in metres.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

const FROM_UNITY = new Matrix4().makeScale(1, 1, -1);
/** Unreal's forward, right and up are X, Y and Z. */
const FROM_UNREAL = new Matrix4().makeBasis(new Vector3(0, 0, -1), new Vector3(1, 0, 0), new Vector3(0, 1, 0));

export const changeAxes = (axes, matrix) => axes.clone().multiply(matrix).multiply(axes.clone().transpose());

const turn = (degrees, order) =>
  new Matrix4().makeRotationFromEuler(new Euler(...degrees.map(MathUtils.degToRad), order));
const scaled = (matrix, ...factors) => matrix.scale(new Vector3(...factors));

const ROTATION = ['rotation', 'transform'];

/** `fits` lists the kinds of gap that must take it. */
export const CLIPBOARDS = [
  {
    text: 'Quaternion.Euler(15f, 40f, -25f)',
    fits: ROTATION,
    value: changeAxes(FROM_UNITY, turn([15, 40, -25], 'YXZ')),
  },
  {
    text: 'LogTemp: P=15.0 Y=40.0 R=-25.0',
    fits: ROTATION,
    value: changeAxes(FROM_UNREAL, turn([25, -15, 40], 'ZYX')),
  },
  {
    text: 'Quat(0.0, 0.38268343, 0.0, 0.9238795)',
    fits: ROTATION,
    value: new Matrix4().makeRotationFromQuaternion(new Quaternion(0, 0.38268343, 0, 0.9238795)),
  },
  {
    text: 'Matrix4x4.TRS(new Vector3(1, 2, 3), Quaternion.Euler(0, 60, 0), new Vector3(2, 3, 4))',
    fits: ['rotation', 'transform', 'position', 'scale'],
    value: changeAxes(FROM_UNITY, scaled(turn([0, 60, 0], 'YXZ'), 2, 3, 4).setPosition(1, 2, 3)),
  },
  { text: 'FVector(100, 200, 350)', fits: ['position'], value: new Matrix4().makeTranslation(2, 3.5, -1) },
  { text: 'FVector(1, 2, 3.5)', fits: ['scale'], value: new Matrix4().makeScale(2, 3.5, 1) },
  {
    text: 'm_LocalPosition: {x: 1, y: 2.5, z: 3}',
    fits: ['position'],
    value: new Matrix4().makeTranslation(1, 2.5, -3),
  },
];

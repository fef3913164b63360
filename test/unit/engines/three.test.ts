// Calls every bound member of three.js, and the real one, with the same seeded arguments.
import assert from 'node:assert/strict';
import * as THREE from 'three';
import { CONVENTIONS } from '../../../server/src/conventions/engines';
import { effectsOf } from '../../../server/src/engines/inference';
import { three } from '../../../server/src/engines/three';
import { double } from '../../../server/src/engines/toolkit';
import { callFunction } from '../../../server/src/language/call';
import { Evaluation } from '../../../server/src/language/evaluation';
import { Refusal } from '../../../server/src/language/problem';
import { describeOverload, visibleParameters } from '../../../server/src/language/signature';
import { booleanValue, listValue, stringValue } from '../../../server/src/language/value';

const TRIALS = 24;
const TOLERANCE = 1e-6;
const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];
const module = three.hosts[0].names(new Set()).at('three');
const run = (callable, ...args) => callFunction(callable, args, new Evaluation(CONVENTIONS.three));

/** Makes real objects by the label of a parameter. A plain trial has whole numbers, and so zeros, ties and right angles. */
function makerOf(seed, isPlain) {
  THREE.MathUtils.seededRandom(seed * 7919);
  const random = () => THREE.MathUtils.seededRandom();
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const number = () => (isPlain ? pick([0, 0, 1, 1, 2, -1, 3]) : random() * 6 - 2);
  const numbers = (count) => Array.from({ length: count }, number);
  const vector = () => new THREE.Vector3(...numbers(3));
  const unit = () =>
    isPlain ? new THREE.Vector3().setComponent(pick([0, 1, 2]), pick([1, -1])) : vector().normalize();
  const euler = () =>
    new THREE.Euler(...(isPlain ? unit().multiplyScalar(pick([0, 1, 2.5, 4])) : numbers(3)), pick(ORDERS));
  const quat = () => new THREE.Quaternion().setFromEuler(euler());
  const moved = (object) => {
    object.position.copy(vector());
    object.updateMatrixWorld();
    object.position.add(vector());
    object.rotation.copy(euler());
    if (random() < 0.5) object.scale.set(1.5, pick([1, -2]), 0.5);
    return object;
  };
  const lens = () => new THREE.PerspectiveCamera(30 + 60 * random(), 0.5 + random(), 0.5, 50);
  const placement = () => new THREE.Matrix4().compose(vector(), isPlain ? new THREE.Quaternion() : quat(), vector());
  const makers = {
    double: number,
    bool: () => random() < 0.5,
    any: () => undefined,
    order: () => pick(ORDERS),
    "'#rrggbb'": () => pick(['#f80', '#1A2b3c']),
    'double[]': () => numbers(pick([3, 20, 20])),
    Vector2: () => new THREE.Vector2(...numbers(2)),
    Vector3: () => (random() < 0.4 ? unit() : vector()),
    Vector4: () => new THREE.Vector4(...numbers(4)),
    Color: () => new THREE.Color(...numbers(3).map((x) => Math.abs(x) / 4)),
    Quaternion: () => (random() < 0.8 ? quat() : new THREE.Quaternion(...numbers(4))),
    Euler: euler,
    Matrix3: () => new THREE.Matrix3(...numbers(9)),
    Matrix4: () => (random() < 0.7 ? placement() : new THREE.Matrix4(...numbers(16))),
    Spherical: () => new THREE.Spherical(...numbers(3)),
    Cylindrical: () => new THREE.Cylindrical(...numbers(3)),
    Box2: () => new THREE.Box2().setFromPoints(make('Vector2[]')),
    Box3: () => new THREE.Box3().setFromPoints(make('Vector3[]')),
    Sphere: () => new THREE.Sphere(vector(), number()),
    Plane: () => new THREE.Plane(make('Vector3'), number()),
    Ray: () => new THREE.Ray(vector(), unit()),
    Line3: () => new THREE.Line3(vector(), vector()),
    Triangle: () => new THREE.Triangle(vector(), vector(), vector()),
    Raycaster: () => new THREE.Raycaster(vector(), unit()),
    Object3D: () => moved(new THREE.Object3D()),
    PerspectiveCamera: () => Object.assign(moved(lens()), { zoom: pick([1, 2]) }),
    OrthographicCamera: () =>
      Object.assign(moved(new THREE.OrthographicCamera(-3, 2, 4, -1, 1, 9)), { zoom: pick([1, 2]) }),
    Frustum: () => {
      const source = lens().projectionMatrix.multiply(new THREE.Matrix4().makeTranslation(0.1, 0.2, -4.3));
      return Object.assign(new THREE.Frustum().setFromProjectionMatrix(source), { source });
    },
  };
  const make = (label) => {
    if (label in makers) return makers[label]();
    if (label.includes(' | ')) return make(pick(label.split(' | ')));
    if (label.startsWith('{')) return Object.fromEntries(label.match(/\w/g).map((name) => [name, number()]));
    if (label.startsWith("'")) return label.slice(1, -1);
    return Array.from({ length: pick([0, 2, 3, 3, 3]) }, () => make(label.slice(0, -2)));
  };
  return make;
}

const propertiesOf = (type) => type.memberNames().filter((name) => type.property(name));

function toValue(real) {
  if (typeof real === 'number') return double.of(real);
  if (typeof real === 'boolean') return booleanValue(real);
  if (typeof real === 'string') return stringValue(real);
  if (Array.isArray(real)) return listValue(real.map(toValue));
  if (real.constructor === Object)
    return { kind: 'record', value: new Map(Object.entries(real).map(([name, x]) => [name, toValue(x)])) };
  const { type } = module.find(real.constructor.name);
  if (real.source) return run(type.method('setFromProjectionMatrix'), type.example(), toValue(real.source)).value;
  const set = (value, name) => run(type.property(name).set, value, toValue(real[name])).value;
  return propertiesOf(type).reduce(set, type.example());
}

/** The first place where our value and the real one differ. */
function differenceOf(value, real, place) {
  const report = (isSame) =>
    isSame ? undefined : `${place} is ${JSON.stringify(value.value)}, not ${JSON.stringify(real)}`;
  const within = (pairs) =>
    pairs.map(([ours, theirs, name]) => differenceOf(ours, theirs, `${place}.${name}`)).find(Boolean);
  if (value.kind === 'nothing') return report(real === undefined || real === null);
  if (real === undefined || real === null) return report(false);
  if (value.kind === 'list')
    return report(value.value.length === real.length) ?? within(value.value.map((item, at) => [item, real[at], at]));
  if (value.kind === 'number') {
    // Only the sign of a zero tells a half turn from its negative, and sums of zeros may be taken in any order.
    if (Math.abs(real) === Math.PI) return report(Math.abs(Math.abs(value.value) - Math.PI) <= TOLERANCE);
    if (!Number.isFinite(real)) return report(!Number.isFinite(value.value));
    return report(Math.abs(value.value - real) <= TOLERANCE * Math.max(1, Math.abs(real)));
  }
  if (value.kind === 'record' && !value.type) return within([...value.value].map(([name, x]) => [x, real[name], name]));
  if (!value.type) return report(value.value === real);
  if (real.planes) {
    const sides = ['right', 'left', 'bottom', 'top', 'far', 'near'];
    const planeOf = (plane) => listValue([...plane.normal, plane.offset].map(double.of));
    const realOf = (side) => real.planes[sides.indexOf(side)];
    return within(
      value.value.planes.map((plane) => [
        planeOf(plane),
        [...realOf(plane.side).normal, realOf(plane.side).constant],
        plane.side,
      ]),
    );
  }
  return within(
    propertiesOf(value.type).map((name) => [run(value.type.property(name).get, value).value, real[name], name]),
  );
}

/** What differs, in the result, its identity, or any argument afterwards. */
function faultsOf(callable, callReal) {
  return callable.overloads.flatMap((overload) => {
    const signature = describeOverload(callable.name, overload);
    let compared = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const make = makerOf(trial, trial % 2 === 1);
      const parameters = visibleParameters(overload).filter(({ count }) => count !== 'optional' || trial % 4 < 2);
      const reals = parameters.map(({ label }) => make(label)).filter((real) => real !== undefined);
      const args = reals.map(toValue);
      let call;
      try {
        call = run({ name: callable.name, overloads: [overload] }, ...args);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        continue;
      }
      // A matrix with a zero axis is no rotation, and the angles that it gives are rounding noise.
      if (callable.name === 'setRotationFromMatrix' && reals[1].determinantAffine() === 0) continue;
      const result = callReal(reals);
      const { returns = -1 } = effectsOf(call);
      const isObject = typeof result === 'object' && result !== null;
      const fault = [
        differenceOf(call.value, result, 'the result'),
        isObject && reals.indexOf(result) !== returns && 'it returns another object',
        ...args.map((value, at) => differenceOf(call.writes?.get(at) ?? value, reals[at], `argument ${at}`)),
      ].find(Boolean);
      if (fault) return [`${signature} of ${JSON.stringify(args.map(({ value }) => value))}: ${fault}`];
      compared++;
    }
    return compared > 0 ? [] : [`${signature} was never compared`];
  });
}

suite('three.js, against the real library', () => {
  for (const name of module.names()) {
    test(name, () => {
      const space = module.find(name);
      const { type } = space;
      const Real = THREE[name];
      const methods = type?.name === name ? type.memberNames().filter((member) => type.method(member)) : [];
      const faults = [
        ...(type ? faultsOf(type.construct, (args) => new Real(...args)) : []),
        ...methods.flatMap((member) =>
          faultsOf(type.method(member), ([receiver, ...args]) => receiver[member](...args)),
        ),
        ...space.names().flatMap((member) => {
          const { value } = space.find(member);
          if (value.kind !== 'function') return differenceOf(value, Real[member], member) ?? [];
          return faultsOf(value.value, (args) => Real[member](...args));
        }),
      ];
      assert.deepEqual(faults, []);
    }).timeout(30_000);
  }
});

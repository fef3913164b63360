// The functions that treat the four lanes alike, and those of plain floats.
import { COMPARISONS } from '../../math/comparisons';
import { divideComponents, filled, multiplyComponents, resized, withComponent } from '../../math/components';
import { catmullRom } from '../../math/curves/splines';
import { hermite } from '../../math/engine-forms';
import { roundHalfEven } from '../../math/rounding';
import { clamp, lerp, TAU } from '../../math/scalar';
import { add, addScaled, lerpVectors, mapComponents, negate, scale, subtract, type Vec4 } from '../../math/vector';
import {
  bool,
  commonFormat,
  constants,
  eachComponent,
  engineError,
  float,
  FLOAT_LIMITS,
  fn,
  formulas,
  fromComponents,
  nothing,
  on,
  onAny,
  onComponents,
  out,
  perComponent,
  radians,
  several,
  uint,
  within,
  type Formula,
  type Namespace,
} from '../toolkit';
import type { Types } from './types';

const PER_LANE = `Sin Cos Tan ATan ATan2 SinH CosH TanH Sqrt ReciprocalSqrt:rsqrt Reciprocal:rcp Pow Exp:exp2 Exp2
  Exp10 ExpE:exp Abs Floor Ceiling:ceil Truncate:trunc Round:roundeven Min Max Saturate MultiplyAdd:fma Log:log2 Log2
  Log10 LogE:log`;

export const LANE_COMPARISONS = {
  Equal: COMPARISONS['=='],
  Less: COMPARISONS['<'],
  LessOrEqual: COMPARISONS['<='],
  Greater: COMPARISONS['>'],
  GreaterOrEqual: COMPARISONS['>='],
};

const clampedArc = (arc: (x: number) => number): Formula => ({
  compute: (x) => arc(clamp(x, -1, 1)),
  givesRadians: true,
});

export function bindLanes(space: Namespace, types: Types): void {
  const { V, everyLane, mask } = types;
  const perLane = onComponents(V);
  const prefixed = Object.entries(formulas(PER_LANE, perLane)).map(
    ([name, bound]) => [`XMVector${name}`, bound] as const,
  );
  space.add(Object.fromEntries(prefixed)).add({
    XMVectorASin: perLane(clampedArc(Math.asin)),
    XMVectorACos: perLane(clampedArc(Math.acos)),
    // Each step is rounded to float32, so 0.7 / 0.1 is exactly 7.
    XMVectorMod: perComponent(V, (x, y) => x - Math.fround(y * Math.trunc(Math.fround(x / y)))),
    XMVectorSet: fromComponents(V, 'x y z w'),
    XMVectorReplicate: fn([float], everyLane, (value) => value),
    XMVectorZero: fn([], everyLane, () => 0),
    XMVectorSplatOne: fn([], everyLane, () => 1),
    XMVectorSplatEpsilon: fn([], everyLane, () => FLOAT_LIMITS.f32.epsilon),
    XMVectorSplatInfinity: fn([], everyLane, () => Infinity),
    XMVectorSum: fn([V], everyLane, ([x, y, z, w]) => x + y + z + w),
    XMVectorGetByIndex: fn([V, uint], float, (lanes, index) => lanes[within(index, 4)]),
    XMVectorSwizzle: fn([V, uint, uint, uint, uint], V, (lanes, ...picks) =>
      mapComponents(picks, (pick) => lanes[within(pick, 4)]),
    ),
    XMVectorAdd: fn([V, V], V, add, 'add'),
    XMVectorSubtract: fn([V, V], V, subtract, 'subtract'),
    XMVectorMultiply: fn([V, V], V, multiplyComponents),
    XMVectorDivide: fn([V, V], V, divideComponents, { whyNotFinite: 'A lane of the divisor is zero.' }),
    XMVectorScale: fn([V, float], V, scale, 'multiply'),
    XMVectorNegate: fn([V], V, negate),
    XMVectorNegativeMultiplySubtract: perComponent(V, (a, b, c) => c - a * b),
    XMVectorClamp: perComponent(V, (x, min, max) =>
      max < min ? engineError('The bounds must be in order.') : clamp(x, min, max),
    ),
    XMVectorModAngles: perComponent(V, (angle) => angle - TAU * roundHalfEven(angle / TAU)),
    XMVectorSelect: fn([V, V, mask], V, (a, b, control) =>
      mapComponents(a, (x, lane) => (control[lane] ? b[lane] : x)),
    ),
    XMVectorSelectControl: fn(several(4, uint), mask, (...picks) => picks.map((pick) => within(pick, 2) === 1)),
  });
  for (const [name, holds] of Object.entries(LANE_COMPARISONS)) {
    space.add({ [`XMVector${name}`]: fn([V, V], mask, (a, b) => a.map((x, lane) => holds(x, b[lane]))) });
  }
  ['X', 'Y', 'Z', 'W'].forEach((name, lane) =>
    space.add({
      [`XMVectorGet${name}`]: fn([V], float, (lanes) => lanes[lane]),
      [`XMVectorSet${name}`]: fn([V, float], V, (lanes, value) => withComponent(lanes, lane, value)),
      [`XMVectorSplat${name}`]: fn([V], everyLane, (lanes) => lanes[lane]),
    }),
  );
  bindBlends(space, types);
  bindScalars(space);
  bindConstants(space, types);
}

function bindBlends(space: Namespace, { V }: Types): void {
  space.add({
    XMVectorLerp: fn([V, V, float], V, lerpVectors, 'lerp'),
    XMVectorLerpV: perComponent(V, lerp),
    XMVectorHermite: eachComponent(V, 'vvvvs', hermite, { names: 'Position0 Tangent0 Position1 Tangent1 t' }),
    XMVectorCatmullRom: fn([V, V, V, V, float], V, (before, from, to, after, t) =>
      resized<Vec4>(catmullRom([before, from, to, after], t), 4),
    ),
    XMVectorBaryCentric: fn([V, V, V, float, float], V, (a, b, c, f, g) =>
      addScaled(lerpVectors(a, b, f), subtract(c, a), g),
    ),
  });
}

function bindScalars(space: Namespace): void {
  const modAngle = (angle: number) => {
    const shifted = Math.fround(angle + Math.fround(Math.PI));
    return (shifted < 0 ? -1 : 1) * ((Math.abs(shifted) % Math.fround(TAU)) - Math.fround(Math.PI));
  };
  space
    .add(formulas('XMConvertToRadians:radians XMConvertToDegrees:degrees XMScalarSin:sin XMScalarCos:cos', on(float)))
    .add(
      formulas(
        'XMMin:min XMMax:max',
        onAny((formats) => formats.reduce(commonFormat)),
      ),
    )
    .add({
      XMScalarASin: on(float)(clampedArc(Math.asin)),
      XMScalarACos: on(float)(clampedArc(Math.acos)),
      XMScalarModAngle: on(float)({ compute: modAngle, unit: 'radians', givesRadians: true }),
      XMScalarNearEqual: fn([float, float, float], bool, (a, b, epsilon) => Math.fround(Math.abs(a - b)) <= epsilon),
      XMScalarSinCos: fn([out(float), out(float), radians(float)], nothing, (setSine, setCosine, angle) => {
        setSine(Math.sin(angle));
        setCosine(Math.cos(angle));
      }),
    });
}

function bindConstants(space: Namespace, { V, maskOf }: Types): void {
  const { PI } = Math;
  const all = (value: number) => filled<Vec4>(4, value);
  const { epsilon, greatest } = FLOAT_LIMITS.f32;
  space
    .add(
      constants(float, {
        XM_PI: PI,
        XM_2PI: TAU,
        XM_PIDIV2: PI / 2,
        XM_PIDIV4: PI / 4,
        XM_1DIVPI: 1 / PI,
        XM_1DIV2PI: 1 / TAU,
      }),
    )
    .add(
      constants(V, {
        g_XMZero: all(0),
        g_XMOne: all(1),
        g_XMTwo: all(2),
        g_XMOneHalf: all(0.5),
        g_XMNegativeOne: all(-1),
      }),
    )
    .add(
      constants(V, {
        g_XMEpsilon: all(epsilon),
        g_XMFltMax: all(greatest),
        g_XMPi: all(PI),
        g_XMTwoPi: all(TAU),
      }),
    );
  for (const bits of ['1000', '1100', '1110', '1011', '0101', '1010']) {
    space.add({ [`g_XMSelect${bits}`]: maskOf(bits.split('').map((bit) => bit === '1')) });
  }
  for (const lane of [0, 1, 2, 3]) {
    const unit = (sign: number) => withComponent(all(0), lane, sign);
    space.add(constants(V, { [`g_XMIdentityR${lane}`]: unit(1), [`g_XMNegIdentityR${lane}`]: unit(-1) }));
  }
}

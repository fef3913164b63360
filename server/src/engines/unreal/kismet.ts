// UKismetMathLibrary, the functions behind Blueprint's math nodes. Most are members of the core types by another name.
import { optional, theCall, type Callable } from '../../language/signature';
import { functionValue } from '../../language/value';
import { project } from '../../math/direction';
import { snapToStep } from '../../math/engine-forms';
import { conjugate, fromAxisAngle, multiplyQuats, rotateVector } from '../../math/quaternion';
import { lerp, toDegrees, toRadians } from '../../math/scalar';
import { planeThrough } from '../../math/shapes/plane';
import type { Plane } from '../../math/shapes/shape';
import { rotateAbout } from '../../math/unchecked-rotation';
import {
  addScaled,
  dot,
  lengthSquared,
  lerpVectors,
  ORIGIN,
  scale,
  subtract,
  UNIT_X,
  UNIT_Y,
  UNIT_Z,
  type Vec3,
} from '../../math/vector';
import {
  bindEach,
  bool,
  degrees,
  double,
  eulerIn,
  float,
  fn,
  formulas,
  int,
  nothing,
  on,
  out,
  point,
  type Formula,
  type Namespace,
} from '../toolkit';
import { stepsToPlane } from './lines';
import { rotatorOfMatrix } from './matrix';
import { BASES, basisFrom } from './matrix-classes';
import { safeNormal } from './members';
import { slerp } from './quaternion';
import { EULER_VECTOR_FORM, normalizedRotator, quatOfRotator, rotatorOfEuler, rotatorOfQuat } from './rotator';
import {
  clampAxis,
  KINDA_SMALL_NUMBER,
  mapRange,
  mapRangeClamped,
  normalizeAxis,
  REAL,
  SMALL_NUMBER,
  TEMPLATES,
  wrap,
} from './scalars';
import { transformOf } from './transform';
import type { Types } from './types';

export function bindKismet(Kismet: Namespace, FMath: Namespace, types: Types): void {
  bindScalars(Kismet);
  bindAliases(Kismet, FMath, types);
  bindVectors(Kismet, types);
  bindRotators(Kismet, types);
}

function bindScalars(Kismet: Namespace): void {
  const { Asin, Acos, Atan2, ClampAngle, FInterpTo, FInterpConstantTo } = REAL;
  const ofDegrees = (wave: (radians: number) => number): Formula => ({
    compute: (angle) => wave(toRadians(angle)),
    unit: 'degrees',
  });
  const inDegrees = (arc: (...numbers: number[]) => number): Formula => ({
    compute: (...numbers) => toDegrees(arc(...numbers)),
    arity: arc.length,
  });
  const range = { names: 'Value InRangeA InRangeB OutRangeA OutRangeB' };
  const table: Record<string, Formula> = {
    ...{ Asin, Acos, Atan2, ClampAngle, FInterpTo, FInterpTo_Constant: FInterpConstantTo },
    ...{ FClamp: TEMPLATES.Clamp, GridSnap_Float: { compute: snapToStep }, Fraction: REAL.Fractional },
    ...{
      DegSin: ofDegrees(Math.sin),
      DegCos: ofDegrees(Math.cos),
      DegTan: ofDegrees(Math.tan),
      DegAtan: inDegrees(Math.atan),
    },
    ...{ DegAsin: inDegrees(Asin.compute), DegAcos: inDegrees(Acos.compute), DegAtan2: inDegrees(Atan2.compute) },
    Lerp: { compute: lerp, meaning: 'lerp' },
    FWrap: { compute: wrap },
    ClampAxis: { compute: clampAxis, unit: 'degrees' },
    NormalizeAxis: { compute: normalizeAxis, unit: 'degrees' },
    MapRangeClamped: { ...range, compute: mapRangeClamped },
    MapRangeUnclamped: { ...range, compute: mapRange },
    SafeDivide: { compute: (a, b) => (b === 0 ? 0 : a / b) },
    NormalizeToRange: {
      compute: (value, a, b) => (a === b ? Number(value >= a) : (value - Math.min(a, b)) / Math.abs(b - a)),
    },
    GetPI: { compute: () => Math.PI },
    GetTAU: { compute: () => 2 * Math.PI },
  };
  Kismet.add(bindEach(table, on(double)))
    .add(
      formulas(
        'Sin Cos Tan Atan Abs Square Exp Loge:log Hypotenuse:hypot FMin:min FMax:max SignOfFloat:sign',
        on(double),
      ),
    )
    .add(formulas('DegreesToRadians:radians RadiansToDegrees:degrees MultiplyMultiply_FloatFloat:pow', on(double)))
    .add(formulas('Round:roundup FFloor:floor FCeil:ceil FTrunc:trunc', on(double, int)))
    .add(bindEach({ Clamp: TEMPLATES.Clamp, Min: TEMPLATES.Min, Max: TEMPLATES.Max, Abs_Int: TEMPLATES.Abs }, on(int)))
    .add({
      Sqrt: fn([double], double, (value) => (value > 0 ? Math.sqrt(value) : 0)),
      NearlyEqual_FloatFloat: fn(
        [double, double, optional(double)],
        bool,
        (a, b, most = 1e-6) => Math.abs(a - b) <= most,
      ),
      InRange_FloatFloat: fn(
        [double, double, double, optional(bool), optional(bool)],
        bool,
        (value, min, max, holdsMin = true, holdsMax = true) =>
          (holdsMin ? value >= min : value > min) && (holdsMax ? value <= max : value < max),
      ),
    });
}

function bindAliases(
  Kismet: Namespace,
  FMath: Namespace,
  { Vector: V, Vector2, Rotator, Quat, Transform }: Types,
): void {
  /** Each entry is Kismet's name, then `:` and the name to look up, unless that is the same. */
  const alias = (list: string, find: (name: string) => Callable | undefined) => {
    for (const entry of list.trim().split(/\s+/)) {
      const [name, source = name] = entry.split(':');
      const callable = find(source);
      if (!callable) throw new Error(`Unreal binds no ${source}.`);
      Kismet.add({ [name]: functionValue({ ...callable, name }) });
    }
  };
  const among = (space: Namespace) => (name: string) => {
    const value = space.find(name)?.value;
    return value?.kind === 'function' ? value.value : undefined;
  };
  const membersOf =
    ({ type, statics }: { type: Types['Vector']['type']; statics: Namespace }) =>
    (name: string) =>
      type.method(name) ?? type.operator(name) ?? among(statics)(name);
  alias(
    `VInterpTo VInterpTo_Constant:VInterpConstantTo RInterpTo RInterpTo_Constant:RInterpConstantTo CInterpTo Vector2DInterpTo
    GetReflectionVector MirrorVectorByNormal:GetReflectionVector FindClosestPointOnSegment:ClosestPointOnSegment
    GetPointDistanceToSegment:PointDistToSegment VLerp:Lerp LinearColorLerp:Lerp`,
    among(FMath),
  );
  alias(
    `VSize:Size VSizeSquared:SizeSquared VSizeXY:Size2D VSizeXYSquared:SizeSquared2D Vector_CosineAngle2D:CosineAngle2D
    Dot_VectorVector:Dot Cross_VectorVector:Cross Add_VectorVector:+ Subtract_VectorVector:- Multiply_VectorFloat:*
    Multiply_VectorVector:* NegateVector:- Vector_Distance:Dist Vector_Distance2D:Dist2D Vector_DistanceSquared:DistSquared
    ClampVectorSize:GetClampedToSize Vector_ClampSizeMax:GetClampedToMaxSize ProjectVectorOnToPlane:VectorPlaneProject
    ProjectPointOnToPlane:PointPlaneProject Conv_VectorToRotator:Rotation Conv_VectorToQuaternion:ToOrientationQuat`,
    membersOf(V),
  );
  alias(
    'VSize2D:Size Normal2D:GetSafeNormal DotProduct2D:Dot CrossProduct2D:^ Distance2D:Distance GetRotated2D:GetRotated',
    membersOf(Vector2),
  );
  alias('Conv_RotatorToVector:Vector Conv_RotatorToQuaternion:Quaternion NegateRotator:GetInverse', membersOf(Rotator));
  alias(
    `Quat_Rotator:Rotator Quat_Euler:Euler Quat_MakeFromEuler:MakeFromEuler Quat_RotateVector:RotateVector Quat_Slerp:Slerp
    Quat_UnrotateVector:UnrotateVector Quat_Inversed:Inverse Quat_FindBetweenVectors:FindBetweenVectors Multiply_QuatQuat:*`,
    membersOf(Quat),
  );
  alias(
    `TransformLocation:TransformPosition TransformDirection:TransformVectorNoScale ComposeTransforms:* InvertTransform:Inverse
    InverseTransformLocation:InverseTransformPosition InverseTransformDirection:InverseTransformVectorNoScale
    MakeRelativeTransform:GetRelativeTransform`,
    membersOf(Transform),
  );
}

function bindVectors(Kismet: Namespace, { Vector: V, Vector2, Plane: P }: Types): void {
  const crossing = (
    start: Vec3,
    end: Vec3,
    plane: Plane,
    setFraction: (t: number) => void,
    setPoint: (at: Vec3) => void,
  ) => {
    const direction = subtract(end, start);
    const fraction = dot(direction, plane.normal) === 0 ? -1 : stepsToPlane(start, direction, plane);
    const hits = fraction >= 0 && fraction <= 1;
    setFraction(fraction);
    setPoint(hits ? addScaled(start, direction, fraction) : ORIGIN);
    return hits;
  };
  Kismet.add({
    MakeVector: fn([double, double, double], V, (...components) => components, 'components'),
    MakeVector2D: fn([double, double], Vector2, (...components) => components, 'components'),
    // These two have a larger tolerance for a zero vector than the members of FVector do.
    Normal: fn([V, optional(float)], V, (vector, least = KINDA_SMALL_NUMBER) => safeNormal(vector, least), 'normalize'),
    Vector_Normal2D: fn([V, optional(float)], V, ([x, y], least = KINDA_SMALL_NUMBER) =>
      safeNormal<Vec3>([x, y, 0], least),
    ),
    Divide_VectorFloat: fn([V, double], V, (vector, divisor) => (divisor === 0 ? ORIGIN : scale(vector, 1 / divisor))),
    FindClosestPointOnLine: fn([V, V, V], point(V), (at, origin, direction) =>
      addScaled(origin, safeNormal(direction), dot(subtract(at, origin), safeNormal(direction))),
    ),
    GetDirectionUnitVector: fn([V, V], V, (from, to) => safeNormal(subtract(to, from))),
    ProjectVectorOnToVector: fn(
      [V, V],
      V,
      (vector, onto) => (lengthSquared(onto) > SMALL_NUMBER ? project(vector, onto) : ORIGIN),
      'project',
    ),
    RotateAngleAxis: fn([V, degrees(float), V], V, (vector, angle, axis) =>
      rotateAbout(vector, safeNormal(axis), toRadians(angle)),
    ),
    LinePlaneIntersection: fn([V, V, P, out(float), out(V)], bool, crossing),
    LinePlaneIntersection_OriginNormal: fn(
      [V, V, V, V, out(float), out(V)],
      bool,
      (start, end, base, normal, ...setters) => crossing(start, end, planeThrough(normal, base), ...setters),
    ),
  });
}

function bindRotators(Kismet: Namespace, { Vector: V, Rotator: R, Transform: T }: Types): void {
  const angle = degrees(float);
  const turned = (axis: Vec3) => fn([R], V, (rotator) => rotateVector(quatOfRotator(rotator), axis));
  Kismet.add({
    MakeRotator: fn(
      [angle, angle, angle],
      R,
      (...euler) => rotatorOfEuler(euler),
      eulerIn(EULER_VECTOR_FORM, 'Roll Pitch Yaw'),
    ),
    BreakRotator: fn(
      [R, out(float), out(float), out(float)],
      nothing,
      ([pitch, yaw, roll], setRoll, setPitch, setYaw) => {
        setRoll(roll);
        setPitch(pitch);
        setYaw(yaw);
      },
    ),
    CreateVectorFromYawPitch: fn([angle, angle, optional(float)], V, (yaw, pitch, size = 1) =>
      rotateVector(quatOfRotator([pitch, yaw, 0]), [size, 0, 0]),
    ),
    GetForwardVector: turned(UNIT_X),
    GetRightVector: turned(UNIT_Y),
    GetUpVector: turned(UNIT_Z),
    FindLookAtRotation: fn([V, V], R, (start, target) => rotatorOfMatrix(basisFrom(BASES.X, subtract(target, start))), {
      names: 'Start Target',
    }),
    ComposeRotators: fn([R, R, theCall], R, (first, second, call) =>
      rotatorOfQuat(multiplyQuats(quatOfRotator(second), quatOfRotator(first)), call),
    ),
    NormalizedDeltaRotator: fn([R, R], R, (a, b) => normalizedRotator(subtract(a, b))),
    RotatorFromAxisAndAngle: fn(
      [V, angle, theCall],
      R,
      (axis, by, call) => rotatorOfQuat(fromAxisAngle(safeNormal(axis), toRadians(by)), call),
      'axisAngle',
    ),
    RLerp: fn([R, R, float, bool, theCall], R, (from, to, fraction, isShortest, call) =>
      isShortest
        ? rotatorOfQuat(slerp(quatOfRotator(from), quatOfRotator(to), fraction), call)
        : lerpVectors(from, to, fraction),
    ),
    GreaterGreater_VectorRotator: fn([V, R], V, (vector, rotator) => rotateVector(quatOfRotator(rotator), vector)),
    LessLess_VectorRotator: fn([V, R], V, (vector, rotator) => rotateVector(conjugate(quatOfRotator(rotator)), vector)),
    MakeTransform: fn([V, R, optional(V)], T, (location, rotator, scale) =>
      transformOf(quatOfRotator(rotator), location, scale),
    ),
    TransformRotation: fn([T, R, theCall], R, ({ rotation }, rotator, call) =>
      rotatorOfQuat(multiplyQuats(rotation, quatOfRotator(rotator)), call),
    ),
    InverseTransformRotation: fn([T, R, theCall], R, ({ rotation }, rotator, call) =>
      rotatorOfQuat(multiplyQuats(conjugate(rotation), quatOfRotator(rotator)), call),
    ),
  });
  for (const [name, axes] of Object.entries(BASES)) {
    Kismet.add({
      [`MakeRotFrom${name}`]: fn(
        name.split('').map(() => V),
        R,
        (...[main, hint]) => rotatorOfMatrix(basisFrom(axes, main, hint)),
      ),
    });
  }
}

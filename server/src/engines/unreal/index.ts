import type { Engine } from '../engine';
import { constants, double, float, FLOAT_LIMITS, fn, Names, once, SCALARS, type Binding } from '../toolkit';
import { createColors } from './colors';
import { bindFMath } from './fmath';
import { DEBUGGED, PRINTED } from './forms';
import { createGrids } from './grids';
import { bindInterpolation } from './interpolation';
import { bindKismet } from './kismet';
import { bindMatrix } from './matrix';
import { createMatrixClasses } from './matrix-classes';
import { bindPoses } from './poses';
import { bindQuaternion } from './quaternion';
import { bindRanges } from './ranges';
import { bindRotator } from './rotator';
import { BIG_NUMBER, KINDA_SMALL_NUMBER, SMALL_NUMBER } from './scalars';
import { bindShapes } from './shapes';
import { bindSmoothing } from './smoothing';
import { SPELLING } from './spelling';
import { bindTransform } from './transform';
import { createEnums, createTypes, type Types } from './types';
import { bindVectors } from './vectors';

const NUMBERS = {
  ...{ PI: Math.PI, TWO_PI: 2 * Math.PI, HALF_PI: Math.PI / 2, INV_PI: 1 / Math.PI, EULERS_NUMBER: Math.E },
  ...{ SMALL_NUMBER, KINDA_SMALL_NUMBER, BIG_NUMBER },
};

/** These constants exist only with the prefix `UE_` or `UE_DOUBLE_`. */
const NEWER_NUMBERS = {
  ...{ SQRT_2: Math.SQRT2, SQRT_3: Math.sqrt(3), INV_SQRT_2: Math.SQRT1_2, INV_SQRT_3: 1 / Math.sqrt(3) },
  ...{ HALF_SQRT_2: Math.SQRT1_2, HALF_SQRT_3: Math.sqrt(3) / 2, GOLDEN_RATIO: (1 + Math.sqrt(5)) / 2 },
  ...{ PI_SQUARED: Math.PI ** 2, LN2: Math.LN2, DELTA: 1e-5 },
};
const UNITS = { UE_KM_TO_M: 1000, UE_M_TO_KM: 0.001, UE_CM_TO_M: 0.01, UE_M_TO_CM: 100 };

export const unreal: Engine = {
  id: 'unreal',
  convention: {
    title: 'Unreal',
    frame: { right: [0, 1, 0], up: [0, 0, 1], forward: [1, 0, 0], metresPerUnit: 0.01 },
    clipDepth: 'zeroToOne',
    eulerOrder: 'ZYX',
    eulerUnit: 'degrees',
    hasRotators: true,
  },
  description: 'Unreal Engine',
  hosts: [{ languages: ['cpp'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports:
      /#\s*include\s*["<](?:CoreMinimal\.h|[\w/]+\.generated\.h|(?:GameFramework|Kismet)\/\w+\.h|Math\/UnrealMath\w*\.h)/,
    names: /\b(?:UCLASS\s*\(|UPROPERTY\s*\(|USTRUCT\s*\(|FMath::|FRotator\b|FVector\b|FQuat\b)/,
    words: /\bF(?:Vector|Rotator|Quat|Transform|Math)/,
    printed: /\bLog[A-Z]\w{1,40}: |Scale3D\b|\bRelative(?:Location|Rotation)\b|\bUE::Math::/,
    types: /^UE::Math::|^F(?:Vector|Rotator|Quat|Transform|Matrix|LinearColor)/,
    headers: /^\/?Engine\/|(?:^|\/)CoreMinimal\.h$|\.generated\.h$/,
    project: [{ entry: '*.uproject', isRoot: true }, { entry: '*.uplugin' }],
  },
  printed: PRINTED,
  debugged: DEBUGGED,
  annotations: {
    serialized: /^UPROPERTY$/,
    call: /^(?:U(?:CLASS|STRUCT|ENUM|FUNCTION|INTERFACE|DELEGATE|META|PARAM|E_DEPRECATED\w*)|GENERATED_\w*BODY)$/,
  },
  outputFunctions: /^(?:UE_LOG|UE_LOGFMT|check|checkf|ensure|TEXT|DrawDebug\w+)$/,
  checkedAgainst: 'the source of UE 5.5, by reading, for the core types; the engine was not run',
};

function buildNames(): Names {
  const names = new Names();
  const enums = createEnums();
  const precisions = [createTypes('f64', enums), createTypes('f32', enums)] as const;
  const [types] = precisions;
  for (const each of precisions) {
    for (const bind of [bindVectors, bindRotator, bindQuaternion, bindMatrix, bindTransform, bindShapes]) bind(each);
  }
  bindCore(names, ...precisions);
  bindConstants(names, types);
  const [colors, FMath] = [createColors(types), names.at('FMath')];
  names.types(colors).types(createGrids(types)).types(createMatrixClasses(types));
  bindFMath(FMath, types);
  bindRanges(names, precisions);
  bindSmoothing(FMath, types);
  bindInterpolation(FMath, precisions, colors.FLinearColor);
  bindKismet(names.at('UKismetMathLibrary'), FMath, types);
  bindPoses(names, types);
  return names;
}

/** Registers both precisions, each with the explicit constructor from the other. */
function bindCore(names: Names, wide: Types, narrow: Types): void {
  const register = <T>(pick: (types: Types) => Binding<T>, synonym: string) => {
    const [a, b] = [pick(wide), pick(narrow)];
    a.constructors(fn([b], a, (data) => data)).castsFrom(b, (data) => data);
    b.constructors(fn([a], b, (data) => data)).castsFrom(a, (data) => data);
    names.types({ [`${a.label}|${synonym}`]: a, [b.label]: b });
  };
  register(({ Vector2 }) => Vector2, 'FVector2d');
  register(({ Vector }) => Vector, 'FVector3d');
  register(({ Vector4 }) => Vector4, 'FVector4d');
  register(({ Rotator }) => Rotator, 'FRotator3d');
  register(({ Quat }) => Quat, 'FQuat4d');
  register(({ Transform }) => Transform, 'FTransform3d');
  register(({ Matrix }) => Matrix, 'FMatrix44d');
  register(({ Box2 }) => Box2, 'FBox2d');
  register(({ Box }) => Box, 'FBox3d');
  register(({ Plane }) => Plane, 'FPlane4d');
  register(({ Sphere }) => Sphere, 'FSphere3d');
  register(({ Ray }) => Ray, 'FRay3d');
}

function bindConstants(names: Names, { Axis, ForceInit }: Types): void {
  const prefixed = (prefix: string) =>
    Object.fromEntries(Object.entries({ ...NUMBERS, ...NEWER_NUMBERS }).map(([name, value]) => [prefix + name, value]));
  const { i8, i16, i32, i64, u8, u16, u32, u64 } = SCALARS;
  names
    .types({
      int8: i8,
      int16: i16,
      int32: i32,
      int64: i64,
      uint8: u8,
      uint16: u16,
      uint32: u32,
      uint64: u64,
      EAxis: Axis,
    })
    .add(constants(float, { ...NUMBERS, ...prefixed('UE_'), ...UNITS, MAX_flt: FLOAT_LIMITS.f32.greatest }))
    .add(constants(double, { ...prefixed('UE_DOUBLE_'), DOUBLE_PI: Math.PI }))
    .add({ ForceInit: ForceInit.of('ForceInit'), ForceInitToZero: ForceInit.of('ForceInitToZero') });
}

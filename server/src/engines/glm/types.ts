import { listOf } from '../../language/data-types';
import { filled } from '../../math/components';
import { identity, resizeMatrix, type Matrix } from '../../math/matrix';
import type { Quat } from '../../math/quaternion';
import type { Vec2, Vec3, Vec4, Vector } from '../../math/vector';
import { Family, FLOATS } from '../shading/family';
import { bindGlslTypes, matrixName, vectorName } from '../shading/glsl-style';
import { ELEMENTS } from '../shading/hlsl-style';
import {
  fn,
  fromEntries,
  quatType,
  SCALARS,
  swizzleIndices,
  unspecified,
  type Binding,
  type Namespace,
} from '../toolkit';
import type { Setup } from './setup';

/** The types that one instance of a template takes: all of floats, or all of doubles. */
export interface Precision {
  readonly real: Binding<number>;
  readonly vec2: Binding<Vec2>;
  readonly vec3: Binding<Vec3>;
  readonly vec4: Binding<Vec4>;
  readonly mat3: Binding<Matrix>;
  readonly mat4: Binding<Matrix>;
  readonly quat: Binding<Quat>;
}

/** With `GLM_FORCE_SWIZZLE`, compilers without anonymous unions get swizzles as methods. */
const SWIZZLE_METHODS = ['xy', 'xz', 'yx', 'yz', 'zx', 'zy', 'zw', 'xyz', 'xzy', 'yzx', 'zxy', 'zyx', 'rgb'];

export function createTypes(glm: Namespace, setup: Setup): { family: Family; precisions: Precision[] } {
  const family = new Family({
    engine: 'glm',
    elements: [...ELEMENTS, 'u8'],
    vectorName,
    matrixName,
    scalarsAdapt: true,
    dividesByInverse: true,
  });
  glm.types(bindGlslTypes(family, false)).types({ 'uint|u32|uint32': SCALARS.u32, 'i32|int32': SCALARS.i32 });
  glm.types({ 'f32|float32': SCALARS.f32, 'f64|float64': SCALARS.f64 });
  const when = setup.initialises ? 'declared' : undefined;
  for (const { binding, element, size } of family.vectors) {
    binding.defaultsTo(filled(size, 0), when).constructors(fn([], binding, () => filled(size, 0)));
    for (const name of SWIZZLE_METHODS) {
      const picks = swizzleIndices(name, ['xyzw', 'rgba'], size);
      if (picks)
        binding.methods({
          [name]: fn([binding], family.vector(element, picks.length), (v) => picks.map((at) => v[at])),
        });
    }
    if (element !== 'bool') glm.types({ [`${element}vec${size}`]: binding });
    if (element === 'f32')
      glm
        .types({ [`fvec${size}|highp_vec${size}|vec<${size},float>`]: binding })
        .add({ [`make_vec${size}`]: fromArray(binding, size, (items) => items) });
  }
  for (const { binding, element, height, width } of family.matrices) {
    const unit = resizeMatrix(identity(1), height, width);
    // Without the macro, `mat4()` is the identity in old versions and zero in new ones, so it is left unbound.
    if (setup.initialises) binding.defaultsTo(unit, when).constructors(fn([], binding, () => unit));
    const names = [...new Set([binding.label, binding.label.replace(/mat(\d)$/, 'mat$1x$1')])];
    for (const name of names) glm.add({ [`identity<glm.${name}>|identity<${name}>`]: fn([], binding, () => unit) });
    if (element !== 'f32') continue;
    glm.add({
      [names.map((name) => `make_${name}`).join('|')]: fromArray(binding, height * width, (items) =>
        fromEntries(items, height, 'columns'),
      ),
    });
  }
  const precisions = FLOATS.map((format) => ({
    real: deduced(SCALARS[format]),
    vec2: exactly(family.vector<Vec2>(format, 2)),
    vec3: exactly(family.vector<Vec3>(format, 3)),
    vec4: exactly(family.vector<Vec4>(format, 4)),
    mat3: exactly(family.matrix(format, 3)),
    mat4: exactly(family.matrix(format, 4)),
    quat: exactly(quatType({ engine: 'glm', format }, format === 'f32' ? 'quat' : 'dquat')),
  }));
  return { family, precisions };
}

/** A `make_` function, which reads the first items of an array of floats. */
export function fromArray<T>(binding: Binding<T>, count: number, build: (items: Vector) => T) {
  return fn([listOf(SCALARS.f32)], binding, (items) =>
    items.length < count ? unspecified('This reads past the end of the array.') : build(items.slice(0, count)),
  );
}

/** Takes that type or a braced list, and converts nothing else, as a C++ template does. */
function exactly<T>(binding: Binding<T>): Binding<T> {
  return { ...binding, coerce: (value, call) => (value.kind === 'list' ? binding.coerce?.(value, call) : undefined) };
}

/** A double picks the template's instance for doubles, if there is one that fits. */
function deduced(scalar: Binding<number>): Binding<number> {
  const isFloat = scalar.type.format === 'f32';
  const read: typeof scalar.read = (value, call) =>
    isFloat && value.kind === 'number' && value.format === 'f64' ? undefined : scalar.read(value, call);
  return { ...scalar, read };
}

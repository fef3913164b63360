import type { Call } from '../../language/call';
import type { Parameter } from '../../language/signature';
import type { Value } from '../../language/value';
import { double, float, int, type Binding, type Namespace } from '../toolkit';

/** The function templates whose first parameter is the type of their numbers. */
const OF_REALS =
  /^(?:(?:infinite)?[pP]erspective|ortho(?!normalize)|frustum|lookAt|quatLookAt|eulerAngle[XYZ]|yawPitchRoll)|^(?:translate|rotate[XYZ]?|scale|angleAxis|slerp|radians|degrees|sin|cos|tan|mix|step|smoothstep|fract|mod)$/;
const OF_ANY_NUMBERS = /^(?:min|max|clamp|abs|sign)$/;

/** Binds `perspective<float>` and its like. Once the type is named, C++ converts each number to it. */
export function bindExplicitTemplates(glm: Namespace): void {
  for (const name of glm.names().filter((each) => !each.includes('<'))) {
    const scalars = OF_ANY_NUMBERS.test(name) ? [float, double, int] : OF_REALS.test(name) ? [float, double] : [];
    const template = glm.find(name)?.value;
    if (template?.kind !== 'function') continue;
    for (const scalar of scalars) {
      const overloads = template.value.overloads.map((overload) => ({
        ...overload,
        parameters: overload.parameters.map((parameter) => converting(parameter, scalar)),
      }));
      glm.add({ [`${name}<${scalar.label}>`]: { kind: 'function', value: { name, overloads } } });
    }
  }
}

function converting(parameter: Parameter, scalar: Binding<number>): Parameter {
  return {
    ...parameter,
    read(value: Value, call: Call) {
      return parameter.read.call(this, value.kind === 'number' ? scalar.of(value.value) : value, call);
    },
  };
}

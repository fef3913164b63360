import type { DebuggerForms, PrintedForms } from '../forms';

export const PRINTED: PrintedForms = {
  types: [
    [/^[diu]?vec[234]$/, 'vector'],
    [/^[df]?quat$/, 'real and imaginary'],
    [/^d?mat[234](?:x[234])?$/, 'columns'],
  ],
  notations: ['sum', 'unions'],
  // A quaternion takes w first and stores it last, so bare numbers have no usual order.
  layout: 'columns',
};

const PREFIXES = new Map(Object.entries({ float: '', double: 'd', int: 'i', 'unsigned int': 'u' }));

export const DEBUGGED: DebuggerForms = {
  /** `vec3` for `glm::vec<3, float, (glm::qualifier)0>`. */
  typeName(template, parameters, rest) {
    const sizes = parameters.filter((parameter) => /^\d$/.test(parameter));
    const prefix = PREFIXES.get(parameters[sizes.length]);
    if (prefix === undefined) return undefined;
    if (rest === '::col_type') return `${prefix}vec${sizes[1]}`;
    return `${prefix}${template === 'qua' ? 'quat' : template}${sizes.join('x')}`;
  },
  matrix: () => ({ layout: 'columns', array: 'value' }),
};

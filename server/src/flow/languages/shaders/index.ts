import { gdshaderNames, glslNames } from '../../../engines/glsl/names';
import { hlslNames } from '../../../engines/hlsl/names';
import { length } from '../collections';
import { EMPTY_LIBRARY, table } from '../library';
import { type HostRules, STATIC_RULES } from '../rules';

// A shading language's math is its engine's, and is bound there.

/** Built-in functions that have no value here, and no `out` parameter. */
const SAMPLERS =
  /^(printf|texture\w*|texelFetch\w*|image(Load|Store|Size)|tex(1D|2D|3D|CUBE)\w*|(SAMPLE|LOAD|GATHER)_TEXTURE\w+|TRANSFORM_TEX|dFd[xy]\w*|dd[xy]\w*|fwidth\w*|clip|UnityObjectTo\w+|Transform(Object|World)To\w+|\.(Sample\w*|Load|Gather\w*))$/;

export const GLSL: HostRules = {
  ...STATIC_RULES,
  fraction: 'f32',
  remainder: 'unspecified',
  overloads: true,
  plainArguments: 'written',
  hasHeaders: true,
  library: { ...EMPTY_LIBRARY, math: glslNames, methods: table({ length: length() }), readers: SAMPLERS },
};

export const GDSHADER: HostRules = { ...GLSL, library: { ...GLSL.library, math: gdshaderNames } };

export const HLSL: HostRules = {
  ...GLSL,
  remainder: 'truncates',
  castsZeroToStruct: true,
  globalsAreUniform: true,
  library: { ...EMPTY_LIBRARY, math: hlslNames, properties: table({ Length: length() }), readers: SAMPLERS },
};

import { Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { Names, once } from '../toolkit';
import { bindBasis } from './basis';
import { bindBoxes } from './boxes';
import { bindColor } from './color';
import { DEBUGGED, PRINTED } from './forms';
import { bindGeometry } from './geometry';
import { bindGlobals } from './globals';
import { bindInputs } from './inputs';
import { bindNodes } from './nodes';
import { bindPlane } from './plane';
import { bindProjection } from './projection';
import { bindQuaternion } from './quaternion';
import { SCENE_FILES } from './scene-files';
import { SHADER_SPELLING, SPELLING } from './spelling';
import { bindTransforms } from './transforms';
import { createTypes } from './types';
import { bindVectors } from './vectors';

/** Words and calls that Godot 4 does not accept. */
const GODOT_3 = [
  /^[ \t]*(?:onready\s+var|export\s*(?:\([^\n]*\)\s*)?(?:onready\s+)?var|tool[ \t]*\r?$)/,
  /\bextends\s+(?:Spatial|KinematicBody(?:2D)?|RigidBody|StaticBody|MeshInstance|Position[23]D)\b/,
  /\bvar\s[^\n]*\ssetget\s|\byield\s*\(/,
  /(?<!\.)\b(?:deg2rad|rad2deg|range_lerp|rand_range|stepify|Quat|Transform)\(|\bPool(?:Vector[23]|Real|Int)Array\b/,
  /\.(?:linear_interpolate|xform|xform_inv)\(|\bmove_and_slide\(\s*\w/,
];

export const godot: Engine = {
  id: 'godot',
  convention: { title: 'Godot 4', frame: Y_UP_RIGHT_HANDED, isScreen2D: true },
  hosts: [
    {
      languages: ['gdscript'],
      names: once(buildNames),
      spelling: SPELLING,
      isOwn: true,
      unsupported: { title: 'Godot 3', names: new RegExp(GODOT_3.map(({ source }) => source).join('|'), 'm') },
    },
    { languages: ['gdshader'], spelling: SHADER_SPELLING, isOwn: true },
  ],
  marks: {
    types: /^godot(?:::|\.)/i,
    headers: /(?:^|\/)godot_cpp\//,
    modules: /^Godot/,
    unbound: { language: 'csharp', title: 'Godot in C#', names: /\busing\s+Godot\b|\bMathf\.(?:Deg2Rad|Rad2Deg)\(/ },
    project: [{ entry: 'project.godot', isRoot: true, unsupported: /^config_version\s*=\s*[1-4]\s*$/m }],
  },
  printed: PRINTED,
  debugged: DEBUGGED,
  sceneFiles: SCENE_FILES,
  annotations: { word: /^_FORCE_INLINE_$/, call: /^GDCLASS$/ },
  outputFunctions: /^push_(?:warning|error)$/,
  checkedAgainst:
    'Godot 4.6 itself: recorded answers for every bound function of its math; the nodes on a few cases, and against the class reference',
};

function buildNames(): Names {
  const types = createTypes();
  const names = new Names().types(types);
  for (const bind of [bindVectors, bindQuaternion, bindBasis, bindTransforms, bindProjection, bindBoxes, bindPlane])
    bind(types);
  for (const bind of [bindColor, bindGeometry, bindGlobals, bindNodes, bindInputs]) bind(names, types);
  return names;
}

import { Y_UP_LEFT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { Names, once } from '../toolkit';
import { bindColors } from './color';
import { DEBUGGED, PRINTED } from './forms';
import { bindInputs } from './inputs';
import { bindMathematics } from './mathematics';
import { bindMathf } from './mathf';
import { bindMatrix } from './matrix';
import { bindQuaternion } from './quaternion';
import { SCENE_FILES } from './scene-files';
import { bindShapes } from './shapes';
import { SPELLING } from './spelling';
import { bindTransform } from './transform';
import { createTypes } from './types';
import { bindVectors } from './vectors';

export const unity: Engine = {
  id: 'unity',
  convention: { title: 'Unity', frame: Y_UP_LEFT_HANDED, eulerUnit: 'degrees' },
  description: 'Unity and Unity.Mathematics',
  hosts: [{ languages: ['csharp'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports: /\busing\s+(?:static\s+|\w+\s*=\s*)?(?:UnityEngine|UnityEditor|Unity\.(?:Mathematics|Entities|Burst))\b/,
    names: /\b(?:MonoBehaviour\b|UnityEngine\.|Mathf\.(?:Deg2Rad|Rad2Deg|Clamp01)|Vector[23]\.(?:up|zero|forward)\b)/,
    words: /\b(?:Mathf|Unity(?:Engine|Editor|\.\w+))\b/,
    printed: /\bm_Local[A-Z]|\bUnity(?:Engine|Editor)\b|\bTransformWorldPlacement/,
    types: /^Unity(?:Engine|\.Mathematics)\./,
    headers: /^\/?Packages\/com\.unity[^/]*\/|(?:^|\/)Unity\w*\.(?:h|inl|cginc)$/,
    modules: /^Unity/,
    project: [{ entry: 'ProjectSettings', isRoot: true }],
  },
  printed: PRINTED,
  debugged: DEBUGGED,
  sceneFiles: SCENE_FILES,
  annotations: { word: /^(?:UNITY_(?:BRANCH|FLATTEN|UNROLL|LOOP)|CBUFFER_END)$/, call: /^CBUFFER_START$/ },
  savesPublicFields: true,
  outputFunctions: /^(?:UnityEngine\.)?(?:Debug|Gizmos|Handles)\.\w+$/,
  checkedAgainst:
    'its published C# source, run on .NET; native functions were not run, and follow the scripting reference',
};

function buildNames(): Names {
  const names = new Names();
  const types = createTypes();
  for (const bind of [bindVectors, bindQuaternion, bindMatrix, bindColors, bindShapes, bindTransform]) bind(types);
  bindMathf(names.at('UnityEngine').types(types).at('Mathf'));
  bindInputs(names, types);
  bindMathematics(names.at('Unity.Mathematics'), types);
  names.customary.push('UnityEngine', 'Unity.Mathematics', 'Unity.Mathematics.math');
  return names;
}

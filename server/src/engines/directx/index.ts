import { Y_UP_LEFT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { float, Names, once, uint } from '../toolkit';
import { bindCameras } from './cameras';
import { bindCollision } from './collision';
import { bindGeometry } from './geometry';
import { bindLanes } from './lanes';
import { bindMatrices } from './matrices';
import { bindRotations } from './rotations';
import { SPELLING } from './spelling';
import { bindStorage } from './storage';
import { createTypes } from './types';

export const directx: Engine = {
  id: 'directx',
  convention: { title: 'DirectXMath', frame: Y_UP_LEFT_HANDED, clipDepth: 'zeroToOne' },
  hosts: [{ languages: ['cpp'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports: /#\s*include\s*["<](?:DirectXMath|DirectXCollision|directxmath)\.h/,
    names: /\b(?:XMVECTOR|XMMATRIX|XMFLOAT[234]|XMFLOAT4X4)\b/,
    words: /\b(?:XM[A-Z_]\w|DirectX)/,
    types: /^DirectX::|^XM[A-Z]/,
    headers: /(?:^|\/)DirectX(?:Math|Collision|Colors|PackedVector)\w*\.(?:h|inl)$/,
  },
  printed: { entries: [(row, column) => `${column + 1}${row + 1}`], quaternionOrder: 'xyzw', layout: 'columns' },
  debugged: { matrix: () => ({ layout: 'columns', array: 'r' }) },
  annotations: { call: /^XM_ALIGNED_DATA$/, const: /^XMGLOBALCONST$/ },
  checkedAgainst: 'the real library, 3.21: recorded answers for every function but the lane masks',
};

function buildNames(): Names {
  const names = new Names();
  const types = createTypes();
  for (const bind of [bindStorage, bindLanes, bindGeometry, bindRotations, bindMatrices, bindCameras, bindCollision])
    bind(names.at('DirectX'), types);
  // The using directive usually stands in a precompiled header, and the XM prefix keeps the names apart.
  names.opened.push('DirectX');
  // Windows' names for the scalars that a window's size is held in.
  names.types({ FLOAT: float, UINT: uint });
  return names;
}

import { Y_UP_RIGHT_HANDED } from '../../conventions/axes';
import type { Engine } from '../engine';
import { once } from '../toolkit';
import { buildNames } from './modules';
import { SPELLING } from './spelling';

export const bevy: Engine = {
  id: 'bevy',
  convention: { title: 'Bevy / glam', frame: Y_UP_RIGHT_HANDED, clipDepth: 'zeroToOne' },
  description: 'Bevy and glam',
  hosts: [{ languages: ['rust'], names: once(buildNames), spelling: SPELLING }],
  marks: {
    imports: /\buse\s+(?:::)?(?:bevy|bevy_math|bevy_transform|glam)\b/,
    names: /\b(?:glam|bevy|bevy_math)::/,
    words: /\b(?:bevy|glam\b)/,
    printed: /\b(?:glam|bevy\w{0,20})::/,
    types: /^(?:glam|bevy\w*)::/,
    modules: /^(?:bevy|glam)(?:$|\.)/,
    project: [{ entry: 'Cargo.toml', content: /^\s*(?:\[[\w.-]*dependencies\.)?(?:bevy|bevy_math|glam)\s*[=.\]]/m }],
  },
  printed: {
    types: [
      [/^(?:[DIU]?Vec[234]A?|Dir[23])$/, 'vector'],
      [/^D?Quat$/, 'xyzw'],
    ],
    components: /\b(?:D?Vec[234]A?|D?Quat)\s+x: $/,
    columns: /^x_axis y_axis(?: z_axis(?: w_axis)?)?$/,
    quaternionOrder: 'xyzw',
    layout: 'columns',
  },
  debugged: {
    matrix: (type) => ({
      layout: 'columns',
      members: ['x_axis y_axis z_axis w_axis', 'x_axis y_axis z_axis', 'x_axis y_axis'],
      length: type === 'Mat3A' ? 3 : undefined,
    }),
    quaternion: 'lanes',
  },
  checkedAgainst: 'glam 0.32.1, compiled and run; Bevy’s own types against its source',
};

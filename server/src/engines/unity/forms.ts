import type { DebuggerForms, PrintedForms } from '../forms';

export const PRINTED: PrintedForms = {
  types: [
    [/^(?:float|half|double|int)[234]$/, 'vector'],
    [/^quaternion$/, 'suffixed xyzw'],
    [/^(?:float|double)[234]x[234]$/, 'flat rows'],
  ],
  keys: [
    [/m_LocalPosition\W*\w?\W*$/, 'position'],
    [/m_LocalScale\W*\w?\W*$/, 'scale'],
    [/m_LocalRotation/, 'quaternion'],
    [/m_LocalEulerAnglesHint/, 'angles'],
  ],
  columns: /^c0 c1(?: c2(?: c3)?)?$/,
  entries: [(row, column) => `m${row}${column}`, (row, column) => `e${row}${column}`],
  notations: ['tabbed rows'],
  quaternionOrder: 'xyzw',
  // All of a prefab override but its path and number.
  noise: /- target: \{[^{}]{0,200}\}|objectReference: \{[^{}]{0,200}\}|propertyPath:|(?<=\.[xyzw]\s{1,40})value(?=:)/g,
};

export const DEBUGGED: DebuggerForms = {
  objects: /^UnityEngine\.Transform$/,
  matrix: () => ({ layout: 'columns', members: ['c0 c1 c2 c3', 'c0 c1 c2', 'c0 c1'] }),
  quaternion: { member: 'value' },
};

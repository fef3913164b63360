import type { DebuggerForms, PrintedForms } from '../forms';

export const PRINTED: PrintedForms = {
  types: [
    [/^Transform(?:3D)?$/, 'flat basis and origin', 12],
    [/^Transform2D$/, 'flat axes', 6],
    [/^Basis$/, 'flat rows', 9],
    [/^Projection$/, 'flat columns', 16],
  ],
  keys: [[/\brotation_degrees\b[^.]*$/, 'degrees']],
  columns: /^X Y(?: Z)?(?: [OW])?$/,
  // Godot 3 prints a transform so.
  notations: ['dashed origin'],
  quaternionOrder: 'xyzw',
  layout: 'rows',
};

const GODOT_3_NAMES = new Map(Object.entries({ Quat: 'Quaternion', Transform: 'Transform3D' }));

export const DEBUGGED: DebuggerForms = {
  adapter: 'godot',
  typeName: (name) => GODOT_3_NAMES.get(name),
  matrix(type, isOwnAdapter) {
    // Godot stores rows. Its debugger shows them as x, y and z, which in code are the columns.
    if (type === 'Basis')
      return { layout: 'rows', members: [isOwnAdapter ? 'x y z' : 'row0 row1 row2'], array: 'rows' };
    const isAffine = type === 'Transform2D';
    if (isAffine && isOwnAdapter) return 'is a Transform2D, whose parts this debugger may mislabel';
    return { layout: 'columns', members: ['x y origin', 'x y z w'], array: 'columns', isAffine };
  },
};

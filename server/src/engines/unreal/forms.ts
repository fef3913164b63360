import type { DebuggerForms, PrintedForms } from '../forms';

export const PRINTED: PrintedForms = {
  keys: [
    [/RelativeLocation=\W*\w?\W*$/, 'position'],
    [/Scale3D\W*\w?\W*$/, 'scale'],
  ],
  components: /[XYZW]=$/,
  columns: /^XPlane YPlane ZPlane WPlane$/,
  notations: ['rotator', 'bracketed columns', 'barred triples'],
  quaternionOrder: 'xyzw',
  layout: 'columns',
};

/** Each template's names for doubles and for floats. */
const TYPE_NAMES = new Map(
  Object.entries({
    TVector: ['FVector', 'FVector3f'],
    TVector2: ['FVector2D', 'FVector2f'],
    TVector4: ['FVector4', 'FVector4f'],
    TRotator: ['FRotator', 'FRotator3f'],
    TQuat: ['FQuat', 'FQuat4f'],
    TMatrix: ['FMatrix', 'FMatrix44f'],
    TTransform: ['FTransform', 'FTransform3f'],
  }),
);

export const DEBUGGED: DebuggerForms = {
  typeName: (name, [element]) => TYPE_NAMES.get(name)?.[Number(element === 'float')],
  matrix: () => ({ layout: 'columns', members: ['xplane yplane zplane wplane'], array: 'm' }),
  // A transform keeps its three parts in bare registers.
  quaternion: 'lanes',
};

import { xyzForm, type EulerForm } from '../../conventions/euler-forms';
import { INTRINSIC_ORDERS } from '../../conventions/euler-orders';
import { asMatrix, asQuat } from '../../language/data-types';
import { cleanRows, toLiteral } from '../../language/display/literal';
import { dropNoise, noiseOf } from '../../language/display/numbers';
import type { MatrixValue, TransformValue, Value } from '../../language/value';
import { decompose, MATRIX_TOLERANCE } from '../../math/decompose';
import { resizeMatrix, type Matrix } from '../../math/matrix';
import { rotateVector, type Quat } from '../../math/quaternion';
import { rotationMatrix, type Transform } from '../../math/transform';
import { distance, length, mapComponents, tryNormalize } from '../../math/vector';
import { isNearlyUnit, type Meaning } from '../../source/pasted';
import { tidyNumber } from '../destination';
import { describeEulerForm } from '../reading/convention';
import { movesPlane } from './frames';
import { tidyAngles, tidyAxisAngle, tidyUnit } from './tidy';
import { spellDegrees, type Writer } from './writers';

export type FormKind = 'quaternion' | 'euler' | 'axisAngle' | 'look' | 'matrix' | 'trs' | 'plain' | 'other';

/** One way to write a value. */
export interface Form {
  readonly kind: FormKind;
  readonly title: string;
  readonly text: string;
  /** The convention of its numbers. */
  readonly remark?: string;
  /** It is numbers alone, or only a part of the value, so it cannot stand for it. */
  readonly isExtract?: boolean;
  readonly caution?: string;
}

type Draft = Omit<Form, 'text'> & { readonly text: string | undefined };

/** Every form of a value that the writer has. None for a value with NaN or infinity in it. */
export function formsOf(meaning: Pick<Meaning, 'value' | 'isPlanar'>, writer: Writer): Form[] {
  return draftsOf(meaning.value, writer, movesPlane(meaning)).filter(
    (draft): draft is Form => draft.text !== undefined,
  );
}

/** The form of the wanted kind, or else the nearest that stands for the whole value. */
export function formLike(
  meaning: Meaning,
  writer: Writer,
  wanted: FormKind = ownKindOf(meaning.value),
): Form | undefined {
  const forms = formsOf(meaning, writer).filter(({ isExtract }) => !isExtract);
  return forms.find(({ kind }) => kind === wanted) ?? forms.at(0);
}

export function ownKindOf({ kind }: Value): FormKind {
  return kind === 'euler' || kind === 'matrix'
    ? kind
    : kind === 'quat'
      ? 'quaternion'
      : kind === 'transform'
        ? 'trs'
        : 'plain';
}

function draftsOf(value: Value, writer: Writer, isPlanar: boolean): Draft[] {
  const { spelling, pen, notation } = writer;
  const quat = asQuat(value);
  const numbers = quat ?? asMatrix(value) ?? (value.kind === 'number' || value.kind === 'vector' ? value.value : []);
  if (![numbers].flat(2).every(Number.isFinite)) return [];
  if (quat) return rotationDrafts(quat, writer);
  if (value.kind === 'matrix' || value.kind === 'transform') return matrixDrafts(value, writer, isPlanar);

  const plain = (text: string | undefined): Draft[] => [{ kind: 'plain', title: 'Value', text }];
  const hasUnit = notation === 'expression' && 'angle' in value && value.angle === 'written';
  if (value.kind === 'number') {
    const isWhole = value.format !== undefined && !value.format.startsWith('f');
    return plain(hasUnit ? spellDegrees(value.value) : isWhole ? String(value.value) : pen.number(value.value));
  }
  if (value.kind !== 'vector') return plain(notation === 'expression' ? toLiteral(value, 9) : undefined);
  const components = dropNoise(value.value, noiseOf(value));
  return plain(hasUnit ? `(${components.map(spellDegrees).join(', ')})` : spelling.vector(components, pen));
}

function rotationDrafts(written: Quat, writer: Writer): Draft[] {
  const { spelling, pen, convention, notation } = writer;
  const unit = tryNormalize(written);
  const isRotation = unit !== undefined && isNearlyUnit(written);
  // Digits that are as good as float32 can hold are left as they were written.
  const quat = tidyUnit(isRotation && Math.abs(length(written) - 1) > 2e-7 ? unit : written);
  const [x, y, z, w] = quat.map(tidyNumber);
  const order = notation === 'code' ? convention.quaternionOrder : 'xyzw';
  const drafts: Draft[] = [
    {
      kind: 'quaternion',
      title: 'Quaternion',
      text: spelling.quaternion(quat, pen),
      remark: Array.from(order).join(', '),
    },
  ];
  const numbers: Draft[] = [
    {
      kind: 'other',
      title: 'Quaternion, w first',
      text: notation === 'expression' ? `quatWxyz(${[w, x, y, z].join(', ')})` : undefined,
    },
    { kind: 'other', title: 'Numbers x, y, z, w', text: [x, y, z, w].join(', '), isExtract: true },
    { kind: 'other', title: 'Numbers w, x, y, z', text: [w, x, y, z].join(', '), isExtract: true },
  ];
  if (!unit) return [...drafts, ...numbers];

  const { axis, radians } = tidyAxisAngle(unit);
  const [forward, up] = [convention.frame.forward, convention.frame.up].map((way) => tidyUnit(rotateVector(unit, way)));
  const [usual, ...otherOrders] = eulerDrafts(unit, writer);
  const turns: Draft[] = [
    usual,
    { kind: 'axisAngle', title: 'Axis and angle', text: spelling.axisAngle?.(axis, radians, pen) },
    { kind: 'matrix', title: 'Matrix', text: spellMatrix(rotationMatrix(unit).map(tidyUnit), writer) },
    { kind: 'look', title: 'Look rotation', text: spelling.lookRotation?.(forward, up, pen), remark: 'forward, up' },
    { kind: 'other', title: 'Forward direction', text: spelling.vector(forward, pen), isExtract: true },
  ];
  const caution = isRotation ? undefined : `Normalised first: its length is ${tidyNumber(length(written))}.`;
  const cautioned = (draft: Draft) => ({ ...draft, caution });
  return [...drafts, ...turns.map(cautioned), ...numbers, ...otherOrders.map(cautioned)];
}

/** The writer's own order first. An order that it has no code for is given as three numbers. */
function eulerDrafts(rotation: Quat, { spelling, pen, eulerForm: usual, notation }: Writer): Draft[] {
  const draft = (form: EulerForm, kind: FormKind, title: string): Draft => {
    // A form with signs or places of its own, as Unreal's is, has code for no other order.
    const hasCode = form === usual || usual.signs.every((sign) => sign > 0);
    const text = hasCode ? spelling.euler?.(tidyAngles(rotation, form), form.order, pen) : undefined;
    const shown: EulerForm = text === undefined || notation === 'expression' ? { ...form, unit: 'degrees' } : form;
    // Code may take its angles in another order, which its own names give.
    if (text !== undefined) return { kind, title, text, remark: describeEulerForm(shown) };
    const remark = `${form.labels.join(', ')}; ${describeEulerForm(shown)}`;
    return { kind, title, text: tidyAngles(rotation, shown).map(tidyNumber).join(', '), remark, isExtract: true };
  };
  const others = INTRINSIC_ORDERS.filter((order) => order !== usual.order);
  return [
    draft(usual, 'euler', 'Euler angles'),
    ...others.map((order) => draft(xyzForm(order, usual.unit), 'other', `Euler angles, ${order}`)),
  ];
}

/** An engine with no 3×3 type holds a rotation in a 4×4. */
function spellMatrix(matrix: Matrix, { spelling, pen }: Writer): string | undefined {
  const isLinear = matrix.length === 3 && matrix[0].length === 3;
  return spelling.matrix(matrix, pen) ?? (isLinear ? spelling.matrix(resizeMatrix(matrix, 4), pen) : undefined);
}

function matrixDrafts(value: MatrixValue | TransformValue, writer: Writer, isPlanar: boolean): Draft[] {
  const { spelling, pen } = writer;
  const rows = cleanRows(value);
  const matrix: Draft = {
    kind: 'matrix',
    title: 'Matrix',
    text: isPlanar
      ? ((writer.notation === 'code' ? spelling.matrix(rows.slice(0, 2), pen) : undefined) ??
        spelling.matrix(rows, pen))
      : spellMatrix(rows, writer),
  };
  const parts = isPlanar ? undefined : partsOf(value);
  if (!parts) return [matrix];

  const tidy: Transform = {
    translation: dropNoise(parts.translation, noiseOf(value)),
    rotation: tidyUnit(parts.rotation),
    // Entries that were written with six digits leave as much in the lengths of the axes.
    scale: value.kind === 'transform' ? parts.scale : mapComponents(parts.scale, roundScale),
  };
  const isTurn = length(parts.translation) === 0 && distance(parts.scale, [1, 1, 1]) < MATRIX_TOLERANCE * 10;
  const turns = rotationDrafts(parts.rotation, writer).filter(({ kind }) => kind !== 'matrix');
  const extracts = turns
    .filter(({ kind }) => kind === 'quaternion' || kind === 'euler')
    .map((draft) => ({ ...draft, title: `${draft.title} of its rotation`, isExtract: true }));
  return [
    matrix,
    { kind: 'trs', title: 'Translation, rotation and scale', text: spelling.transform?.(tidy, pen) },
    ...(isTurn ? turns : extracts),
  ];
}

function roundScale(factor: number): number {
  const short = Number(factor.toPrecision(4));
  return Math.abs(short - factor) < Math.abs(factor) * 2e-6 ? short : factor;
}

/** Undefined where translation, rotation and scale would not rebuild it. */
export function partsOf(value: MatrixValue | TransformValue): Transform | undefined {
  if (value.kind === 'transform') return value.value;
  const size = value.value.length;
  const parts = size >= 3 && value.value[0].length === size ? decompose(value.value) : undefined;
  return parts?.sheared ? undefined : parts;
}

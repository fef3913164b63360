import { fromWrittenAngles } from '../../conventions/euler-forms';
import { asMatrix } from '../../language/data-types';
import { display } from '../../language/display';
import { isSameThing } from '../../language/same-thing';
import { valueOf } from '../../language/trace';
import { typeName } from '../../language/type-names';
import type { Value } from '../../language/value';
import type { Conversion } from '../../protocol/convert';
import { enclose, Linker } from '../destination';
import { describeBasis } from '../reading/basis';
import type { Form } from './forms';
import { place, type Placement } from './placement';
import type { Subject } from './subject';
import type { Writer } from './writers';

/** One conversion of one subject. Those of several cursors are matched by group and title. */
export interface Option extends Pick<Conversion, 'group' | 'title' | 'remark' | 'action'> {
  readonly subject: Subject;
  readonly placement: Placement;
  /** It is code of the document's own engine, whose names the document must reach. */
  readonly isOwnCode: boolean;
  readonly cautions: readonly string[];
}

export interface Draft {
  readonly group: string;
  readonly form: Form;
  /** What the form is written in. Left out for a number, whose text the caller has fitted to the destination. */
  readonly writer?: Writer;
  /** What the form stands for. */
  readonly value?: Value;
  /** Why the caller's text must not replace the subject. */
  readonly obstacle?: string;
}

/** Decides whether a form can take the subject's place, and what the user must know first. */
export function toOption(subject: Subject, draft: Draft): Option | undefined {
  const { destination, known } = subject;
  const { group, form, writer, value } = draft;
  const readBack = form.isExtract ? undefined : valueOf(writer?.evaluate?.(form.text));
  // A switch of the file, such as a macro, can change what the usual spelling means.
  if (readBack && value && !form.caution && !isSameThing(readBack, value)) return undefined;

  const isOwnCode = !writer || (writer.frame === subject.writer?.frame && writer.notation === subject.writer.notation);
  const belongs = subject.writer ? isOwnCode && !form.isExtract : !form.isExtract || destination.hazard === undefined;
  const standsFor = value ?? readBack;
  const needsType = belongs && writer !== undefined && standsFor !== undefined;
  const fitted = needsType ? place(form, standsFor, writer, destination) : undefined;
  const misfit = needsType && !fitted ? misfitOf(subject, form, readBack) : changeOfShape(subject, draft);
  const obstacle = belongs ? (destination.hazard ?? draft.obstacle ?? misfit) : undefined;
  const placement = fitted ?? { destination: { ...destination, prefix: undefined }, code: form.text };
  const basis = known && describeBasis(known);
  const assumption = basis === 'live' ? 'It holds only in the paused frame.' : basis && `It holds only ${basis}.`;
  const cautions = [
    assumption,
    form.caution,
    destination.caution,
    placement.destination.caution,
    changeOfAngles(subject, form, placement),
    obstacle,
  ];
  return {
    subject,
    group,
    title: form.title,
    remark: form.remark,
    placement,
    isOwnCode,
    action: belongs && obstacle === undefined ? 'replace' : 'copy',
    cautions: cautions.filter((caution) => caution !== undefined),
  };
}

/** One option of each cursor as one edit of the document, with the imports that they need between them. */
export function toConversion(options: readonly Option[]): Conversion {
  const [{ group, title, remark, subject }] = options;
  const linker = subject.analysis && new Linker(subject.analysis);
  const pieces = options.map(({ placement: { code, destination }, isOwnCode }) => {
    const { span, prefix = '', language } = destination;
    const { text, hiddenName } = (isOwnCode && language && linker?.link(code, span.start)) || { text: code };
    return { preview: prefix + text, edit: { ...span, text: prefix + enclose(text, destination) }, hiddenName };
  });
  const hidden = pieces.flatMap(({ hiddenName }) => (hiddenName ? `This code has its own ${hiddenName}.` : []));
  const cautions = [...new Set([...options.flatMap((option) => option.cautions), ...hidden])];
  const imports = linker?.imports.map(({ span, text }) => ({ ...span, text })) ?? [];
  return {
    group,
    title,
    remark,
    preview: pieces[0].preview,
    text: pieces.map(({ preview }) => preview).join('\n'),
    edits: [...imports, ...pieces.map(({ edit }) => edit)].sort((a, b) => a.start - b.start),
    action: hidden.length === 0 && options.every(({ action }) => action === 'replace') ? 'replace' : 'copy',
    caution: cautions.length > 0 ? cautions.join(' ') : undefined,
  };
}

function misfitOf({ destination: { types, foreignType, isConstant } }: Subject, form: Form, readBack?: Value): string {
  const wanted = foreignType ?? types?.at(0)?.name;
  const written = readBack ? typeName(readBack) : 'another type';
  if (isConstant && (wanted === undefined || wanted === written)) return 'This form is no constant expression.';
  return written === wanted
    ? `This ${form.title.toLowerCase()} has another size than the code's.`
    : `Replacing would put ${written} where the code has ${wanted ?? 'another'}.`;
}

/** The expression language has no types to go by, but an operator takes a matrix otherwise than a rotation. */
function changeOfShape({ destination, value: old }: Subject, { form, value }: Draft): string | undefined {
  const changesShape = (form.kind === 'matrix' || form.kind === 'trs') !== (asMatrix(old) !== undefined);
  const isAtRisk = destination.isNested && !destination.types && !destination.language;
  return isAtRisk && value && changesShape ? 'The expression around it may not take this form.' : undefined;
}

/** Radians. Converting to a quaternion and back moves an angle by far less. */
const SAME_ANGLES_WITHIN = 1e-3;

/** Angles that are a rate or an offset are lost on the way through a rotation: 270 comes back as −90. */
function changeOfAngles({ value: old, trace }: Subject, form: Form, { value }: Placement): string | undefined {
  if (!trace || form.kind === 'euler' || old.kind !== 'euler' || value?.kind !== 'euler') return undefined;
  const isNear = (a: number, b: number) => Math.abs(a - b) < SAME_ANGLES_WITHIN;
  const [before, after] = [old, value].map((angles) => fromWrittenAngles(angles.value, angles.form));
  const isHalfTurn = (angle: number) => isNear(Math.abs(angle), Math.PI);
  const isSame = before.every((angle, axis) => isNear(angle, after[axis]) || [angle, after[axis]].every(isHalfTurn));
  return isSame ? undefined : `It is the same rotation, but its angles become ${display(value)}.`;
}

import type { Analysis } from '../../analysis/analysis';
import { tryCall } from '../../language/call';
import { mergeByName, NONE, type Assumption, type Known } from '../../language/fact';
import type { HostType } from '../../language/host-type';
import { Refusal } from '../../language/problem';
import type { Trace } from '../../language/trace';
import type { Value } from '../../language/value';
import { lookUp, spellingOf } from './file-spelling';

/** A call that overwrites its receiver, as `mesh.rotation.set(0, 1, 0)` does. */
export interface Setter {
  readonly receiver: Trace;
  readonly type: HostType;
  /** What the receiver holds afterwards, where the arguments are known. The receiver itself need not be. */
  readonly known?: Known;
}

export function setterOf(analysis: Analysis, trace: Trace): Setter | undefined {
  const { language } = analysis;
  const { form, label = '', operands, fact, span } = trace;
  const spelling = language === 'gmath' || analysis.entries.at(span.start) ? undefined : spellingOf(analysis, language);
  const receiver = operands.at(0);
  if (form !== 'call' || !spelling?.setters?.names.test(label) || receiver?.span.start !== span.start) return undefined;
  const slot = receiver.form === 'member' ? lookUp(spelling.members, receiver.label ?? '') : undefined;
  const type = receiver.type ?? (slot && analysis.vocabularyAt(span.start).findType(slot.types));
  const method = type?.method(label);
  if (!type || !method) return undefined;
  if (fact.status === 'known') return { receiver, type, known: fact };

  const args = operands.slice(1).map((operand) => operand.fact);
  if (!args.every((arg) => arg.status === 'known')) return { receiver, type };
  const resultOn = (start: Value) => {
    try {
      return tryCall(method, [start, ...args.map(({ value }) => value)], analysis.evaluationAt(span.start))?.value;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };
  // The call gives one result on two different receivers only if it keeps nothing of the old value.
  const [value, again] = [0, 1].map((variant) => resultOn(type.example(variant)));
  const isWhole = value && again && 'value' in value && 'value' in again && equalData(value.value, again.value);
  const assumptions = args.reduce<readonly Assumption[]>((all, arg) => mergeByName(all, arg.assumptions), NONE);
  return { receiver, type, known: isWhole ? { status: 'known', value, assumptions } : undefined };
}

const equalData = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

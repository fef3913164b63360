import type { Vocabulary } from '../../engines';
import type { Evaluation } from '../../language/evaluation';
import { NONE } from '../../language/fact';
import { iterated } from '../languages/collections';
import type { LibraryFunction, Runtime } from '../languages/library';
import type { HostRules } from '../languages/rules';
import { summaryOf, type Use, usesIn } from '../program/uses';
import type { AbstractValue } from '../values/abstract-value';
import { withProvenance } from '../values/derive';
import { addressOf, type Evaluated, evaluated } from '../values/evaluated';
import type { Memory } from '../values/memory';
import { isAssumed } from '../values/provenance';
import type { Type } from '../values/types';
import { write } from './assignments';
import { allocateIfShared, convert, decay } from './convert';
import { readElement } from './elements';
import { callEngine } from './engine-calls';
import { pointerTo } from './expressions';
import type { Frame } from './frame';
import { rangeOf } from './loops';
import { dereference } from './members';
import { callOpaque } from './opaque-code';
import { type Operand, operandsOf } from './operand';
import { operate } from './operators';
import { callUserFunction } from './user-calls';

/** What the context of an expression does with its value: stores it in a place of some type, loops over it, or nothing. */
export type Usage = Type | 'iterated' | 'discarded' | undefined;

/** The interpreter as a language's library sees it, for one call with these arguments. */
class LibraryRuntime implements Runtime {
  readonly rules: HostRules;
  readonly memory: Memory;
  readonly evaluation: Evaluation;
  readonly vocabulary: Vocabulary;

  constructor(
    private readonly frame: Frame,
    private readonly args: readonly Operand[] = NONE,
    private readonly usage?: Usage,
  ) {
    this.rules = frame.rules;
    this.memory = frame.run.memory;
    this.evaluation = frame.run.evaluation;
    this.vocabulary = frame.resolver.vocabulary;
  }

  get expectedType(): Type | undefined {
    return typeof this.usage === 'string' ? undefined : this.usage;
  }

  get isModule(): boolean {
    return this.frame.resolver.container.outline.file.isModule === true;
  }

  dereference(operand: Evaluated): Evaluated {
    return dereference(this.frame, operand);
  }

  element(owner: Evaluated, index: AbstractValue): Evaluated {
    return readElement(this.frame, owner, [index]);
  }

  pointerTo(target: Evaluated): Evaluated {
    return evaluated(pointerTo(this.frame, target));
  }

  write(target: Evaluated, value: AbstractValue): void {
    write(this.frame, target, value);
  }

  convert(operand: Evaluated, type: Type | undefined, isCast?: boolean): AbstractValue {
    return convert(this.frame, decay(this.frame, operand), type, isCast);
  }

  allocate(value: AbstractValue): AbstractValue {
    return allocateIfShared(this.frame, value);
  }

  range(bounds: readonly AbstractValue[]): AbstractValue {
    return rangeOf(this.frame, bounds, false);
  }

  operate(symbol: string, operands: readonly AbstractValue[]): AbstractValue {
    return operate(this.frame, symbol, operandsOf(this.frame, operands)).value;
  }

  call(callee: AbstractValue, values: readonly AbstractValue[]): AbstractValue {
    const args = operandsOf(this.frame, values);
    const result = isAssumed(callee) ? undefined : callValue(this.frame, callee, args);
    return withProvenance((result ?? this.callOpaque([evaluated(callee), ...args])).value, callee.provenance);
  }

  callOpaque(args: readonly Evaluated[], receiver?: Evaluated): Evaluated {
    return callOpaque(this.frame, args, receiver);
  }

  isOnlyIterated(readers: RegExp): boolean {
    const { declaration, rules } = this.frame;
    if (this.usage !== 'iterated' || !declaration) return false;
    const onlyReads = ({ action, steps, callee = '' }: Use) =>
      action === 'read' ||
      action === 'bind' ||
      (action === 'assign' && steps.length === 0) ||
      (action === 'share' && steps.length > 0) ||
      (action === 'argument' && readers.test(callee));
    return this.args.every((argument) => {
      const { node } = argument;
      return node.kind === 'name'
        ? usesIn(summaryOf(declaration, rules), node.name).every(onlyReads)
        : !addressOf(argument);
    });
  }
}

function callValue(frame: Frame, callee: AbstractValue, args: readonly Operand[]): Evaluated | undefined {
  if (callee.kind === 'known' && callee.concrete.kind === 'function')
    return callEngine(frame, callee.concrete.value, args);
  if (callee.kind !== 'code' || callee.entity.kind !== 'functions') return undefined;
  const { closure, signature } = callee;
  return callUserFunction(frame, { functions: callee.entity.functions, args, closure, signature });
}

/** Calls the entry of one of the library's tables, if there is one. */
export function callLibrary(frame: Frame, entry: LibraryFunction | undefined, args: readonly Operand[], usage?: Usage) {
  return entry?.(new LibraryRuntime(frame, args, usage), args);
}

/** The list that a loop, a spread or a pattern runs over, or else the content of the value. */
export const itemsToIterate = (frame: Frame, value: AbstractValue): AbstractValue =>
  iterated(new LibraryRuntime(frame), value);

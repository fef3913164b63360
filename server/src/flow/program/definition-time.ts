import {
  bindsName,
  type Container,
  type Entry,
  type FunctionEntry,
  hasModifier,
  isScript,
  type VariableEntry,
} from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import type { AbstractValue } from '../values/abstract-value';
import { holdsReferences, mayChange, rebinds } from './changes';
import type { Program } from './program';
import { summaryOf, type Use, usesIn } from './uses';

/**
 * A place where a script runs code while it defines something: Python's class bodies and defaults, and JavaScript's static
 * fields. Unlike a function's body, such code runs before the rest of the top level.
 */
export interface Defining {
  readonly container: Container;
  readonly offset: number;
}

export function definingInBody(container: Container, offset: number): Defining | undefined {
  return isPythonClass(container) ? { container, offset } : undefined;
}

export function definingVariable(entry: VariableEntry): Defining | undefined {
  const { container, name } = entry;
  const isStatic = rulesOf(container.outline).isScript && container.kind === 'class' && hasModifier(entry, 'static');
  return isStatic || isPythonClass(container) ? { container, offset: name.span.start } : undefined;
}

/** For the defaults of a Python function. One inside another function is defined whenever that runs. */
export function definingFunction({ container, declaration, name }: FunctionEntry): Defining | undefined {
  const isOwn = (entry: Entry) => entry.kind === 'function' && entry.declaration === declaration;
  return container.entries.get(name.name)?.some(isOwn) ? { container, offset: declaration.span.start } : undefined;
}

/** A function that is called meanwhile runs as early, but does not see into the class. */
export function definingCallee({ container, offset }: Defining): Defining {
  return { container: container.outline.root, offset };
}

/** Whether Python's class body has bound the name so far. It then hides the module's, which it does not in a method. */
export function isBoundInBody({ container, offset }: Defining, name: string): boolean {
  const isAbove = (entry: Entry) => {
    if (entry.kind === 'broken' || (entry.kind === 'variable' && !bindsName(entry))) return false;
    const declared = entry.kind === 'container' ? entry.container.declaration : entry;
    return declared !== undefined && declared.name.span.start < offset;
  };
  return isPythonClass(container) && (container.entries.get(name)?.some(isAbove) ?? false);
}

/** Whether the top level goes on to change one of its variables, so that what it leaves there is not what is read here. */
export function isChangedLater(
  defining: Defining,
  entry: VariableEntry,
  held: AbstractValue,
  program: Program,
): boolean {
  const { outline } = defining.container;
  const { name } = entry.name;
  const changes = (use: Use) =>
    use.reach === 'free' &&
    !use.isInFunction &&
    (rebinds(use, outline) || (holdsReferences(held) && mayChange(use, held, program, outline)));
  // One of them is the variable's first binding.
  if (entry.container !== outline.root || program.usesOf(name, outline).filter(changes).length < 2) return false;
  return outline.items
    .slice(outline.itemPositionAt(defining.offset))
    .filter(({ statement, container }) => statement.kind !== 'function' && isScript(container))
    .some(({ statement }) => usesIn(summaryOf(statement, rulesOf(outline)), name).some(changes));
}

const isPythonClass = ({ kind, outline }: Container) => kind === 'class' && rulesOf(outline).family === 'python';

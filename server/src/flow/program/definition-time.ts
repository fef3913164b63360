import {
  bindsName,
  type Entry,
  type FunctionEntry,
  hasModifier,
  type VariableEntry,
} from '../../source/host/symbols/entries';
import { type Container, isScript } from '../../source/host/symbols/outline';
import { rulesOf } from '../languages';
import type { AbstractValue } from '../values/abstract-value';
import { holdsReferences } from '../values/queries';
import { mayChange, rebinds } from './changes';
import type { Program } from './program';
import { summaryOf, type Use, usesIn } from './uses';

/**
 * A place where a script runs code while it defines something: Python's class bodies and defaults, and JavaScript's static
 * fields. Unlike a function's body, such code runs before the rest of the top level.
 */
export interface DefinitionTime {
  readonly container: Container;
  readonly offset: number;
}

export function definitionTimeIn(container: Container, offset: number): DefinitionTime | undefined {
  return runsAsCode(container) ? { container, offset } : undefined;
}

export function definitionTimeOfVariable(entry: VariableEntry): DefinitionTime | undefined {
  const { container, name } = entry;
  const isStatic = rulesOf(container.outline).isScript && container.kind === 'class' && hasModifier(entry, 'static');
  return isStatic || runsAsCode(container) ? { container, offset: name.span.start } : undefined;
}

/** For the defaults of a Python function. One inside another function is defined whenever that runs. */
export function definitionTimeOfDefaults({ container, declaration, name }: FunctionEntry): DefinitionTime | undefined {
  const isOwn = (entry: Entry) => entry.kind === 'function' && entry.declaration === declaration;
  return container.entries.get(name.name)?.some(isOwn) ? { container, offset: declaration.span.start } : undefined;
}

/** For a function that such code calls: it runs just as early, but cannot see the names in the class's body. */
export function definitionTimeOfCallee({ container, offset }: DefinitionTime): DefinitionTime {
  return { container: container.outline.root, offset };
}

/** Whether Python's class body has bound the name so far. It then hides the module's, which it does not in a method. */
export function isBoundInBody({ container, offset }: DefinitionTime, name: string): boolean {
  const isAbove = (entry: Entry) => {
    if (entry.kind === 'broken' || (entry.kind === 'variable' && !bindsName(entry))) return false;
    const declared = entry.kind === 'container' ? entry.container.declaration : entry;
    return declared !== undefined && declared.name.span.start < offset;
  };
  return runsAsCode(container) && (container.entries.get(name)?.some(isAbove) ?? false);
}

/** Whether the top level changes the variable further down, so that its final value is not the one that is read here. */
export function isChangedLater(
  definitionTime: DefinitionTime,
  entry: VariableEntry,
  value: AbstractValue,
  program: Program,
): boolean {
  const { outline } = definitionTime.container;
  const { name } = entry.name;
  const changes = (use: Use) =>
    use.reach === 'free' &&
    !use.isInFunction &&
    (rebinds(use, rulesOf(outline)) || (holdsReferences(value) && mayChange(use, value, program, outline)));
  // One of them is the variable's first binding.
  if (entry.container !== outline.root || program.usesOf(name, outline).filter(changes).length < 2) return false;
  return outline.items
    .slice(outline.itemPositionAt(definitionTime.offset))
    .filter(({ statement, container }) => statement.kind !== 'function' && isScript(container))
    .some(({ statement }) => usesIn(summaryOf(statement, rulesOf(outline)), name).some(changes));
}

const runsAsCode = ({ kind, outline }: Container) => kind === 'class' && rulesOf(outline).fieldInitialisers === 'once';

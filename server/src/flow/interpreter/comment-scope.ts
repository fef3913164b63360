import { exact, type Fact } from '../../language/fact';
import { functionValue } from '../../language/value';
import type { Container } from '../../source/host/symbols/outline';
import type { CodeName, CodeScope } from '../host-code';
import { type AbstractValue, hostTypeOf, typeOfHeld } from '../values/abstract-value';
import { factOf } from '../values/facts';
import { orElse, TOO_LONG } from '../values/limits';
import { type Closure, LocalScope } from '../values/scope';
import { callableOf } from './comment-calls';
import { evaluate } from './expressions';
import { type Evaluated, type Frame, muted } from './frame';
import { identifyAs } from './inputs';
import { readMember, readOwnName } from './members';
import { definitionOf } from './traces';

/** The code's names as they stood at one moment of a run. */
export function codeScopeOf(state: Closure, offset: number): CodeScope {
  const found = new Map<string, CodeName | undefined>();
  return {
    find(key) {
      if (!found.has(key))
        found.set(
          key,
          atMoment(state, (frame) => findName(frame, key, offset)),
        );
      return found.get(key);
    },
    names: () => [...new Set([...state.view.scope.names(state.view.count), ...namesAround(state.frame.container)])],
  };
}

const IN_DOUBT: Fact = { status: 'unknown', inputs: [], reason: 'The code around this is not followed.' };

export function withoutValuesFor(names: readonly string[], scope: CodeScope): CodeScope {
  return {
    find(key) {
      const name = scope.find(key);
      return name && names.includes(key.split(/[.[(]/)[0]) ? { fact: IN_DOUBT } : name;
    },
    names: () => scope.names(),
  };
}

/** Asks a question of an earlier state. Whatever answering it writes is undone. */
function atMoment({ frame, view, time }: Closure, ask: (frame: Frame) => CodeName | undefined): CodeName | undefined {
  const aside = { ...muted(frame), cursor: undefined, scope: new LocalScope(view), returns: [], targets: [] };
  return orElse({ fact: TOO_LONG }, () => frame.run.revisit(time, () => ask(aside)));
}

function findName(frame: Frame, key: string, offset: number): CodeName | undefined {
  const { memory, supplies } = frame.run;
  const unseen: Evaluated = { held: { kind: 'unknown', inputs: [] }, isUnseen: true };
  const own = /^[^[(]+$/.test(key) ? readDotted(frame, key, offset) : undefined;
  const isOpen = !own || memory.contentOf(own.held).kind === 'unknown';
  const supplied = isOpen ? supplies.read(frame, key, own ?? unseen) : undefined;
  const base = own ?? supplied ?? (frame.vocabulary.input(key) && unseen);
  if (!base) return undefined;
  const { held, declaration } = isOpen ? identifyAs(frame, key, base, supplied) : base;
  if (held.kind === 'code' && held.entity.kind === 'functions' && (held.closure?.view.scope.isEmpty ?? true)) {
    return { fact: exact(functionValue(callableOf(frame, key, held.entity.functions))), declaration };
  }
  // The user may add to the engine's namespace, whose other names are still the engine's.
  if (held.kind === 'code' && held.entity.kind === 'containers' && held.entity.containers[0].kind === 'namespace')
    return undefined;
  const { unread } = frame.run.program.main.file;
  if (unread && held.kind === 'unknown') return { fact: { status: 'unknown', inputs: [], reason: unread.reason } };
  const definition = definitionOf(held, memory, memory.store.now);
  return { fact: factOf(held, memory), declaration: own?.declaration, definition: () => definition };
}

/** Nothing where the path is not the code's, or goes on into a math value, whose members the comment's own rules give. */
function readDotted(frame: Frame, key: string, offset: number): Evaluated | undefined {
  const [head, ...members] = key.split('.');
  let reading = readHead(frame, head, offset);
  let path = head;
  for (const member of members) {
    if (!reading) return undefined;
    const owner = identifyAs(frame, path, reading, frame.run.supplies.read(frame, path, reading));
    const content = frame.run.memory.contentOf(owner.held);
    if (content.kind === 'known' || content.kind === 'list') return undefined;
    const host = hostTypeOf(content);
    if (host && !host.property(member)) return undefined;
    reading = readMember(frame, owner, member);
    if (content.kind === 'code' && isForeign(reading.held)) return undefined;
    path = `${path}.${member}`;
  }
  return reading;
}

function readHead(frame: Frame, name: string, offset: number): Evaluated | undefined {
  const macro = frame.container.outline.file.macroAt(name, offset);
  if (macro) return { held: evaluate(frame, macro).held };
  const own = readOwnName(frame, name);
  if (own) return isForeign(own.held) && !own.place ? undefined : own;
  // A key has no `this.`, so a bare name may be a field where the code would need one.
  const field = frame.self && readMember(frame, frame.self, name);
  return field && (field.place ?? (field.held.kind === 'code' || typeOfHeld(field.held))) ? field : undefined;
}

const isForeign = (held: AbstractValue) =>
  (held.kind === 'known' || held.kind === 'unknown') && held.path !== undefined;

function namesAround(container: Container | undefined): string[] {
  return container ? [...container.entries.keys(), ...namesAround(container.parent)] : [];
}

import { exact, type Fact, NONE } from '../../language/fact';
import { functionValue } from '../../language/value';
import { isNamespace } from '../../source/host/symbols/entries';
import type { Container } from '../../source/host/symbols/outline';
import type { CodeName, CodeScope } from '../host-code';
import type { AbstractValue } from '../values/abstract-value';
import { addressOf, declarationOf, type Evaluated, evaluated, OPAQUE_UNKNOWN } from '../values/evaluated';
import { factOf } from '../values/facts';
import { orElse, TOO_LONG } from '../values/limits';
import { memoize } from '../values/memo';
import { hostTypeOf, pathOf, typeOfValue } from '../values/queries';
import { LocalScope } from '../values/scope';
import { callableOf } from './comment-calls';
import { evaluate } from './expressions';
import { type Frame, frameWith, unrecorded } from './frame';
import { resolveInputAs } from './inputs';
import { readMember, readOwnName } from './members';
import type { Moment } from './recorder';

/** The code's names as a math comment sees them at one moment of a run. */
export function codeScopeOf(moment: Moment, offset: number): CodeScope {
  const { frame, scope, count, time } = moment;
  const find = (key: string) => {
    const aside = frameWith(unrecorded(frame), {
      cursor: undefined,
      scope: new LocalScope(moment),
      returns: [],
      targets: NONE,
    });
    return orElse({ fact: TOO_LONG }, () => frame.run.revisit(time, () => findName(aside, key, offset)));
  };
  return {
    find: memoize(find),
    names: () => [...new Set([...scope.names(count), ...namesAround(frame.resolver.container)])],
  };
}

const NOT_FOLLOWED: Fact = { status: 'unknown', inputs: [], reason: 'The code around this is not followed.' };

export function withoutValuesFor(names: readonly string[], scope: CodeScope): CodeScope {
  return {
    find(key) {
      const name = scope.find(key);
      return name && names.includes(key.split(/[.[(]/)[0]) ? { fact: NOT_FOLLOWED } : name;
    },
    names: () => scope.names(),
  };
}

function findName(frame: Frame, key: string, offset: number): CodeName | undefined {
  const { memory, supplied, program } = frame.run;
  const own = /^[^[(]+$/.test(key) ? readDotted(frame, key, offset) : undefined;
  const found =
    own ?? supplied.read(frame, key, OPAQUE_UNKNOWN) ?? (frame.resolver.vocabulary.input(key) && OPAQUE_UNKNOWN);
  if (!found) return undefined;
  const result = own && memory.contentOf(own.value).kind !== 'unknown' ? own : resolveInputAs(frame, key, found);
  const { value } = result;
  const declaration = own && declarationOf(own);
  if (value.kind === 'code' && value.entity.kind === 'functions' && (value.closure?.scope.isEmpty ?? true)) {
    return { fact: exact(functionValue(callableOf(frame, key, value.entity.functions))), declaration };
  }
  // The user may add to the engine's namespace, whose other names are still the engine's.
  if (value.kind === 'code' && isNamespace(value.entity)) return undefined;
  const { unread } = program.main.file;
  if (unread && value.kind === 'unknown') return { fact: { status: 'unknown', inputs: [], reason: unread.reason } };
  const { definition } = memory.contentOf(value);
  return { fact: factOf(value, memory), declaration, definition: () => definition };
}

/** Undefined if the path is not the code's, or goes on into a math value, whose members the comment's own rules give. */
function readDotted(frame: Frame, key: string, offset: number): Evaluated | undefined {
  const [head, ...members] = key.split('.');
  let result = readHead(frame, head, offset);
  let path = head;
  for (const member of members) {
    if (!result) return undefined;
    const owner = resolveInputAs(frame, path, result);
    const content = frame.run.memory.contentOf(owner.value);
    const host = hostTypeOf(content);
    if (content.kind === 'known' || content.kind === 'list' || (host && !host.property(member))) return undefined;
    result = readMember(frame, owner, member);
    if (content.kind === 'code' && isForeign(result.value)) return undefined;
    path = `${path}.${member}`;
  }
  return result;
}

function readHead(frame: Frame, name: string, offset: number): Evaluated | undefined {
  const macro = frame.resolver.container.outline.file.macroAt(name, offset);
  if (macro) return evaluated(evaluate(frame, macro).value);
  const own = readOwnName(frame, name);
  if (own) return isForeign(own.value) && !addressOf(own) ? undefined : own;
  // A key has no `this.`, so a bare name may be a field where the code would need one.
  const field = frame.self && readMember(frame, frame.self, name);
  return field && (addressOf(field) ?? (field.value.kind === 'code' || typeOfValue(field.value))) ? field : undefined;
}

const isForeign = (value: AbstractValue) => value.kind !== 'code' && pathOf(value) !== undefined;

function namesAround(container: Container | undefined): string[] {
  return container ? [...container.entries.keys(), ...namesAround(container.parent)] : [];
}

import { CONVENTIONS, type EngineId } from '../conventions/engines';
import type { HostLanguage } from '../conventions/languages';
import type { HostType } from '../language/host-type';
import { functionValue, type Value } from '../language/value';
import { LIBRARY_CONSTANTS, LIBRARY_FUNCTIONS } from '../library';
import { engineOf, hostOf } from './list';
import { once, type Names } from './toolkit/names';
import type { Namespace } from './toolkit/namespace';
import type { FileContext, Import, Vocabulary } from './vocabulary';

const NO_MACROS: ReadonlySet<string> = new Set();
const ANGLE_UNITS = ['radians', 'degrees'] as const;

/**
 * The names that a file can use: those of the engine, and those of its language's standard library.
 * Without `imports` it serves math comments and sheets: every name is found, qualified or not, except that an
 * unqualified name which would need an import never hides the library's. No table is built before the first question.
 */
export function combineVocabulary(
  id: EngineId,
  host: HostLanguage | undefined,
  standard: () => Names | undefined,
  file: FileContext,
): Vocabulary {
  const engine = engineOf(id);
  const { imports, macros = NO_MACROS } = file;
  const sources = once(() => {
    const ofLanguage = standard();
    const own = hostOf(id, host)?.names?.(macros);
    // Code cannot call an engine made for another language, but a comment can.
    const ordered = own ? [own, ofLanguage] : [ofLanguage, !imports && hostOf(id)?.names?.(macros)];
    return [...new Set(ordered)].filter((names) => typeof names === 'object');
  });
  const scope = once(() => new OpenNamespaces(sources(), imports));
  const first = <T>(ask: (names: Names) => T | undefined) => sources().map(ask).find(Boolean);
  return {
    convention: engine?.conventionUnder ? { ...CONVENTIONS[id], ...engine.conventionUnder(macros) } : CONVENTIONS[id],
    find: (path) => scope().value(path),
    findType: (path) => scope().type(path),
    numberMethod: (name) => first((names) => names.numberMethods.get(name)),
    numberProperty: (name) => first((names) => names.numberProperty(name)),
    namesUnder: (path) => scope().namesUnder(path),
    input: (key) => first((names) => names.input(key)),
    likelyOwners: (member) => first((names) => names.owners.get(member)) ?? [],
    likelyAngleUnit: (key) => first((names) => ANGLE_UNITS.find((unit) => names.angleMembers[unit]?.test(key))),
  };
}

/** The namespaces that are open in one file, and the names that its imports have bound. */
class OpenNamespaces {
  /** By local name, the full path that it stands for. */
  private readonly aliases = new Map<string, string>();
  private readonly open: readonly Namespace[];
  private readonly customary: readonly Namespace[];
  private readonly values = new Map<string, Value | undefined>();
  private readonly types = new Map<string, HostType | undefined>();

  constructor(
    private readonly sources: readonly Names[],
    imports: readonly Import[] | undefined,
  ) {
    const under = (paths: (names: Names) => readonly string[]) =>
      sources.flatMap((names) => paths(names).flatMap((path) => names.find(path) ?? []));
    const yields = (names: Names) => !imports && names.yieldsToLibrary;
    const usual = under((names) => (yields(names) ? [] : ['', ...names.opened]));
    let imported: Namespace[] = [];
    for (const { source, names } of imports ?? []) {
      // `using static Mathf` and `use Vec3::*` start from what is open already.
      if (!names) imported = [...imported, ...findIn([...imported, ...usual], source)];
      for (const { local, imported: name } of names ?? []) {
        this.aliases.set(local, name === undefined || name === 'default' ? source : `${source}.${name}`);
      }
    }
    this.open = [...imported, ...usual];
    this.customary = imports
      ? []
      : under((names) => [...names.customary, ...(yields(names) ? ['', ...names.opened] : [])]);
  }

  /** Everything that the path may name, the nearest first. A name imported from elsewhere is not ours. */
  resolve(path: string): Namespace[] {
    const [head] = path.split('.', 1);
    const alias = this.aliases.get(head);
    if (alias !== undefined) return findIn(this.sources, alias + path.slice(head.length));
    const hidesLibrary = LIBRARY_FUNCTIONS.has(path) || LIBRARY_CONSTANTS.has(path);
    return findIn(hidesLibrary ? this.open : [...this.open, ...this.customary], path);
  }

  /** Functions of one name in several open namespaces are overloads of each other. */
  value(path: string): Value | undefined {
    if (this.values.has(path)) return this.values.get(path);
    const values = this.resolve(path).flatMap(({ value }) => value ?? []);
    const nearest = values.at(0);
    const overloads = values.flatMap((value) => (value.kind === 'function' ? value.value.overloads : []));
    const merges = nearest?.kind === 'function' && values.length > 1;
    const value = merges ? functionValue({ ...nearest.value, overloads }) : nearest;
    this.values.set(path, value);
    return value;
  }

  type(path: string): HostType | undefined {
    if (!this.types.has(path)) this.types.set(path, this.resolve(path).find(({ type }) => type)?.type);
    return this.types.get(path);
  }

  namesUnder(path: string): string[] {
    const parents = path === '' ? [...this.open, ...this.customary] : this.resolve(path);
    const aliases = path === '' ? [...this.aliases.keys()].filter((name) => this.resolve(name).length > 0) : [];
    const names = [...parents.flatMap((parent) => parent.names()), ...aliases];
    return [...new Set(names)].filter((name) => /^\w+$/.test(name));
  }
}

function findIn(namespaces: readonly Namespace[], path: string): Namespace[] {
  const found = path === '' ? [] : namespaces.map((namespace) => namespace.find(path));
  return [...new Set(found.filter((namespace) => namespace !== undefined))];
}

import type { Analysis } from '../../analysis/analysis';
import { ENGINES, hostOf, isEngineModule, type Vocabulary } from '../../engines';
import type { Module } from '../../engines/spelling';
import type { Code } from '../../flow/code';
import { vocabularyFor } from '../../flow/languages/vocabulary';
import type { Edit } from '../../language/problem';
import { touches } from '../../language/span';
import { inAnyScript } from '../../source/any-script';
import { matchesInCode } from '../../source/comments';
import type { Import, TypeNode } from '../../source/host/tree';
import { spellingOf } from './file-spelling';
import { includesFor } from './includes';
import { IMPORT_STYLES, type ImportStyle, type Specifier } from './imports';

/** Code with its names as one file reaches them. */
export interface LinkedCode {
  readonly text: string;
  /** The imports and includes that the file still lacks for it. */
  readonly imports: readonly Edit[];
  /** A name that it needs, and that the file has given another meaning. */
  readonly hiddenName?: string;
}

/** A name with its qualifiers and members. Written code has no comments, and its only strings are Euler orders. */
const PATH = /(?<![\w.:'])[A-Za-z_]\w*(?:(?:\.|::)\w+)*/g;

/** Makes pieces of written code compile at their offsets in a file, with one set of imports for all of them. */
export class Linker {
  private readonly lacking = new Map<Module, Map<string, Specifier>>();
  private readonly linked: string[] = [];
  private firstOffset = Infinity;

  constructor(private readonly analysis: Analysis) {}

  /** The code as the file must spell it at an offset. */
  link(written: string, offset: number): Omit<LinkedCode, 'imports'> {
    const { code } = this.analysis;
    if (!code) return { text: written };
    const style = IMPORT_STYLES[code.file.language];
    const modules = [...(spellingOf(this.analysis, code.file.language)?.modules ?? []), ...(style.standard ?? [])];
    const scope = new NameScope(this.analysis, code, offset, style);
    let hiddenName: string | undefined;
    const text = written.replace(PATH, (path, start: number) => {
      for (const module of modules) {
        const spelled = module.names
          .split(/\s+/)
          .find((name) => path === name || /^[.:]/.test(afterPrefix(path, name)));
        if (spelled === undefined) continue;
        const [name = spelled, members] = [spelled.split(/\.|::/).at(-1), path.slice(spelled.length)];
        return (scope.reach(module, name, members, path) ?? this.add(scope, module, spelled)) + members;
      }
      if (/^[a-z_]+$/.test(path) && written[start + path.length] === '(' && scope.isOwn(path)) hiddenName = path;
      return path;
    });
    this.linked.push(text);
    this.firstOffset = Math.min(this.firstOffset, offset);
    return { text, hiddenName };
  }

  /** For all the code that has been linked. */
  get imports(): Edit[] {
    const { code } = this.analysis;
    if (!code || this.linked.length === 0) return [];
    const { file } = code;
    const { addImport } = IMPORT_STYLES[file.language];
    const headers = spellingOf(this.analysis, file.language)?.headers ?? [];
    return [
      ...[...this.lacking].flatMap(
        ([module, names]) => addImport?.(file, module, [...names.values()], this.firstOffset) ?? [],
      ),
      ...includesFor(code, headers, this.linked.join('\n'), this.firstOffset),
    ];
  }

  /** Notes an import, and gives the name that it binds. A name that is spelled with its module gets that imported. */
  private add(scope: NameScope, module: Module, spelled: string): string {
    const [imported, member = ''] = spelled.split(/(?=\.)/);
    const prefix = module.paths[0].replace(/^./, (letter) => letter.toUpperCase());
    const local = scope.isTaken(imported) ? (member === '' ? prefix + imported : `${imported}_`) : imported;
    const names = this.lacking.get(module) ?? new Map<string, Specifier>();
    this.lacking.set(module, names.set(imported, { imported, local }));
    return local + member;
  }
}

export function linkCode(analysis: Analysis, written: string, offset: number): LinkedCode {
  const linker = new Linker(analysis);
  return { ...linker.link(written, offset), imports: linker.imports };
}

const afterPrefix = (path: string, prefix: string) => (path.startsWith(prefix) ? path.slice(prefix.length) : '');
const dotted = (path: string) => path.replaceAll('::', '.');
const binds = (imports: readonly Import[], name: string) =>
  imports.some(({ names }) => names?.some(({ local }) => local === name));

/** The names that can be used at one offset of a file. */
class NameScope {
  private readonly vocabulary: Vocabulary;
  /** Those of the file, without those that are local to another function. */
  private readonly imports: readonly Import[];

  constructor(
    private readonly analysis: Analysis,
    private readonly code: Code,
    private readonly offset: number,
    private readonly style: ImportStyle,
  ) {
    this.vocabulary = code.vocabularyAt(offset);
    this.imports = code.file.imports.filter(({ span }) => {
      const owner = code.functionAt(span.start);
      return !owner || touches(owner.span, offset);
    });
  }

  isOwn(name: string): boolean {
    return this.code.scopeAt(this.offset).find(name) !== undefined;
  }

  isTaken(name: string): boolean {
    return this.isOwn(name) || binds(this.imports, name);
  }

  /** How to spell a module's name with no new import. `path` is the name with its members, as written code has it. */
  reach(module: Module, name: string, members: string, path: string): string | undefined {
    const { separator, qualifies } = this.style;
    const isAliasOfName = ({ path: target }: TypeNode) => module.paths.some((each) => target === `${each}.${name}`);
    const alias = this.code.file.items.find((item) => item.kind === 'alias' && isAliasOfName(item.type));
    if (alias?.kind === 'alias') return alias.name.name;
    const locals = this.imports.flatMap((each) => this.valueNamesOf(each));
    const spellings = [
      ...(this.isOpen(module, name, locals) ? [name] : []),
      ...locals.flatMap(({ local, imported }) => (imported === name ? [local] : [])),
      ...locals.map(({ local }) => local + separator + name),
    ];
    const reached = spellings.find((each) => this.means(each + members, path) && !this.isOwn(each.split(separator)[0]));
    if (reached !== undefined) return reached;
    // A copy of the engine at some path or address has no values here, but has its names.
    const ofCopy = this.code.file.imports
      .filter(({ source }) => source.endsWith('.js') && isEngineModule(source))
      .flatMap((each) => this.valueNamesOf(each))
      .find(({ imported }) => imported === name);
    if (ofCopy) return ofCopy.local;
    // A global that the code already uses is in scope, through some file or script that we do not read.
    if (module.global !== undefined && this.uses(`${module.global}\\.`) && !this.isTypeOnly(module.global))
      return `${module.global}.${name}`;
    if (!qualifies) return undefined;
    const isInView = path.startsWith(name) && !this.isTaken(name) && !this.isAmbiguous(name) && this.uses(`${name}\\b`);
    if (isInView && this.style.mayImportUnseen?.(this.code.file)) return name;
    const home = module.paths.find((each) => this.uses(`${each.split('.')[0]}\\b`)) ?? module.paths[0];
    return [...home.split('.'), name].join(separator);
  }

  /** Whether the bare name may be tried. The vocabulary always finds the names of `System` and `DirectX`, so the file must show that it opens them. */
  private isOpen(module: Module, name: string, locals: NonNullable<Import['names']>): boolean {
    if (binds(this.code.file.imports, name)) return locals.some(({ local }) => local === name);
    if (!this.style.opensNamespaces) return true;
    if (this.isAmbiguous(name)) return false;
    const isUsed = this.uses(`(?:${module.names.split(/\s+/).join('|')})\\b`);
    return isUsed || this.code.visibleImports().some(({ source }) => module.paths.includes(source));
  }

  /** Whether a path of the file names what a path of written code does. There is a `PI` for each precision. */
  private means(here: string, written: string): boolean {
    const [found, meant] = [
      this.vocabulary.find(dotted(here)),
      this.analysis.vocabularyAt(this.offset).find(dotted(written)),
    ];
    if (found?.kind === 'number' && meant?.kind === 'number') return found.format === meant.format;
    return found !== undefined || this.vocabulary.findType(dotted(here)) !== undefined;
  }

  /** C# refuses a name that two open namespaces have, as `UnityEngine` and `System.Numerics` have `Vector3`. */
  private isAmbiguous(name: string): boolean {
    const { language, imports } = this.code.file;
    return ENGINES.filter(({ id }) => id !== this.analysis.engine.id && hostOf(id, language)).some(
      ({ id }) => language === 'csharp' && vocabularyFor(id, language, { imports }).findType(name),
    );
  }

  private isTypeOnly(name: string): boolean {
    const values = this.imports.flatMap((each) => this.valueNamesOf(each));
    return binds(this.imports, name) && !values.some(({ local }) => local === name);
  }

  /** TypeScript's `import type` binds nothing at run time. */
  private valueNamesOf({ span, names = [] }: Import): NonNullable<Import['names']> {
    const statement = this.analysis.text.slice(span.start, span.end);
    if (/^(?:export|import\s+type)\s/.test(statement)) return [];
    return names.filter(({ imported }) => !new RegExp(String.raw`\btype\s+${imported ?? ''}\b`).test(statement));
  }

  private uses(pattern: string): boolean {
    const { text, language } = this.code.file;
    return matchesInCode(text, language, inAnyScript(new RegExp(String.raw`(?<![\w.:])${pattern}`)));
  }
}

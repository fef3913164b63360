import type { Vocabulary } from '../engines';
import { overlaps, type Span } from '../language/span';
import { wordsIn } from '../source/host/lowering/opaque';
import { isScript } from '../source/host/symbols/outline';
import type { HostFile, Import } from '../source/host/tree';
import { lineAround } from '../source/lines';
import type { CodeFunction, CodeLine, CodeScope, Given, HostCode } from './host-code';
import { codeScopeOf, withoutValuesFor } from './interpreter/comment-scope';
import type { Moment } from './interpreter/recorder';
import { definitionTimeIn } from './program/definition-time';
import type { Program } from './program/program';
import { isUnit } from './program/units';
import { unreliableNames } from './program/unreliable-names';
import { type Recording, type Site, Sites } from './sites';
import { memoize } from './values/memo';

/** One version of a file, interpreted as far as it is asked about. */
export class Code implements HostCode {
  readonly sites: Sites;

  constructor(
    readonly program: Program,
    givens: readonly Given[],
  ) {
    this.sites = new Sites(program, givens);
  }

  get vocabulary(): Vocabulary {
    return this.program.vocabulary;
  }

  get file(): HostFile {
    return this.program.main.file;
  }

  /** The engine's names as the imports of the file, and of the namespace and function around an offset, reach them. */
  vocabularyAt(offset: number): Vocabulary {
    return this.program.resolverFor(this.program.main.containerAt(offset), { start: offset, end: offset }).vocabulary;
  }

  /** The file's own includes and `using` directives, and those of the headers that it includes. */
  visibleImports(): readonly Import[] {
    return this.program.relatedFiles.visibleFrom(this.program.main).flatMap(({ file }) => file.imports);
  }

  /** The same code, with these givens beside those of its comments. */
  withGivens(more: readonly Given[]): Code {
    return new Code(
      this.program,
      [...this.sites.givens, ...more].sort((a, b) => a.offset - b.offset),
    );
  }

  /** The same code, in which one function has run as recorded. */
  withRecording(site: Site, recording: Recording): Code {
    const code = new Code(this.program, this.sites.givens);
    code.sites.substitute(site, recording);
    return code;
  }

  scopeAt(offset: number): CodeScope {
    let scope: CodeScope | undefined;
    const open = () => (scope ??= this.openScope(offset));
    return { find: (key) => open().find(key), names: () => open().names() };
  }

  functionAt(offset: number): CodeFunction | undefined {
    const site = this.sites.siteAt(offset);
    return site && { name: nameOf(site), span: site.declaration.span };
  }

  /** The spans of the units that touch a span. */
  unitsIn(span: Span): Span[] {
    const { main } = this.program;
    return main.items
      .slice(main.itemPositionAt(span.start), main.itemPositionAt(span.end) + 1)
      .flatMap((item) => (isUnit(item) && overlaps(item.statement.span, span) ? [item.statement.span] : []));
  }

  readonly usesAsVariable = memoize((name: string): boolean => {
    for (const { reach, action, callee } of this.program.seekUses(name, this.program.main)) {
      if (reach !== 'member' && (action !== 'call' || callee !== undefined)) return true;
    }
    return false;
  });

  linesIn(span: Span, from = span.start): readonly CodeLine[] {
    const { main } = this.program;
    const recordings = new Set<Recording>();
    const visit = (site: Site): void => {
      if (!overlaps(site.declaration.span, span)) return;
      recordings.add(this.sites.ofFunction(site));
      this.sites.sitesIn(site).forEach(visit);
    };
    for (let position = main.itemPositionAt(span.start); position < main.items.length; position++) {
      const item = main.items[position];
      if (item.statement.span.start > span.end) break;
      if (item.statement.kind !== 'function')
        recordings.add(isScript(item.container) ? this.sites.ofScript() : this.sites.ofInitialiser(item));
      this.sites.sitesOf(item).forEach(visit);
    }
    const wanted = { start: from, end: span.end };
    const lines = [...recordings].flatMap(({ recorder }) =>
      recorder.lines.filter((line) => overlaps(line.span, wanted)),
    );
    return lines.sort((first, second) => first.span.start - second.span.start);
  }

  private openScope(offset: number): CodeScope {
    const { main } = this.program;
    const line = { start: lineAround(main.file.text, offset).start, end: offset };
    const scope = codeScopeOf(this.momentAt(offset, line.start), offset);
    // A branch of an `#if` that is not compiled may declare any word in it.
    const { text, language, skipped } = main.file;
    const branch = skipped?.find(({ start, end }) => start < offset && offset < end);
    const unreliable = branch
      ? [...wordsIn(text.slice(branch.start, branch.end), language)]
      : unreliableNames(line, main);
    return unreliable.length > 0 ? withoutValuesFor(unreliable, scope) : scope;
  }

  private momentAt(offset: number, lineStart: number): Moment {
    const site = this.sites.siteAt(offset);
    const container = this.program.main.containerAt(offset);
    if (!site && !isScript(container))
      return this.sites.outside(container, offset, definitionTimeIn(container, offset));
    const { recorder } = site ? this.sites.ofFunction(site) : this.sites.ofScript();
    return recorder.momentAt(offset, lineStart) ?? this.sites.unreached(site, offset);
  }
}

export function nameOf({ declaration, item, outer }: Site): string {
  const { statement, container } = item;
  const own = declaration.name.name;
  if (outer) return own === '' ? nameOf(outer) : `${nameOf(outer)}.${own}`;
  const name =
    own === '' && statement.kind === 'variable' && statement.pattern.kind === 'name' ? statement.pattern.name : own;
  const owner = declaration.owner ?? (container.kind === 'class' ? container.name : '');
  return owner === '' ? name : `${owner}.${name}`;
}

import type { HostLanguage } from '../../conventions/languages';
import type { Module } from '../../engines/spelling';
import type { Edit } from '../../language/problem';
import type { HostFile, Import } from '../../source/host/tree';
import { lineAround, lineBreakOf } from '../../source/lines';

export interface Specifier {
  readonly imported: string;
  readonly local: string;
}

/** How a language comes by the names of a module. */
export interface ImportStyle {
  readonly separator: '.' | '::';
  /** The language's own modules that written code takes names from. */
  readonly standard?: readonly Module[];
  /** A name with its whole path needs no import. */
  readonly qualifies?: boolean;
  /** A `using` directive brings in all names of a namespace. */
  readonly opensNamespaces?: boolean;
  /** Whether the file may have a name from somewhere that its own imports do not show. */
  mayImportUnseen?(file: HostFile): boolean;
  /** The edit that imports names for code at an offset. */
  readonly addImport?: (file: HostFile, module: Module, specifiers: readonly Specifier[], offset: number) => Edit;
}

const insertion = (offset: number, text: string): Edit => ({ span: { start: offset, end: offset }, text });
const textOf = ({ text }: HostFile, { span }: Import) => text.slice(span.start, span.end);

function listOf(specifiers: readonly Specifier[], as: string): string[] {
  return specifiers.map(({ imported, local }) => (imported === local ? local : imported + as + local));
}

/** Adds names at the head of an import's list, on lines of their own if that is how it stands. */
function extend(file: HostFile, statement: Import, opening: RegExp, names: readonly string[]): Edit | undefined {
  const match = opening.exec(textOf(file, statement));
  if (!match) return undefined;
  const gap = /\r?\n\s*$/.exec(match[0])?.[0] ?? ' ';
  return insertion(
    statement.span.start + match.index + match[0].length,
    names.map((name) => `${name},${gap}`).join(''),
  );
}

/** A new line above the first import, or else below what must open a file: a shebang, a docstring, `'use strict'`. */
function newLine({ text, imports, items }: HostFile, statement: string, offset: number): Edit {
  const lineBreak = lineBreakOf(text);
  const first = imports.map(({ span }) => lineAround(text, span.start).start).find((start) => /\S/.test(text[start]));
  if (first !== undefined && first < offset) return insertion(first, statement + lineBreak);
  const count = items.findIndex(({ span }) => !/^r?["']/.test(text.slice(span.start, span.start + 2)));
  const prologue = items.slice(0, count < 0 ? undefined : count).map(({ span }) => span.end);
  const opening = [...text.matchAll(/^(?:#!|#.*coding[:=]|from __future__ ).*/gm)].map(({ index }) => index);
  const last = Math.max(-1, ...prologue, ...opening);
  return last < 0 ? insertion(0, statement + lineBreak) : insertion(lineAround(text, last).end, lineBreak + statement);
}

const JAVASCRIPT: ImportStyle = {
  separator: '.',
  addImport(file, { paths: [path] }, specifiers, offset) {
    // Another entry point of the package, such as `three/webgpu`, has the same names, and so has a copy of it.
    const isOfPackage = new RegExp(String.raw`^${path}(?:/webgpu|/src/Three\.js)?$|/${path}(?:\.\w+)*\.js$`);
    const own = file.imports.filter((each) => isOfPackage.test(each.source));
    for (const each of own) {
      const isRequire = textOf(file, each).startsWith('{');
      const edit = extend(
        file,
        each,
        /^(?:import\s*(?:\w+\s*,\s*)?)?\{\s*(?=[\w$])/,
        listOf(specifiers, isRequire ? ': ' : ' as '),
      );
      if (edit) return edit;
    }
    const model = own.at(0) ?? file.imports.at(0);
    const written = model ? file.text.slice(model.span.start, lineAround(file.text, model.span.end).end) : "';";
    const quote = written.includes('"') ? '"' : "'";
    const [source, end] = [quote + (own.at(0)?.source ?? path) + quote, written.includes(';') ? ';' : ''];
    return written.includes('require(')
      ? newLine(file, `const { ${listOf(specifiers, ': ').join(', ')} } = require(${source})${end}`, offset)
      : newLine(file, `import { ${listOf(specifiers, ' as ').join(', ')} } from ${source}${end}`, offset);
  },
};

const PYTHON: ImportStyle = {
  separator: '.',
  standard: [{ paths: ['math'], names: 'math.pi math.radians math.degrees' }],
  addImport(file, { paths: [path] }, specifiers, offset) {
    const names = listOf(specifiers, ' as ');
    if (specifiers[0].imported === path) return newLine(file, `import ${names[0]}`, offset);
    const isTopLevel = ({ span }: Import) => lineAround(file.text, span.start).start === span.start;
    const own = file.imports.find((each) => each.source === path && isTopLevel(each) && each.names?.at(0)?.imported);
    const extended = own && extend(file, own, /\bimport\s*\(?\s*/, names);
    return extended ?? newLine(file, `from ${path} import ${names.join(', ')}`, offset);
  },
};

const CPP: ImportStyle = { separator: '::', qualifies: true, opensNamespaces: true };
const GLOBALS_ONLY: ImportStyle = { separator: '.' };

export const IMPORT_STYLES: Readonly<Record<HostLanguage, ImportStyle>> = {
  c: GLOBALS_ONLY,
  cpp: CPP,
  csharp: {
    separator: '.',
    standard: [{ paths: ['System'], names: 'Math MathF' }],
    qualifies: true,
    opensNamespaces: true,
    // Any file of the project may have a `global using`.
    mayImportUnseen: () => true,
  },
  gdscript: GLOBALS_ONLY,
  gdshader: GLOBALS_ONLY,
  glsl: GLOBALS_ONLY,
  go: GLOBALS_ONLY,
  hlsl: GLOBALS_ONLY,
  java: GLOBALS_ONLY,
  lua: GLOBALS_ONLY,
  python: PYTHON,
  rust: {
    separator: '::',
    standard: ['f32', 'f64'].map((type) => ({ paths: [`std.${type}.consts`], names: `std::${type}::consts::PI` })),
    qualifies: true,
    mayImportUnseen: ({ imports }) => imports.some(({ names }) => !names),
  },
  shaderlab: GLOBALS_ONLY,
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  wgsl: GLOBALS_ONLY,
};

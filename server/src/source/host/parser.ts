import type { HostLanguage } from '../../conventions/languages';
import { describeLimit, LIMITS } from '../../language/limits';
import { merged, type Span } from '../../language/span';
import type { Revision } from '../text-change';
import type { Workspace } from '../workspace';
import { keepPrograms } from './c/shaders';
import { DIALECTS } from './dialects';
import type { Dialect } from './lowering/dialect';
import { orIfMisread, evaluated, expression, statements } from './lowering/lower';
import { wordsIn } from './lowering/opaque';
import { outline } from './outline';
import { loadGrammar } from './parsing/grammars';
import { unchanged } from './parsing/rewriting';
import { parsePiece, required, Syntax, type ParseContext } from './parsing/syntax';
import { Trees } from './parsing/trees';
import { Expansion } from './preprocessor/expansion';
import { isDefined, UNTOUCHED } from './preprocessor/macros';
import type { Preprocessed, PreprocessorOptions } from './preprocessor/preprocess';
import { reachedFrom } from './preprocessor/reach';
import { PreprocessedVersions } from './preprocessor/versions';
import { findMisleadingSpelling, plainlySpelled } from './spellings';
import type { HostExpression, HostFile, HostStatement, Import } from './tree';

export interface ParsedFile extends HostFile {
  /** At the end of the file, its headers included. Undefined where that depends on an unresolved `#if`. */
  isDefined(macro: string): boolean | undefined;
}

const LONE_RETURN = /\r(?!\n)/g;
const PAST_PARSE_LIMIT = 'The code was not read: it goes past the limit on the time to parse a file.';
const PREPROCESSED_GRAMMARS = new Set(['cpp', 'c_sharp']);

/** Reads the versions of one document, each from the tree of the one before. */
export class HostParser {
  private readonly preprocessed: PreprocessedVersions;

  private constructor(
    private readonly language: HostLanguage,
    private readonly reader?: { readonly dialect: Dialect; readonly trees: Trees },
  ) {
    this.preprocessed = new PreprocessedVersions(language);
  }

  static async open(language: HostLanguage, workspace: Workspace): Promise<HostParser> {
    const dialect = DIALECTS[language];
    return new HostParser(
      language,
      dialect && { dialect, trees: new Trees(await loadGrammar(dialect.grammar, workspace)) },
    );
  }

  /**
   * What is lowered on first use can be had only until the next `parse` or `dispose`. With a revision, macros are
   * expanded again only around the edits since an earlier one.
   */
  parse(text: string, options: PreprocessorOptions = {}, revision?: Revision): ParsedFile {
    const { language, reader } = this;
    if (text.length > LIMITS.fileLength.max) return unreadFile(language, text, describeLimit(LIMITS.fileLength));
    if (!reader) return withoutMacros(language, text, outline(text, language));
    const { dialect, trees } = reader;
    const prepared = this.prepare(text, dialect, options, revision);
    const { candidatesOf, doubts, conditions } = prepared;
    const includes = prepared.includes.map(({ span, source }): Import => ({ span, source, form: 'include' }));
    const misleading = findMisleadingSpelling(text, language, dialect);
    if (misleading)
      return { ...unreadFile(language, text, `The code was not read: ${misleading}.`), imports: includes };
    const parsed = dialect.adapt?.(prepared.parsed, { language }) ?? prepared.parsed;
    const tree = trees.parse(dialect.disguise?.(parsed.text, { language }) ?? parsed.text);
    if (!tree) return { ...unreadFile(language, text, PAST_PARSE_LIMIT), imports: includes };
    const source: ParseContext = {
      language,
      dialect,
      text,
      parsed,
      doubts: merged(doubts),
      reachedFrom: ({ start, end }) => reachedFrom(text.slice(start, end), (name) => candidatesOf(name, end)),
      conditions,
      trees,
      version: trees.version,
      shapes: trees.shapes,
    };
    const root = Syntax.of(tree.rootNode, source);
    return {
      language,
      text,
      items: orIfMisread(
        () => dialect.items?.(root) ?? statements(root),
        () => [wholeText(text)],
      ),
      imports: [
        ...includes,
        ...orIfMisread<Import[]>(
          () => dialect.imports(root),
          () => [],
        ),
      ],
      get isModule() {
        return root.has('import_statement') || root.has('export_statement');
      },
      skipped: prepared.skipped,
      macroAt: (name, offset) =>
        dialect.grammar === 'cpp' ? macroValue(source, candidatesOf, name, offset) : undefined,
      isDefined(name) {
        const candidates = candidatesOf(name);
        return candidates.some((candidate) => typeof candidate === 'object') ? isDefined(candidates) : false;
      },
    };
  }

  dispose(): void {
    this.reader?.trees.dispose();
  }

  private prepare(text: string, dialect: Dialect, options: PreprocessorOptions, revision?: Revision): Preprocessed {
    // No grammar takes a lone carriage return for a line break, or every kind of space for one.
    const plain = text.replace(LONE_RETURN, '\n').replaceAll('\u00A0', ' ');
    if (PREPROCESSED_GRAMMARS.has(dialect.grammar)) {
      return this.preprocessed.of(this.language === 'shaderlab' ? keepPrograms(plain) : plain, options, revision);
    }
    return {
      parsed: unchanged(plain),
      doubts: [],
      skipped: [],
      conditions: [],
      includes: [],
      candidatesOf: () => UNTOUCHED,
    };
  }
}

function withoutMacros(language: HostLanguage, text: string, items: readonly HostStatement[]): ParsedFile {
  return { language, text, items, imports: [], macroAt: () => undefined, isDefined: () => false };
}

function unreadFile(language: HostLanguage, text: string, reason: string): ParsedFile {
  const form = DIALECTS[language]?.normalForm;
  let words: ReadonlySet<string> | undefined;
  const hasWord = (word: string) =>
    (words ??= wordsIn(plainlySpelled(text, form), language)).has(plainlySpelled(word, form));
  return { ...withoutMacros(language, text, [wholeText(text)]), unread: { reason, hasWord } };
}

function wholeText(text: string): HostStatement {
  return evaluated({ kind: 'opaque', span: { start: 0, end: text.length }, jumps: true });
}

function macroValue(
  source: ParseContext,
  candidatesOf: Preprocessed['candidatesOf'],
  name: string,
  offset: number,
): HostExpression | undefined {
  if (!candidatesOf(name, offset).some((candidate) => typeof candidate === 'object' && !candidate.parameters))
    return undefined;
  const span: Span = { start: offset, end: offset };
  const unknown: HostExpression = { kind: 'opaque', span, harmless: true };
  const expansion = new Expansion((each) => candidatesOf(each, offset));
  const text = `int _ = (${expansion.expand([name]).join(' ')});`;
  if (expansion.doubtful) return unknown;
  const piece = { text, original: () => span, splits: () => false };
  const root = parsePiece({ ...source, doubts: [] }, source.dialect.adapt?.(piece, source) ?? piece);
  return orIfMisread(
    () =>
      expression(
        required(root?.children.length === 1 ? root : undefined)
          .first.need('declarator')
          .need('value').first,
      ),
    () => unknown,
  );
}

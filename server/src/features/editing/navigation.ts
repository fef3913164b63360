import type { Analysis } from '../../analysis/analysis';
import type { Entry } from '../../analysis/entries';
import { parseStatement } from '../../language/parser/statements';
import type { Edit } from '../../language/problem';
import { touches, type Span } from '../../language/span';
import type { Expression, NameNode } from '../../language/syntax';
import { childrenOf, expressionsOf } from '../../language/tree';

/** One mention of a name in a math comment or a sheet. */
export interface Mention {
  readonly name: string;
  readonly span: Span;
  /** Where it is defined; undefined for a name of the engine or the library. */
  readonly definition?: Span;
  /** Defined by the host's own code, which is not ours to edit. */
  readonly isCode?: boolean;
}

export function mentionAt(analysis: Analysis, offset: number): Mention | undefined {
  const entry = analysis.entries.at(offset);
  return entry && mentionsIn(analysis, entry).find(({ span }) => touches(span, offset));
}

/** Every mention of the same thing, its definition included, in order. */
export function findReferences(analysis: Analysis, { name, definition }: Mention): Mention[] {
  return mentionsNamed(analysis, name).filter((other) => other.definition?.start === definition?.start);
}

/** The edits, or why the name cannot be used. */
export function rename(analysis: Analysis, mention: Mention, name: string): Edit[] | { refusal: string } {
  const { statement, problem } = parseStatement(name);
  const isName =
    !problem &&
    statement.kind === 'value' &&
    statement.expression.kind === 'name' &&
    statement.expression.name === name;
  if (!isName) return { refusal: 'A name starts with a letter or _, and goes on with letters, digits and _.' };
  if (name !== mention.name && mentionsNamed(analysis, name).length > 0) {
    return { refusal: `${name} is in use already, so renaming could change a value.` };
  }
  return findReferences(analysis, mention).map(({ span }) => ({ span, text: name }));
}

function mentionsNamed(analysis: Analysis, name: string): Mention[] {
  const candidates = analysis.entries.all.filter(({ text }) => text.includes(name));
  return candidates.flatMap((entry) => mentionsIn(analysis, entry)).filter((mention) => mention.name === name);
}

/** The names that a statement mentions. Prose that merely starts with `=` has none. */
function mentionsIn(analysis: Analysis, entry: Entry): Mention[] {
  const { statement, problem } = entry.parsed;
  if (problem && analysis.language !== 'gmath') return [];
  const defined = definedNames(analysis, entry);
  const mentions = defined.map(({ name, span }): Mention => ({ name, span, definition: span }));

  const resolve = ({ name, span }: NameNode): Mention => {
    const owner = analysis.scopeAt(span.start).ownerOf(name);
    if (!owner || !('entry' in owner))
      return { name, span, definition: owner?.declaration, isCode: owner !== undefined };
    return { name, span, definition: definedNames(analysis, owner.entry).findLast((node) => node.name === name)?.span };
  };
  const visit = (node: Expression, bound: readonly NameNode[]): void => {
    if (node.kind === 'name') {
      const local = bound.findLast(({ name }) => name === node.name);
      mentions.push(local ? { name: node.name, span: node.span, definition: local.span } : resolve(node));
    } else if (node.kind === 'lambda') {
      mentions.push(...node.parameters.map(({ name, span }) => ({ name, span, definition: span })));
      visit(node.body, [...bound, ...(node.name === undefined ? [] : defined), ...node.parameters]);
    } else for (const child of childrenOf(node)) visit(child, bound);
  };
  for (const expression of expressionsOf(statement)) visit(expression, []);
  // A `given` in a source file names the code's own variables.
  if (statement.kind === 'given' && analysis.code) for (const { target } of statement.bindings) visit(target, []);
  return mentions;
}

function definedNames({ code }: Analysis, { parsed: { statement } }: Entry): NameNode[] {
  if (statement.kind === 'value') return statement.name ? [statement.name] : [];
  const targets = statement.kind === 'given' && !code ? statement.bindings.map(({ target }) => target) : [];
  return targets.filter((target) => target.kind === 'name');
}

export interface OutlineItem {
  readonly name: NameNode;
  readonly span: Span;
  readonly isFunction: boolean;
  /** The expression as written. */
  readonly detail: string;
}

/** The definitions of a sheet. A source file's outline is its own language's. */
export function findOutline({ language, entries, text }: Analysis): OutlineItem[] | undefined {
  if (language !== 'gmath') return undefined;
  return entries.all.flatMap(({ span, parsed: { statement } }) => {
    if (statement.kind !== 'value' || !statement.name) return [];
    const { name, expression } = statement;
    const detail = text.slice(expression.span.start, expression.span.end).replace(/\s+/g, ' ');
    return [{ name, span, isFunction: expression.kind === 'lambda', detail }];
  });
}

import type { HostLanguage } from '../../../conventions/languages';
import { joinSpans, type Span } from '../../../language/span';
import type { NameNode } from '../../../language/syntax';
import { inAnyScript } from '../../any-script';
import { blankComments, blankCommentsAndStrings } from '../../comments';
import { isBalanced } from '../parsing/brackets';
import type { Syntax } from '../parsing/syntax';
import type { BlockStatement, ExpressionStatement, HostExpression, OpaqueNode, Pattern } from '../tree';
import { doubtsIn } from './recovery';
import { startOf } from './synthetic';

const IDENTIFIER = inAnyScript(/(?<![\w$])[A-Za-z_$][\w$]*/g);
const JUMPS = new Set(['return', 'break', 'continue', 'goto', 'yield', 'co_return']);
const RECEIVERS = new Set(['self', 'base', 'super']);

/** An expression that is not understood. */
export function opaque(node: Syntax): OpaqueNode {
  const binds = node.source.dialect.boundInside?.(node).map(({ span, text }) => nameAt(span, text)) ?? [];
  const lowered = unread(node.span, node.text, node.source.language);
  return binds.length > 0 ? { ...lowered, binds } : lowered;
}

/** Neighbouring nodes that are not understood, such as a pattern and its guard. */
export function opaqueAll(nodes: readonly Syntax[]): OpaqueNode {
  const parts = nodes.map(opaque);
  return {
    kind: 'opaque',
    span: joinSpans(parts[0].span, parts[parts.length - 1].span),
    mentions: parts.flatMap(({ mentions = [] }) => mentions),
    binds: parts.flatMap(({ binds = [] }) => binds),
  };
}

/** An operation whose result is unknown, and whose operands are evaluated as usual. */
export function unknownResult(span: Span, parts: readonly HostExpression[], harmless = false): OpaqueNode {
  return { kind: 'opaque', span, parts, harmless };
}

/** A value that we do not model, and that takes no code to make. */
export function inert({ span }: Syntax): OpaqueNode {
  return { kind: 'opaque', span, harmless: true };
}

/** Declares names whose values are unknown. */
export function binding(span: Span, binds: readonly NameNode[]): ExpressionStatement {
  return { kind: 'expression', span, expression: { kind: 'opaque', span, binds, harmless: true } };
}

/** A block that starts by declaring names whose values are unknown. */
export function withBindings(block: BlockStatement, names: readonly NameNode[]): BlockStatement {
  return { ...block, statements: [...hiding(block.span, names), ...block.statements] };
}

/** A run of statements that are not understood, or are broken. */
export function opaqueStatement(first: Syntax, last = first): ExpressionStatement {
  const { source } = first;
  const { parsed, text, language } = source;
  const span = joinSpans(first.span, last.span);
  const read = parsed.text.slice(first.start, last.end);
  const passedOver = doubtsIn(source, span).flatMap((doubt) => [
    text.slice(doubt.start, doubt.end),
    ...source.reachedFrom(doubt),
  ]);
  const binds = [read, ...passedOver].flatMap((part) => possiblyDeclared(part, language));
  const expression = {
    ...unread(span, [read, ...passedOver].join('\n'), language),
    binds: [...new Set(binds)].map((name) => nameAt(startOf(span), name)),
  };
  return { kind: 'expression', span, expression };
}

/** Strings count, since they may interpolate code. */
export function unread(span: Span, text: string, language: HostLanguage): OpaqueNode {
  const code = blankComments(text, language);
  const mentions = new Set(code.match(IDENTIFIER));
  if ([...RECEIVERS].some((name) => mentions.has(name))) mentions.add('this');
  const jumps = [...JUMPS].some((word) => mentions.has(word)) || (language === 'rust' && code.includes('?'));
  return { kind: 'opaque', span, mentions: [...mentions], jumps };
}

/** Every identifier in a text, outside its comments and strings. */
export function wordsIn(text: string, language: HostLanguage): ReadonlySet<string> {
  return new Set(blankCommentsAndStrings(text, language).match(IDENTIFIER));
}

/** Every identifier in a node. */
export function identifiersIn(node: Syntax): NameNode[] {
  const { parsed, language } = node.source;
  return [...blankCommentsAndStrings(node.text, language).matchAll(IDENTIFIER)].map(({ 0: name, index }) => {
    const start = node.start + index;
    return nameAt(parsed.original({ start, end: start + name.length }), name);
  });
}

export function unknownPattern(node: Syntax): Pattern {
  return { kind: 'unknown', span: node.span, names: identifiersIn(node) };
}

export function nameAt(span: Span, name: string): NameNode {
  return { kind: 'name', span, name };
}

const TOKEN = new RegExp(String.raw`${IDENTIFIER.source}|\d[\w.]*|::|->|[=!<>+\-*/]=|\S`, 'g');
const DECLARING_WORDS = new Set(['let', 'var', 'const', 'local', 'for', 'import', 'use', 'global', 'nonlocal']);
const BEFORE_A_USE = new Set(['return', 'new', 'else', 'in', 'if', 'elif', 'while', 'case', 'and', 'or', 'not', 'ref']);
const LITERAL_WORDS = new Set(['true', 'false', 'null', 'nullptr', 'this']);
const WORD_START = inAnyScript(/^[A-Za-z_$]/);
const isWord = (token: string) => WORD_START.test(token);

/** The names that a text may declare, told from its tokens alone. Too many cost values; too few would give wrong ones. */
export function possiblyDeclared(text: string, language: HostLanguage): string[] {
  const code = blankCommentsAndStrings(text, language);
  const tokens = code.match(TOKEN) ?? [];
  const bracesHide = isBalanced(code, /[{}]/g) && !/\b(?:enum|namespace|union|extern|cbuffer)\b/.test(code);
  const names: string[] = [];
  let inPattern = false;
  let depth = 0;
  tokens.forEach((token, index) => {
    const before = index > 0 ? tokens[index - 1] : '';
    const after = tokens.at(index + 1) ?? ';';
    if (token === '=' || token === ';' || token === 'in') inPattern = false;
    if (!inPattern && (token === '{' || token === '}')) depth += token === '{' ? 1 : -1;
    if (!isWord(token) || LITERAL_WORDS.has(token) || (bracesHide && depth > 0)) return;
    if (before === '.' || before === '->' || after === '.' || after === '::') return;
    const afterType = (isWord(before) && !BEFORE_A_USE.has(before)) || /^[>*&\],?]$/.test(before);
    const assigned = language === 'python' && /^(?:[=,:]|.=)$/.test(after);
    const declares = inPattern ? after !== '(' : afterType && (!isWord(after) || !/^[>*&\],?]$/.test(before));
    const isType = isWord(after) && !inPattern && language !== 'python' && language !== 'gdscript';
    if ((declares && !isType) || assigned || (afterType && after === '(')) names.push(token);
    if (DECLARING_WORDS.has(token)) inPattern = true;
  });
  return names;
}

/** Names that hide outer ones from the start of a body, though they are no parameters. */
export function hiding(body: Span, names: readonly NameNode[]): ExpressionStatement[] {
  return names.length > 0 ? [binding(startOf(body), names)] : [];
}

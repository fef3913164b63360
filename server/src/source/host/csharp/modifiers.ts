import { conditionality } from '../lowering/directives';
import { modifiersFrom, spelledModifiers } from '../lowering/modifiers';
import type { Syntax } from '../parsing/syntax';
import type { Modifier } from '../tree';

const MODIFIERS = spelledModifiers({
  readonly: 'readonly',
  static: 'static const',
  public: 'public protected internal',
  external: 'volatile extern',
  virtual: 'virtual override abstract',
  indirect: 'async',
});

export function modifiersOf(node: Syntax): Modifier[] {
  const words = modifierWords(node);
  const modifiers = [...modifiersFrom(words, MODIFIERS), ...conditionality(node)];
  if (words.includes('const') || words.includes('readonly')) modifiers.push('constant');
  if (hasAttribute(node, /\b(?:SerializeField|SerializeReference|Export)\b/)) modifiers.push('serialized');
  if (node.parent?.parent?.type === 'interface_declaration') modifiers.push('public', 'virtual');
  return words.includes('sealed') ? modifiers.filter((modifier) => modifier !== 'virtual') : modifiers;
}

export function modifierWords(node: Syntax): string[] {
  return node.childrenOf('modifier').map(({ text }) => text);
}

export function hasAttribute(node: Syntax, pattern: RegExp): boolean {
  return node.childrenOf('attribute_list').some(({ code }) => pattern.test(code));
}

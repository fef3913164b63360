import type { NameNode } from '../../../language/syntax';
import { inAnyScript } from '../../any-script';
import { attributesOf } from '../lowering/attributes';
import { lazyClass, variable } from '../lowering/declarations';
import { name, namedType } from '../lowering/expressions';
import { lazyFunction } from '../lowering/functions';
import { evaluated, statements } from '../lowering/lower';
import { modifiersFrom, spelledModifiers } from '../lowering/modifiers';
import { nameAt } from '../lowering/opaque';
import { ownField, startOf } from '../lowering/synthetic';
import { NotUnderstood, type Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier } from '../tree';
import { annotation, frozenness, functionParts } from './functions';
import { exposure } from './modules';

const MEMBER_MODIFIERS = spelledModifiers({
  static: 'static',
  constant: 'readonly',
  indirect: 'decorator accessor',
  external: 'declare',
});

export function classDeclaration(node: Syntax): HostStatement {
  const title = name(node.need('name'));
  const base = node.child('class_heritage')?.child('extends_clause')?.field('value');
  const isDecorated =
    node.child('decorator') ?? (node.parent?.type === 'export_statement' && node.parent.child('decorator'));
  const modifiers: Modifier[] = isDecorated ? [...exposure(node, title.name), 'indirect'] : exposure(node, title.name);
  const body = node.need('body');
  return lazyClass(
    { span: node.span, name: title, form: 'class', bases: base ? [namedType(base)] : [], modifiers },
    () => statements(body),
  );
}

export function fieldDefinition(node: Syntax): HostStatement {
  const head = { span: node.span, pattern: memberName(node), type: annotation(node.field('type')) };
  return variable(
    { ...head, modifiers: [...memberModifiers(node), ...frozenness(node.field('value'))] },
    node.field('value'),
  );
}

export function method(node: Syntax): HostStatement[] {
  const modifiers = (): Modifier[] => memberModifiers(node).concat(attributesOf(node).length > 0 ? ['indirect'] : []);
  const properties = parameterProperties(node);
  const assignments = properties.map((property) => {
    const span = startOf(property.span);
    const { text } = property.need('pattern');
    return evaluated({ kind: 'assign', span, target: ownField(span, text), value: nameAt(span, text) });
  });
  const fields = properties.map((property) => {
    const head = {
      span: property.span,
      pattern: name(property.need('pattern')),
      type: annotation(property.field('type')),
    };
    return variable(
      { ...head, modifiers: memberModifiers(property).filter((modifier) => modifier !== 'constant') },
      undefined,
    );
  });
  const lowerBody = (body: Syntax) => [...assignments, ...statements(body)];
  return [lazyFunction(node, { name: memberName(node), ...functionParts(node, modifiers), lowerBody }), ...fields];
}

/** `constructor(private speed = 1)` declares a field and assigns it. */
function parameterProperties(node: Syntax): Syntax[] {
  if (node.need('name').text !== 'constructor') return [];
  return node
    .need('parameters')
    .children.filter((each) => each.child('accessibility_modifier') ?? each.has('readonly'));
}

function memberName(node: Syntax): NameNode {
  const title = node.need('name');
  const quoted = inAnyScript(/^\[?\s*(['"`])([\w$]+)\1\s*\]?$/).exec(title.code);
  if (quoted) return nameAt(title.span, quoted[2]);
  if (!title.type.endsWith('property_identifier')) throw new NotUnderstood();
  return name(title);
}

function memberModifiers(node: Syntax): Modifier[] {
  const modifiers = modifiersFrom(
    node.all.map(({ type }) => type),
    MEMBER_MODIFIERS,
  );
  const isPrivate =
    node.child('accessibility_modifier')?.text === 'private' || node.child('private_property_identifier');
  return isPrivate ? modifiers : [...modifiers, 'public'];
}

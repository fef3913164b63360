import type { HostExpression, HostStatement, Pattern, TypeNode } from '../../server/src/source/host/tree';

// The lowered tree as text, with every operator in parentheses. `?…` is an opaque node.

const list = <T>(items: readonly T[], spell: (item: T) => string, separator = ', ') => items.map(spell).join(separator);
const words = (...parts: unknown[]) => parts.flat().filter(Boolean).join(' ');

export function spellStatements(statements: readonly HostStatement[]): string {
  return list(statements, spellStatement, '; ');
}

function spellType(type: TypeNode): string {
  const generic = type.arguments ? `<${list(type.arguments, spellType)}>` : '';
  const lengths = list(type.lengths ?? [], (length) => `[${length ? spellExpression(length) : ''}]`, '');
  const sign = type.indirection ? (type.indirection === 'pointer' ? '*' : '&') : '';
  return `${type.readOnly && sign ? 'const ' : ''}${type.path || 'auto'}${generic}${lengths}${sign}`;
}

function spellPattern(pattern: Pattern | undefined): string {
  if (!pattern) return '_';
  if (pattern.kind === 'name') return pattern.name;
  if (pattern.kind === 'items') return `(${list(pattern.items, spellPattern)})`;
  if (pattern.kind === 'unknown') return `?(${list(pattern.names, spellPattern)})`;
  return `{${list(pattern.fields, (field) => `${field.name}: ${spellPattern(field.pattern)}`)}}`;
}

function spellBinding(node: { pattern: Pattern; type?: TypeNode; initialiser?: HostExpression }): string {
  const type = node.type ? `: ${spellType(node.type)}` : '';
  return `${spellPattern(node.pattern)}${type}${node.initialiser ? ` = ${spellExpression(node.initialiser)}` : ''}`;
}

export function spellExpression(node: HostExpression): string {
  const spell = spellExpression;
  switch (node.kind) {
    case 'number':
      return `${node.value}${node.format ?? (node.whole || !Number.isInteger(node.value) ? '' : '.0')}`;
    case 'string':
    case 'boolean':
      return JSON.stringify(node.value);
    case 'name':
      return node.name;
    case 'null':
      return 'null';
    case 'unresolved':
      return `#(${node.spelling})`;
    case 'member':
      return `${spell(node.target)}.${node.name}`;
    case 'index':
      return `${spell(node.target)}[${list(node.indices, spell)}]`;
    case 'call': {
      const args = list(node.args, (each) =>
        words(
          each.name && `${each.name.name}:`,
          each.passing,
          each.declares && spellType(each.declares),
          spell(each.value),
        ),
      );
      const generic = node.typeArguments ? `<${list(node.typeArguments, spellType)}>` : '';
      return `${node.constructs ? 'new ' : ''}${spell(node.callee)}${generic}(${args})`;
    }
    case 'unary':
      return `(${node.operator}${spell(node.operand)})`;
    case 'binary':
      return `(${spell(node.left)} ${node.operator} ${spell(node.right)})`;
    case 'conditional':
      return `(${spell(node.condition)} ? ${spell(node.whenTrue)} : ${spell(node.whenFalse)})`;
    case 'group':
      return spell(node.inner);
    case 'tuple':
      return `(${list(node.items, spell)},)`;
    case 'list':
      return `[${list(node.items, spell)}]`;
    case 'construct':
      return (
        (node.type ? spellType(node.type) : '_') +
        (node.braces ? `{${list(node.args, spell)}}` : `(${list(node.args, spell)})`)
      );
    case 'record': {
      const fields = node.fields.map(({ name, value }) => `${name}: ${spell(value)}`);
      return `${node.type ? spellType(node.type) : ''}{${[...(node.base ? [`..${spell(node.base)}`] : []), ...fields].join(', ')}}`;
    }
    case 'assign':
      return words(node.yieldsOld && 'old', spell(node.target), `${node.operator ?? ''}=`, spell(node.value));
    case 'cast':
      return `(${spell(node.operand)} as ${spellType(node.type)})`;
    case 'address':
      return `(&${node.readOnly ? 'const ' : ''}${spell(node.operand)})`;
    case 'dereference':
      return `(*${spell(node.operand)})`;
    case 'closure':
      return spellStatement(node.function);
    case 'block-expression':
      return `{${words(
        list(node.statements, (each) => `${spellStatement(each)};`, ' '),
        node.result && spell(node.result),
      )}}`;
    case 'range':
      return `(${spell(node.from)}..${node.inclusive ? '=' : ''}${spell(node.to)}${node.step ? ` by ${spell(node.step)}` : ''})`;
    case 'opaque':
      return [
        '?',
        node.parts ? `(${list(node.parts, spell)})` : '',
        node.mentions ? `[${node.mentions.join(' ')}]` : '',
        node.binds?.length ? `<${list(node.binds, spell, ' ')}>` : '',
        node.jumps ? '!' : '',
        node.spreads ? '...' : '',
      ].join('');
  }
}

export function spellStatement(node: HostStatement): string {
  const spell = spellStatement;
  const value = (expression?: HostExpression) => expression && spellExpression(expression);
  switch (node.kind) {
    case 'variable':
      return words(node.modifiers, 'let', (node.owner ? `${node.owner}.` : '') + spellBinding(node));
    case 'function': {
      const parameters = list(node.parameters, (each) => words(each.passing, spellBinding(each)));
      const generic = node.typeParameters ? `<${node.typeParameters.join(', ')}>` : '';
      const head = `${node.owner ? `${node.owner}.` : ''}${node.name.name}${generic}(${parameters})`;
      return words(
        node.modifiers,
        node.role ?? 'fn',
        head + (node.result ? `: ${spellType(node.result)}` : ''),
        node.body && spell(node.body),
      );
    }
    case 'class':
      return words(
        node.modifiers,
        node.partial && 'partial',
        node.form,
        node.name.name,
        node.bases.length && `: ${list(node.bases, spellType)}`,
        `{${spellStatements(node.members)}}`,
      );
    case 'enum':
      return words(
        'enum',
        node.name.name,
        `{${list(node.members, (each) => spellBinding({ ...each, pattern: each.name }))}}`,
      );
    case 'namespace':
      return words('namespace', node.name.name, `{${spellStatements(node.members)}}`);
    case 'alias':
      return `type ${node.name.name} = ${spellType(node.type)}`;
    case 'block':
      return `{${spellStatements(node.statements)}}`;
    case 'expression':
      return spellExpression(node.expression);
    case 'if':
      return words(
        'if',
        value(node.condition),
        spell(node.whenTrue),
        node.whenFalse && ['else', spell(node.whenFalse)],
      );
    case 'loop':
      return words(
        node.label && `${node.label}:`,
        node.testsLast ? 'do' : 'while',
        value(node.condition),
        node.step && ['step', value(node.step)],
        spell(node.body),
      );
    case 'each':
      return words(
        node.label && `${node.label}:`,
        'for',
        spellBinding(node),
        'in',
        value(node.source),
        spell(node.body),
      );
    case 'switch':
      return words(
        node.fallsThrough ? 'switch' : 'match',
        value(node.subject),
        node.cases.map(({ tests, body }) => `${list(tests, spellExpression) || 'else'} => ${spell(body)}`),
      );
    case 'return':
      return words('return', value(node.value));
    case 'try':
      return words(
        'try',
        spell(node.body),
        node.handlers.map((handler) => `catch ${spell(handler)}`),
        node.otherwise && ['else', spell(node.otherwise)],
        node.finally && ['finally', spell(node.finally)],
      );
    case 'outer-names':
      return words('outer', node.names);
    default:
      return words(node.kind, node.label);
  }
}

import type { NameNode } from '../../../language/syntax';
import { inAnyScript } from '../../any-script';
import { name } from '../lowering/expressions';
import { lazyFunction, returning, type Signature } from '../lowering/functions';
import { hiding, nameAt } from '../lowering/opaque';
import type { Syntax } from '../parsing/syntax';
import type { HostStatement, Modifier, ParameterNode } from '../tree';
import { blockParts } from './blocks';
import { directOwner, holderOf, modifiersOf, typeParametersOf, valueParametersOf } from './context';
import { pattern } from './patterns';
import { type } from './types';

export function functionDeclaration(node: Syntax): HostStatement {
  const parameterList = node.need('parameters');
  return lazyFunction(node, {
    name: operatorName(node) ?? name(node.need('name')),
    owner: directOwner(node),
    body: node.field('body'),
    parameterList,
    signature: () => signature(node, parameterList),
    lowerBody(body) {
      const { statements: inside, result } = blockParts(body, node.field('return_type') !== undefined);
      return [...hiding(body.span, valueParametersOf(node)), ...inside, ...(result ? [returning(result)] : [])];
    },
  });
}

const OPERATOR_TRAITS = new Map([
  ['Add', '+'],
  ['Sub', '-'],
  ['Mul', '*'],
  ['Div', '/'],
  ['AddAssign', '+='],
  ['SubAssign', '-='],
  ['MulAssign', '*='],
  ['DivAssign', '/='],
]);

/** The method of `impl Add for T`. */
function operatorName(node: Syntax): NameNode | undefined {
  const trait = inAnyScript(/^(?:\w+::)*(\w+)/).exec(holderOf(node)?.field('trait')?.code ?? '')?.[1];
  const symbol = OPERATOR_TRAITS.get(trait ?? '');
  return symbol === undefined ? undefined : nameAt(node.need('name').span, `operator${symbol}`);
}

function signature(node: Syntax, list: Syntax): Signature {
  const modifiers: Modifier[] = [...modifiersOf(node), 'unbound'];
  const receiver = /^\(\s*(&\s*(?:'\w+\s+)?)?(mut\s+)?self\b\s*(:)?/.exec(list.code);
  const [, lent, changes, typed] = (receiver ?? []) as (string | undefined)[];
  if (!receiver && holderOf(node) && holderOf(node)?.type !== 'mod_item') modifiers.push('static');
  if (receiver && !changes && !typed) modifiers.push('constant');
  // `mut self` changes a copy, which the tree cannot say.
  if (typed ?? ((changes && !lent) || node.child('function_modifiers')?.has('async'))) modifiers.push('indirect');
  const result = node.field('return_type');
  return {
    parameters: parameters(list).slice(receiver ? 1 : 0),
    modifiers,
    typeParameters: typeParametersOf(node),
    result: result && type(result),
  };
}

export function parameters(list: Syntax): ParameterNode[] {
  const listed = list.all.filter((node) => (node.named ? node.type !== 'attribute_item' : node.type === '_'));
  return listed.map((node) => {
    const declared = node.type === 'parameter' ? node.field('type') : undefined;
    return {
      span: node.span,
      pattern: pattern(declared ? node.need('pattern') : node),
      type: declared && type(declared),
    };
  });
}

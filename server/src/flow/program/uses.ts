import { NONE } from '../../language/fact';
import type { FunctionDeclaration, HostCallNode, Pattern, TypeNode } from '../../source/host/tree';
import { childrenOf, declaredNames, hoistedNames, type HostNode, namesIn } from '../../source/host/walk';
import type { HostRules } from '../languages';
import { remember } from '../values/memo';

/** What is done with a name, or with the part of it that `steps` lead to. */
interface Treatment {
  readonly action:
    | 'read'
    /** Declares it. */
    | 'bind'
    | 'assign'
    /** Calls it, or the method `callee` on it. */
    | 'call'
    | 'argument'
    /** Stores or returns it, so that an object gets another name. */
    | 'share'
    /** Takes its address, or mentions it in code that is not understood. */
    | 'unknown';
  /** The last name of the function. */
  readonly callee?: string;
  /** Among the arguments, after the receiver if there is one. */
  readonly position?: number;
}

export interface Use extends Treatment {
  /** Members, with `[]` for an element. */
  readonly steps: readonly string[];
  /** A variable of the summarised code, a name from outside it, or a member of something. */
  readonly reach: 'local' | 'free' | 'member';
  readonly isInFunction: boolean;
  readonly isInConstructor: boolean;
}

/** What a piece of code does with each name. It holds no positions, so it outlives edits elsewhere. */
export type Summary = ReadonlyMap<string, readonly Use[]>;

const summaries = new WeakMap<HostNode, Summary>();

export function summaryOf(node: HostNode, rules: HostRules): Summary {
  return remember(summaries, node, () => summarise(node, rules));
}

/** For a caller that keeps the summary by itself. */
export function summarise(node: HostNode, rules: HostRules): Summary {
  return new Summariser(rules, node).uses;
}

export const usesIn = (summary: Summary, name: string): readonly Use[] => summary.get(name) ?? NONE;

const READ: Treatment = { action: 'read' };
const SHARE: Treatment = { action: 'share' };
const ASSIGN: Treatment = { action: 'assign' };
const UNKNOWN: Treatment = { action: 'unknown' };

const boundAs = (type: TypeNode | undefined) => (type?.indirection && !type.readOnly ? UNKNOWN : SHARE);

class Summariser {
  readonly uses = new Map<string, Use[]>();
  private readonly scopes: Set<string>[] = [];
  private readonly roles: FunctionDeclaration['role'][] = [];

  constructor(
    private readonly rules: HostRules,
    root: HostNode,
  ) {
    this.visit(root, READ);
  }

  private record(
    name: string,
    { action, callee, position }: Treatment,
    steps: readonly string[] = [],
    isMember = false,
  ): void {
    const reach = isMember ? 'member' : this.scopes.some((scope) => scope.has(name)) ? 'local' : 'free';
    const uses = this.uses.get(name) ?? [];
    const isInConstructor = this.roles.at(-1) === 'constructor';
    uses.push({ action, callee, position, steps, reach, isInFunction: this.roles.length > 0, isInConstructor });
    this.uses.set(name, uses);
  }

  private bind(pattern: Pattern, isHoisted = false): void {
    for (const { name } of namesIn(pattern)) {
      if (!isHoisted) this.scopes.at(-1)?.add(name);
      this.record(name, { action: 'bind' });
    }
  }

  private scoped(names: readonly { readonly name: string }[], visit: () => void): void {
    this.scopes.push(new Set(names.map(({ name }) => name)));
    visit();
    this.scopes.pop();
  }

  private visitAll(nodes: readonly HostNode[], treatment: Treatment): void {
    for (const node of nodes) this.visit(node, treatment);
  }

  private visit(node: HostNode, treatment: Treatment, steps: readonly string[] = []): void {
    switch (node.kind) {
      case 'name':
        this.record(node.name, treatment, steps);
        return;
      case 'unresolved':
        if (node.spelling === 'this') this.record('this', treatment, steps);
        return;
      case 'member':
        this.record(node.name, treatment, steps, true);
        this.visit(node.target, treatment, [node.name, ...steps]);
        return;
      case 'index':
        this.visitAll(node.indices, READ);
        this.visit(node.target, treatment, ['[]', ...steps]);
        return;
      case 'group':
      case 'cast':
      case 'dereference':
        this.visit(node.kind === 'group' ? node.inner : node.operand, treatment, steps);
        return;
      case 'call':
        this.visitCall(node);
        return;
      case 'assign':
        this.visit(node.value, node.operator ? READ : SHARE);
        this.visit(node.target, ASSIGN);
        return;
      case 'address':
        this.visit(node.operand, node.readOnly ? SHARE : UNKNOWN);
        return;
      case 'unary':
        this.visit(node.operand, READ);
        return;
      case 'binary':
        this.visitAll(childrenOf(node), ['&&', '||', '??', ','].includes(node.operator) ? SHARE : READ);
        return;
      case 'tuple':
      case 'list':
        this.visitAll(node.items, treatment === ASSIGN ? ASSIGN : SHARE);
        return;
      case 'opaque':
        // It may not declare the names that it seems to, so its mentions count for the outer variables.
        for (const name of node.mentions ?? []) {
          this.record(name, UNKNOWN);
          this.record(name, UNKNOWN, [], true);
        }
        for (const name of node.binds ?? []) this.bind(name, true);
        this.visitAll(node.parts ?? [], node.harmless && !node.spreads ? READ : SHARE);
        return;
      default:
        this.visitStatement(node);
    }
  }

  private visitCall({ callee, args }: HostCallNode): void {
    const name = callee.kind === 'member' || callee.kind === 'name' ? callee.name : undefined;
    if (callee.kind === 'member') this.visit(callee.target, { action: 'call', callee: name });
    else this.visit(callee, { action: 'call' });
    args.forEach(({ value, passing }, index) => {
      const position = index + (callee.kind === 'member' ? 1 : 0);
      this.visit(value, passing ? UNKNOWN : { action: 'argument', callee: name, position });
    });
  }

  private visitStatement(node: HostNode): void {
    const bindsOutside = this.rules.locals === 'function';
    switch (node.kind) {
      case 'variable':
        if (node.initialiser) this.visit(node.initialiser, boundAs(node.type));
        this.bind(node.pattern, bindsOutside || node.modifiers.includes('hoisted'));
        return;
      case 'function':
        this.visitFunction(node);
        return;
      case 'block':
      case 'block-expression': {
        const early = this.rules.locals === 'block' ? node.statements.flatMap(declaredNames) : [];
        this.scoped(early, () => this.visitAll(childrenOf(node), SHARE));
        return;
      }
      case 'each':
        this.visit(node.source, boundAs(node.type), ['[]']);
        this.scoped([], () => {
          this.bind(node.pattern, bindsOutside);
          this.visit(node.body, READ);
        });
        return;
      case 'if':
      case 'loop':
      case 'switch':
      case 'expression':
        this.visitAll(childrenOf(node), READ);
        return;
      default:
        this.visitAll(childrenOf(node), SHARE);
    }
  }

  private visitFunction(node: FunctionDeclaration): void {
    if (this.scopes.length > 0 && node.owner === undefined) this.bind(node.name, this.rules.locals === 'function');
    this.roles.push(node.role);
    this.scoped(hoistedNames(node.body?.statements ?? [], this.rules), () => {
      for (const { pattern } of node.parameters) this.bind(pattern);
      this.visitAll(childrenOf(node), SHARE);
    });
    this.roles.pop();
  }
}

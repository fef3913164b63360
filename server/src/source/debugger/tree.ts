import type { AdapterAnswer, AdapterQuestion, DebugScope, DebugVariable } from '../../protocol/debugger';
import type { AdapterTraits } from './adapters';
import { isGetter, isGrouping, nameOf, withStep } from './rows';

export type AskAdapter = (question: AdapterQuestion) => Promise<AdapterAnswer>;

/** A row of the debugger's tree, with the path that leads to it. */
export interface VariableNode extends DebugVariable {
  readonly expression: string;
  /** Another row beside it has the same name, and we cannot tell which of them the code means. */
  readonly isAmbiguous?: boolean;
}

export type Members = ReadonlyMap<string, VariableNode>;

export interface Scopes {
  /** The innermost of each name. */
  readonly locals: Members;
  readonly globals: Members;
}

/** Why a variable has no value, as the end of a sentence that starts with its name. */
export class Unreadable extends Error {}

/** The most requests for one reading of a frame. A 4×4 matrix of GLM takes 22. */
export const MAX_REQUESTS = 500;
/** The most rows that one object may have to be opened. An Unreal actor has some hundreds. */
export const MAX_ROWS = 500;
const MAX_GROUPING_DEPTH = 10;

/** The variables of a paused frame, fetched when they are first needed, and within bounds. */
export class VariableTree {
  /** Why the reading ended early, if it did. */
  interruption: string | undefined;
  private readonly members = new Map<number, Promise<Members>>();
  private requests = 0;

  constructor(
    private readonly askAdapter: AskAdapter,
    readonly traits: AdapterTraits,
  ) {}

  /** A bundle has thousands of variables at its top level, so a module's are read only on demand. */
  async scopes(needsModule: boolean): Promise<Scopes> {
    const { scopes = [] } = await this.ask({ command: 'scopes' });
    const isWanted = (scope: DebugScope) =>
      isReadable(scope) && (!scope.expensive || (needsModule && this.traits.hidesModule && scope !== scopes.at(-1)));
    const [locals, globals] = [new Map<string, VariableNode>(), new Map<string, VariableNode>()];
    const isArguments = ({ presentationHint }: DebugScope) => Number(presentationHint === 'arguments');
    // A local hides an argument, but gdb lists the arguments first.
    for (const scope of scopes.filter(isWanted).sort((a, b) => isArguments(a) - isArguments(b))) {
      const found = new Map<string, VariableNode>();
      for (const row of await this.rows(scope.variablesReference)) {
        const name = nameOf(row);
        found.set(name, { ...row, expression: name, isAmbiguous: found.has(name) });
      }
      const target = scope.expensive || /^(Globals?|Statics?)$/i.test(scope.name) ? globals : locals;
      for (const [name, node] of found) if (!target.has(name)) target.set(name, node);
    }
    return { locals, globals };
  }

  /** A variable's members, including those of its unions and base classes. */
  membersOf(node: VariableNode): Promise<Members> {
    const members = this.members.get(node.variablesReference) ?? this.gather(node, 0);
    this.members.set(node.variablesReference, members);
    return members;
  }

  /** Evaluates a plain field that the debugger does not list. */
  async fieldOf(node: VariableNode, name: string): Promise<VariableNode> {
    const expression = withStep(node.expression, name);
    const { result = '', type } = await this.ask({ command: 'evaluate', expression });
    return { name, value: result, type, variablesReference: 0, expression };
  }

  private async gather(node: VariableNode, depth: number): Promise<Members> {
    const members = new Map<string, VariableNode>();
    if (node.variablesReference === 0 || isGetter(node) || depth > MAX_GROUPING_DEPTH) return members;
    if ((node.indexedVariables ?? 0) + (node.namedVariables ?? 0) > MAX_ROWS)
      throw new Unreadable(`has more than ${MAX_ROWS} parts`);
    const rows = await this.rows(node.variablesReference);
    const groups = rows.filter((row) => isGrouping(row, node));
    for (const row of rows.filter((each) => !groups.includes(each)))
      members.set(nameOf(row), { ...row, expression: withStep(node.expression, nameOf(row)) });
    for (const group of groups) {
      const inherited = await this.gather({ ...group, expression: node.expression }, depth + 1);
      for (const [name, member] of inherited) if (!members.has(name)) members.set(name, member);
    }
    return members;
  }

  private async rows(variablesReference: number): Promise<readonly DebugVariable[]> {
    return (await this.ask({ command: 'variables', variablesReference })).variables ?? [];
  }

  private async ask(question: AdapterQuestion): Promise<AdapterAnswer> {
    if (++this.requests > MAX_REQUESTS) this.interruption ??= 'The frame is too large to read in full.';
    if (this.interruption !== undefined) throw new Unreadable('was not read');
    const answer = await this.askAdapter(question);
    if (answer.isFinal) this.interruption = answer.error;
    if (answer.error !== undefined) throw new Unreadable(`could not be read: ${answer.error.replace(/\.?\s*$/, '')}`);
    return answer;
  }
}

function isReadable({ name, presentationHint, namedVariables = 1 }: DebugScope): boolean {
  const isVariables = !/registers|^return/i.test(`${presentationHint ?? ''}${name}`);
  return isVariables && namedVariables > 0 && namedVariables <= MAX_ROWS;
}

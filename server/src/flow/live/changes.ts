import type { Callable } from '../../language/signature';
import type { Span } from '../../language/span';
import { type Found, type Path, startsWith } from '../../source/debugger';
import type { FunctionDeclaration } from '../../source/host/tree';
import { childrenOf, type HostNode, namesIn } from '../../source/host/walk';
import { onlyReads } from '../languages/vocabulary';
import type { Program } from '../program/program';
import { type Summary, summaryOf, type Use, usesIn } from '../program/uses';
import { type Alias, aliasIn, pathOf } from './aliases';
import type { Stop } from './stop';

type Call = readonly [name: string, use: Use];

/** Judges from the text whether code may change a variable of the paused frame. When in doubt, it may. */
export class Changes {
  /** For each function that the paused one calls, by its last name: whether it is known to write nothing. */
  private readonly purity = new Map<string, boolean>();
  /** For each variable, the statements that may change it. */
  private readonly changers = new Map<Found, readonly Span[]>();
  private readonly aliases: readonly Alias[];
  private readonly calls = new Map<Summary, readonly Call[]>();
  private readonly functions = new Map<string, FunctionDeclaration[]>();

  constructor(
    private readonly program: Program,
    private readonly stop: Stop,
  ) {
    this.aliases = stop.body.pieces.flatMap(({ node }) => aliasIn(node) ?? []);
    const vocabulary = program.vocabulary;
    const visit = (node: HostNode): void => {
      const path = node.kind === 'call' ? pathOf(node.callee) : undefined;
      if (path) {
        const [name, value] = [path[path.length - 1], vocabulary.find(path.join('.'))];
        const isPure = onlyReads(program.rules, path.join('.')) || (value?.kind === 'function' && !writes(value.value));
        this.purity.set(name, isPure && (this.purity.get(name) ?? true));
      }
      childrenOf(node).forEach(visit);
    };
    for (const { node } of stop.body.pieces) visit(node);
    for (const { statement } of program.main.items)
      if (statement.kind === 'function')
        this.functions.set(statement.name.name, [...this.functionsNamed(statement.name.name), statement]);
  }

  mayChange({ start, end }: Span, found: Found): boolean {
    const spans = this.changers.get(found) ?? this.findChangers(found);
    this.changers.set(found, spans);
    return spans.some((span) => span.start < end && start < span.end);
  }

  private findChangers(found: Found): Span[] {
    const spellings = this.spellingsOf(found);
    const { rules } = this.program;
    const isPrivate = this.stop.isPrivate(found.path[0]);
    const followed = new Set<FunctionDeclaration>();

    const mayChangeIn = (node: HostNode, isCallee: boolean): boolean => {
      const summary = summaryOf(node, rules);
      const isVisible = spellings.some((path, position) =>
        usesIn(summary, path[0]).some((use) => {
          const isOther = use.reach === 'member' || (isCallee && use.reach === 'local');
          // Declaring another name for an object does nothing to it.
          return !isOther && (position === 0 || use.action !== 'bind') && this.affects(use, path, found);
        }),
      );
      return isVisible || this.callsIn(summary).some(([name, use]) => callMayChange(name, use));
    };

    /** A call may change a variable without being handed it. */
    const callMayChange = (name: string, { callee: method, steps }: Use): boolean => {
      const own = this.functionsNamed(method ?? name);
      const isBare = method === undefined && steps.length === 0;
      if (isBare && own.length === 0 && this.stop.isPrivate(name)) return true;
      if (isPrivate) return false;
      // An inherited method, such as Godot's `move_and_slide`, may change any field.
      const isUnseen = own.every(({ bodySpan }) => !bodySpan) && !this.isPure(name);
      if (isBare && isUnseen) return rules.implicitThis;
      const fresh = own.filter((each) => !followed.has(each));
      for (const each of fresh) followed.add(each);
      return fresh.some((each) => mayChangeIn(each, true));
    };

    return this.stop.body.pieces.flatMap(({ node, span }) => {
      followed.clear();
      return mayChangeIn(node, false) ? [span] : [];
    });
  }

  /** Its own path first; then with or without `this`, and through the locals that are other names for it. */
  private spellingsOf({ path, value }: Found): Path[] {
    const { rules } = this.program;
    const paths = [path];
    if (rules.implicitThis && !this.stop.isPrivate(path[0]))
      paths.push(path[0] === 'this' ? path.slice(1) : ['this', ...path]);
    for (const { name, target, isPointer } of this.aliases) {
      const isShared = (rest: Path) =>
        isPointer || (rules.sharesObjects && (rest.length > 0 || (value.type?.isReference ?? value.kind !== 'number')));
      for (const [from, to] of [
        [target, [name]],
        [[name], target],
      ]) {
        const rests = paths.filter((each) => startsWith(each, from)).map((each) => each.slice(from.length));
        if (rests.length > 0 && isShared(rests[0])) paths.push([...to, ...rests[0]]);
      }
    }
    return paths.filter(({ length }) => length > 0);
  }

  /** Whether a use of the path's first name may change what the whole path leads to. */
  private affects(use: Use, [, ...steps]: Path, found: Found): boolean {
    const meets = (step: string, position: number) =>
      position >= steps.length || step === '[]' || step === steps[position];
    if (use.action === 'read' || use.action === 'share' || !use.steps.every(meets)) return false;
    if (use.action !== 'call' && use.action !== 'argument') return true;
    if (use.steps.length < steps.length) return use.action === 'call' || !this.isPure(use.callee ?? '');
    const { rules } = this.program;
    const { kind, type } = found.value;
    const isPart = use.steps.length > steps.length;
    const isScalar = isPart ? ['vector', 'quat', 'euler'].includes(kind) : kind === 'number' || kind === 'boolean';
    if (use.action === 'call') {
      // The type of an object's part is not known, so every math method of that name must be one that only reads.
      const owners = isPart ? (found.isObject ? this.program.mathTypes.all : []) : [type];
      const methods = owners.flatMap((owner) => owner?.method(use.callee ?? '') ?? []);
      const isReading = methods.length > 0 && !methods.some((method) => writes(method, 0));
      return !isScalar && !(rules.valuesAreImmutable && kind !== 'list') && !isReading;
    }
    const isCopy = isScalar || !rules.sharesObjects || type?.isReference === false;
    return !(isCopy && rules.plainArguments === 'copied') && !this.onlyReads(use);
  }

  private onlyReads({ callee = '', position = 0 }: Use): boolean {
    const own = this.functionsNamed(callee);
    if (own.length > 0) return own.every((declaration) => this.keepsArguments(declaration));
    const methods = this.program.mathTypes.methodsNamed(callee);
    const isReadingMethod = position > 0 && methods.length > 0 && !methods.some((method) => writes(method, position));
    return isReadingMethod || this.isPure(callee);
  }

  private isPure(callee: string): boolean {
    return this.purity.get(callee) ?? false;
  }

  private keepsArguments(declaration: FunctionDeclaration): boolean {
    const { rules } = this.program;
    return declaration.parameters.every(({ pattern, type, passing }) => {
      if (!rules.sharesObjects) return passing === undefined && (!type?.indirection || type.readOnly === true);
      const uses = namesIn(pattern).flatMap(({ name }) => usesIn(summaryOf(declaration, rules), name));
      return uses.every(({ action }) => action === 'read' || action === 'bind');
    });
  }

  private callsIn(summary: Summary): readonly Call[] {
    const calls =
      this.calls.get(summary) ??
      [...summary].flatMap(([name, uses]) =>
        uses.flatMap((use) => (use.action === 'call' ? [[name, use] as const] : [])),
      );
    this.calls.set(summary, calls);
    return calls;
  }

  private functionsNamed(name: string): FunctionDeclaration[] {
    return this.functions.get(name) ?? [];
  }
}

/** Without a position, whether it writes any argument. */
function writes({ overloads }: Callable, position?: number): boolean {
  return overloads.some(({ parameters }) =>
    parameters.some(({ access }, each) => access !== undefined && each === (position ?? each)),
  );
}

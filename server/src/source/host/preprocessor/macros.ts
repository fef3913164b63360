export interface Macro {
  /** Absent for an object-like macro. A variadic one's last is `__VA_ARGS__`, or the name given to it. */
  readonly parameters?: readonly string[];
  readonly variadic?: boolean;
  /** As written. */
  readonly body: string;
}

/** What a name may be defined as. `undefined` stands for not being defined, and `outside` for whatever the build says. */
export type Candidates = readonly (Macro | undefined | 'outside')[];

export const UNTOUCHED: Candidates = ['outside'];

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?:u8|[uUL])?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')|\.?\d(?:[eEpP][+-]|'\w|[\w.])*|[\p{ID_Continue}$]+|<<=|>>=|<=>|\.\.\.|##|::|->|\+\+|--|<<|>>|&&|\|\||\^\^|\[\[|[-+*/%&|^<>=!]=|\S/gu;

export function tokensOf(text: string): string[] {
  const tokens = text.replace(/\\[ \t]*(?:\r\n?|\n)/g, '').match(TOKEN) ?? [];
  return tokens.filter((token) => !/^\/[/*]/.test(token));
}

/** Reads what follows `#define`. */
export function readDefinition(text: string): { name: string; macro: Macro } | undefined {
  const head = /^[\s\\]*([\p{ID_Continue}$]+)(\([^)]*\))?/u.exec(text);
  if (!head) return undefined;
  const [whole, name] = head;
  const body = text.slice(whole.length);
  const list = head.at(2);
  if (list === undefined) return { name, macro: { body } };
  const tokens = tokensOf(list.slice(1, -1));
  const variadic = tokens.at(-1) === '...';
  const parameters = tokens.filter((token) => token !== ',' && token !== '...');
  if (variadic && (tokens.at(-2) ?? ',') === ',') parameters.push('__VA_ARGS__');
  return { name, macro: { parameters, variadic, body } };
}

interface Stage {
  readonly from: number;
  readonly candidates: Candidates;
}

function stageAt(stages: readonly Stage[] | undefined, offset: number): Candidates | undefined {
  return stages?.findLast(({ from }) => from <= offset)?.candidates;
}

/** The macros as they stand while a file is read, and as they stood at each earlier offset. */
export class MacroTable {
  /** Where in the main file the changes now being made take effect. */
  offset = 0;
  private readonly history = new Map<string, Stage[]>();
  private readonly trials: Map<string, Candidates>[] = [];
  /** What else each name may be, whatever is set. */
  private readonly allowed = new Map<string, Stage[]>();

  /** Grows whenever there are more names. */
  get size(): number {
    return this.history.size + this.allowed.size;
  }

  names(): Iterable<string> {
    return [...this.history.keys(), ...this.allowed.keys()];
  }

  get(name: string, offset = Infinity): Candidates {
    const candidates = stageAt(this.history.get(name), offset) ?? UNTOUCHED;
    const others = stageAt(this.allowed.get(name), offset);
    return others ? distinct([...candidates, ...others]) : candidates;
  }

  /** From here on the name may also be one of these, whatever is set later. */
  allow(name: string, others: Candidates): void {
    const stages = this.allowed.get(name);
    const from = this.offset;
    if (stages) stages.push({ from, candidates: distinct([...stages[stages.length - 1].candidates, ...others]) });
    else this.allowed.set(name, [{ from, candidates: others }]);
  }

  set(name: string, candidates: Candidates): void {
    const trial = this.trials.at(-1);
    if (trial && !trial.has(name)) trial.set(name, this.get(name));
    this.write(name, candidates);
  }

  /** Starts changes that `undo` takes back. */
  begin(): void {
    this.trials.push(new Map());
  }

  /** Returns what the names that were changed had become. */
  undo(): Map<string, Candidates> {
    const outcome = new Map<string, Candidates>();
    for (const [name, before] of this.trials.pop() ?? []) {
      outcome.set(name, this.get(name));
      this.write(name, before);
    }
    return outcome;
  }

  /** Takes up the outcomes of branches, of which any one may be the one that is compiled. */
  merge(outcomes: readonly ReadonlyMap<string, Candidates>[]): void {
    for (const name of new Set(outcomes.flatMap((outcome) => [...outcome.keys()]))) {
      const all = outcomes.flatMap((outcome) => outcome.get(name) ?? this.get(name));
      this.set(name, distinct(all));
    }
  }

  private write(name: string, candidates: Candidates): void {
    const entries = this.history.get(name);
    const entry = { from: this.offset, candidates };
    if (entries) entries.push(entry);
    else this.history.set(name, [entry]);
  }
}

export function distinct(candidates: Candidates): Candidates {
  return candidates.filter((candidate, index) => candidates.findIndex((other) => isSame(candidate, other)) === index);
}

function isSame(one: Candidates[number], other: Candidates[number]): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  return one.body.trim() === other.body.trim() && one.parameters?.join() === other.parameters?.join();
}

/** Undefined where it depends on the build. */
export function isDefined(candidates: Candidates): boolean | undefined {
  if (candidates.every((candidate) => typeof candidate === 'object')) return true;
  return candidates.every((candidate) => candidate === undefined) ? false : undefined;
}

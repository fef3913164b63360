import { CONVENTIONS, type Convention } from '../../conventions/engines';
import { display } from '../../language/display';
import { NOTHING, type Value } from '../../language/value';
import type { Item } from '../../protocol/scene';
import { itemOfValue } from '../scene/item';
import type { WatchResult } from './watch-result';

export interface FrameWatches {
  /** The function. A name in another function is another variable, with a trail of its own. */
  readonly scope: string;
  readonly line: number;
  readonly convention: Convention;
  readonly digits: number;
  readonly byWatch: ReadonlyMap<string, WatchResult>;
}

const MAX_TRAIL_LENGTH = 24;

/** The values that the panel follows from stop to stop, in one debug session. */
export class Watches {
  private readonly items = new Map<string, { readonly item: Item; readonly where: string }>();
  private readonly trails = new Map<string, Map<string, readonly Value[]>>();

  record({ scope, line, convention: ofFile, digits, byWatch }: FrameWatches): Item[] {
    for (const kept of [this.items, this.trails])
      for (const name of kept.keys()) if (!byWatch.has(name)) kept.delete(name);
    return [...byWatch].map(([name, result]) => {
      if ('trouble' in result) return this.missing(name, result.trouble, ofFile);
      const { value, notes } = result;
      const convention = ofFile.engine === 'generic' && value.type ? CONVENTIONS[value.type.engine] : ofFile;
      const trail = this.extendTrail(name, scope, value).slice(0, -1);
      const drawn = itemOfValue(value, { id: idOf(name), name, convention, digits, basis: 'live', trail });
      const item = { ...drawn, notes: [...notes, ...drawn.notes] };
      this.items.set(name, { item, where: `line ${line} of ${scope}` });
      return item;
    });
  }

  /** The watches with their last values, marked stale. */
  stale(names: readonly string[]): Item[] {
    return names.map((name) => this.missing(name, 'The program is not paused.', CONVENTIONS.generic));
  }

  private missing(name: string, reason: string, convention: Convention): Item {
    const last = this.items.get(name);
    if (last) return { ...last.item, stale: true, notes: [reason, `This was its value at ${last.where}.`] };
    const blank = itemOfValue(NOTHING, { id: idOf(name), name, convention, digits: 1, basis: 'live', stale: true });
    return { ...blank, value: reason, pictures: [], forms: [], notes: [] };
  }

  private extendTrail(name: string, scope: string, value: Value): readonly Value[] {
    const byScope = this.trails.get(name) ?? new Map<string, readonly Value[]>();
    const earlier = (byScope.get(scope) ?? []).filter(({ kind }) => kind === value.kind);
    const last = earlier.at(-1);
    const isSame = last !== undefined && numbersOf(last) === numbersOf(value);
    const trail = isSame ? earlier : [...earlier.slice(-MAX_TRAIL_LENGTH), value];
    this.trails.set(name, byScope.set(scope, trail));
    return trail;
  }
}

const idOf = (name: string) => `live ${name}`;
const numbersOf = (value: Value) => display(value, 17);

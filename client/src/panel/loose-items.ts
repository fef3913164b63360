import type { Item } from '../../../server/src/protocol/scene';

/** Items that come from no document, such as a debugger's or the clipboard's, in named groups. */
export class LooseItems {
  private readonly groups = new Map<string, readonly Item[]>();

  get all(): Item[] {
    return [...this.groups.values()].flat();
  }

  of(group: string): readonly Item[] {
    return this.groups.get(group) ?? [];
  }

  set(group: string, items: readonly Item[]): void {
    this.groups.set(group, items);
  }

  remove(id: string): void {
    const isKept = (item: Item) => item.id !== id;
    for (const [group, items] of this.groups) this.groups.set(group, items.filter(isKept));
  }

  /** Appends them to a scene's items. A variable under the cursor that is also watched is listed once. */
  addedTo(items: readonly Item[]): Item[] {
    const { all } = this;
    const isWatched = ({ name, value, basis, source }: Item) =>
      basis === 'live' && !source?.pinned && all.some((item) => item.name === name && item.value === value);
    return [...items.filter((item) => !isWatched(item)), ...all];
  }
}

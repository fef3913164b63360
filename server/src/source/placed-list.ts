import type { Span } from '../language/span';
import { type Difference, shiftOf } from './difference';
import { countWhile } from './lines';

/** How something that stands in a text is told where it starts, and is moved. */
export interface Placing<T> {
  offsetOf(item: T): number;
  moved(item: T, by: number): T;
}

export const SPANS: Placing<Span> = {
  offsetOf: ({ start }) => start,
  moved: ({ start, end }, by) => ({ start: start + by, end: end + by }),
};

/** Items in the order of a text. Those after the last edit are moved only when they are read, so typing moves none. */
export class PlacedList<T> {
  constructor(
    private readonly placing: Placing<T>,
    private readonly items: readonly T[],
    /** From this position on, the items stand further on by the shift. */
    private readonly gap = items.length,
    private readonly shift = 0,
  ) {}

  get length(): number {
    return this.items.length;
  }

  /** The position must be that of an item. */
  get(position: number): T {
    const item = this.items[position];
    return position < this.gap || this.shift === 0 ? item : this.placing.moved(item, this.shift);
  }

  slice(first = 0, end = this.length): T[] {
    return this.items.slice(first, end).map((_, index) => this.get(first + index));
  }

  /** The positions of the items that pass a test, which must not ask where they stand. */
  positionsOf(test: (item: T) => boolean): number[] {
    const positions: number[] = [];
    this.items.forEach((item, position) => test(item) && positions.push(position));
    return positions;
  }

  /** The length of the leading run of items for which the test holds. It must hold for no later item. */
  countWhile(test: (item: T) => boolean): number {
    return countWhile(this.items, (_, position) => test(this.get(position)));
  }

  countBefore(offset: number): number {
    return this.countWhile((item) => this.placing.offsetOf(item) < offset);
  }

  /** The list after an edit, with fresh items for those that started in the edited stretch. */
  edited(stretch: Difference, fresh: readonly T[]): PlacedList<T> {
    const { placing, items, gap, shift } = this;
    const [first, end] = [this.countBefore(stretch.startIndex), this.countBefore(stretch.oldEndIndex)];
    const joined = items.slice(0, Math.min(first, gap)).concat(
      this.slice(gap, first),
      fresh,
      items.slice(end, gap).map((item) => placing.moved(item, -shift)),
      items.slice(Math.max(end, gap)),
    );
    return new PlacedList(placing, joined, first + fresh.length, shift + shiftOf(stretch));
  }
}

/** The same edit, for spans that are kept in an array. */
export function editedSpans(spans: readonly Span[], stretch: Difference, fresh: readonly Span[]): Span[] {
  return new PlacedList(SPANS, spans).edited(stretch, fresh).slice();
}

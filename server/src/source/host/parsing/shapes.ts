import { countWhile } from '../../lines';
import { shiftOf, type TextChange } from '../../text-change';

/** What has been read of a node out of WebAssembly. It holds no offsets into the file, so it outlives edits elsewhere. */
export interface Shape {
  readonly type: string;
  readonly named: boolean;
  readonly length: number;
  all?: readonly ChildShape[];
  fields?: Map<string, ChildShape | undefined>;
  lists?: Map<string, readonly ChildShape[]>;
}

export interface ChildShape {
  readonly shape: Shape;
  /** From the start of the parent. */
  readonly offset: number;
  /** How the parent gives the node: by its index among all children, its field, or its index in a field. */
  readonly via: number | string | { readonly field: string; readonly index: number };
}

/** A block, or the whole file, as a new version has it. */
export interface Block {
  readonly start: number;
  readonly shape: Shape;
  /** With its comments. */
  readonly childCount: number;
}

interface CachedShape {
  readonly shape: Shape;
  readonly container: string;
}

/** Of the statements in functions, those are kept that were read first after an edit, which are the ones in view. */
const MAX_IN_BODIES = 600;

/** Carries the shapes of well-formed declarations and statements from one version of a text to the next. */
export class ShapeCache {
  private previous = new Map<number, CachedShape>();
  private current = new Map<number, CachedShape>();
  private previousBlocks = new Map<number, Block>();
  private currentBlocks = new Map<number, Block>();
  private edit?: TextChange;
  private inBodies = 0;

  /** No edit means the same text. */
  advance(edit?: TextChange): void {
    this.previous = this.current;
    this.current = new Map();
    this.previousBlocks = this.currentBlocks;
    this.currentBlocks = new Map();
    this.edit = edit;
    this.inBodies = 0;
  }

  keep(start: number, shape: Shape, container: string, isInBody: boolean): void {
    if (!isInBody || this.inBodies++ < MAX_IN_BODIES) this.current.set(start, { shape, container });
  }

  /** For a well-formed block outside the bodies of functions, of which a file has few. */
  keepBlock(block: Block): void {
    this.currentBlocks.set(block.start, block);
  }

  /**
   * The parts of a well-formed block, if the edit lies inside one of them and has left its bounds where they were.
   * Only that one is then read again.
   */
  recallParts(
    { start, shape, childCount }: Block,
    readPart: (via: ChildShape['via']) => ChildShape,
  ): readonly ChildShape[] | undefined {
    const [{ edit }, before] = [this, this.previousBlocks.get(start)];
    const parts = before?.childCount === childCount && before.shape.type === shape.type ? before.shape.all : undefined;
    if (!edit || !parts || before?.shape.length !== shape.length - shiftOf(edit)) return undefined;
    const position = countWhile(parts, ({ offset }) => start + offset < edit.startIndex) - 1;
    const old = position < 0 ? undefined : parts[position];
    if (!old || start + old.offset + old.shape.length <= edit.oldEndIndex) return undefined;
    const [edited, shift] = [readPart(old.via), shiftOf(edit)];
    if (edited.offset !== old.offset || edited.shape.length !== old.shape.length + shift) return undefined;
    if (edited.shape.type !== old.shape.type) return undefined;
    const later = parts.slice(position + 1).map(({ shape, offset, via }) => ({ shape, offset: offset + shift, via }));
    return parts.slice(0, position).concat(edited, later);
  }

  /** The same node's shape from the version before, if the edit left it alone; otherwise the new one. */
  recall(start: number, fresh: Shape, container: string): Shape {
    const { edit } = this;
    const isAfter = edit !== undefined && start + fresh.length >= edit.startIndex;
    if (isAfter && start <= edit.newEndIndex) return fresh;
    const kept = this.previous.get(isAfter ? start - edit.newEndIndex + edit.oldEndIndex : start);
    const isSame =
      kept?.container === container && kept.shape.type === fresh.type && kept.shape.length === fresh.length;
    return isSame ? kept.shape : fresh;
  }
}

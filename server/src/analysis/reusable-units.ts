import { Dependencies } from '../flow/program/dependencies';
import type { Program } from '../flow/program/program';
import { unitPositionAround } from '../flow/program/units';
import type { Span } from '../language/span';
import { findLocalEdit, type Layout, layoutOf } from './local-edit';
import type { Snapshot } from './snapshot';

/** A function or a long table of the code. */
export interface ReusableUnit {
  /** The same object in each version in which the unit means the same. */
  readonly identity: object;
  readonly span: Span;
}

/** Follows the units of a document across its edits. After an edit that may affect other units, all are new. */
export class ReusableUnits {
  /** Its dependencies grow for as long as that version is asked about. */
  private latest?: { readonly layout: Layout; readonly dependencies: Dependencies };
  /** Of the versions before the latest. */
  private earlier = new Dependencies();
  /** By the position of the item. */
  private readonly identities = new Map<number, object>();

  unitAround(span: Span, snapshot: Snapshot, program: Program): ReusableUnit | undefined {
    const position = unitPositionAround(span, program.main);
    if (position === undefined) return undefined;
    if (this.latest?.dependencies !== program.dependencies) this.advance(snapshot, program);
    const identity = this.identities.get(position) ?? {};
    this.identities.set(position, identity);
    return { identity, span: program.main.items[position].statement.span };
  }

  dependsOn(file: string): boolean {
    return this.earlier.has('file', file) || this.latest?.dependencies.has('file', file) === true;
  }

  reset(): void {
    this.latest = undefined;
    this.earlier = new Dependencies();
    this.identities.clear();
  }

  private advance(snapshot: Snapshot, program: Program): void {
    const [before, layout] = [this.latest, layoutOf(snapshot, program.main)];
    if (before) this.earlier.addAll(before.dependencies);
    if (before?.layout.text !== layout.text) {
      const edited = before && findLocalEdit(before.layout, layout, program, this.earlier);
      if (edited === undefined) this.reset();
      else this.identities.delete(edited);
    }
    this.latest = { layout, dependencies: program.dependencies };
  }
}

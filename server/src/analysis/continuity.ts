import { findLocalEdit, type Layout, layoutOf } from '../flow/program/local-edit';
import type { Program } from '../flow/program/program';
import { Reliances } from '../flow/program/reliances';
import { unitPositionAround } from '../flow/program/units';
import type { Span } from '../language/span';
import { detached } from '../source/lines';
import type { Revision } from '../source/text-change';
import type { Entries } from './entries';
import type { Snapshot } from './snapshot';

/** A function or a table of the code. Its identity is the same object in each version in which it means the same. */
export interface LastingUnit {
  readonly identity: object;
  readonly span: Span;
}

interface Version {
  readonly revision: Revision | undefined;
  readonly layout: Layout;
  readonly engines: string;
  /** These two grow as long as the version is asked about. */
  readonly reliances: Reliances;
  readonly codeNames: ReadonlyMap<string, boolean>;
}

/** Follows the units of a document across its edits. Wherever an edit may have reached further, it starts afresh. */
export class Continuity {
  private latest: Version | undefined;
  /** By the position of the item. */
  private identities = new Map<number, object>();
  /** Of the versions before the latest. */
  private reliances = new Reliances();
  private readonly codeNames = new Map<string, boolean>();

  unitAround(span: Span, snapshot: Snapshot, program: Program): LastingUnit | undefined {
    const position = unitPositionAround(span, program.main);
    if (position === undefined) return undefined;
    if (this.latest?.reliances !== program.reliances) this.advance(snapshot, program);
    const identity = this.identities.get(position) ?? {};
    this.identities.set(position, identity);
    return { identity, span: program.main.items[position].statement.span };
  }

  restsOn(uri: string): boolean {
    return this.reliances.files.has(uri) || this.latest?.reliances.files.has(uri) === true;
  }

  reset(): void {
    this.latest = undefined;
    this.identities = new Map();
    this.reliances = new Reliances();
    this.codeNames.clear();
  }

  private advance({ revision, entries, engine, openingEngine }: Snapshot, program: Program): void {
    const next: Version = {
      revision,
      layout: layoutOf(program.main),
      engines: JSON.stringify([engine, openingEngine, ...engineStatementsOf(entries, program)]),
      reliances: program.reliances,
      codeNames: entries.codeNames,
    };
    if (!this.latest || !this.carryOver(this.latest, next, entries, program)) this.reset();
    this.latest = next;
  }

  private carryOver(before: Version, next: Version, entries: Entries, program: Program): boolean {
    this.reliances.include(before.reliances);
    for (const [name, isCodeName] of before.codeNames) this.codeNames.set(detached(name), isCodeName);
    if (before.layout.text === next.layout.text) return true;
    if (before.engines !== next.engines) return false;
    if ([...this.codeNames].some(([name, isCodeName]) => entries.isCodeName(name) !== isCodeName)) return false;
    const edit = next.revision && before.revision?.changeUntil(next.revision);
    const edited = edit && findLocalEdit(before.layout, next.layout, edit, program, this.reliances);
    if (edited !== undefined) this.identities.delete(edited);
    return edited !== undefined;
  }
}

function engineStatementsOf({ engines }: Entries, { main }: Program): string[] {
  return engines.map(({ engine, offset }) => `${engine} ${main.itemPositionAt(offset)}`);
}

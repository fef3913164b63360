import type { Language } from '../conventions/languages';
import { withFrame, type PausedFrame } from '../flow/live/live-code';
import type { Project } from '../flow/program/project';
import type { Span } from '../language/span';
import type { Settings } from '../protocol/settings';
import { Revision, type TextChange } from '../source/text-change';
import { Analysis } from './analysis';
import { ReusableUnits } from './reusable-units';
import { HeavyOutcomeCache } from './heavy';
import { partsOf } from './parts';
import { sheetSnapshot } from './sheet';
import type { Snapshot } from './snapshot';
import { SourceReader } from './source-reader';

export interface DocumentOptions {
  readonly uri: string;
  readonly language: Language;
  readonly text: string;
  readonly settings: Settings;
  /** Reads the code even of a file with no math comment and no engine. */
  readonly readsAnyCode?: boolean;
}

/** Each round of reading other files may lead to more of them. */
const MAX_ROUNDS = 20;

/** A document across its edits. It awaits what an analysis needs, so that the analysis itself never has to. */
export class MathDocument {
  readonly uri: string;
  readonly language: Language;
  readonly settings: Settings;
  /** Only `update` changes it. */
  text: string;
  private readonly heavy = new HeavyOutcomeCache();
  private readonly reusableUnits = new ReusableUnits();
  /** The questions that are waiting for other files. What they have worked out so far is provisional. */
  private waiting = 0;
  private isDisposed = false;
  private revision = new Revision();
  /** Undefined for a sheet. */
  private readonly reader: SourceReader | undefined;
  private snapshot: Snapshot | undefined;
  private analysis: Analysis | undefined;
  private frame: PausedFrame | undefined;

  constructor(
    opening: DocumentOptions,
    private readonly project: Project,
    private readonly onDispose: () => void,
  ) {
    const { language } = opening;
    ({ uri: this.uri, language: this.language, settings: this.settings, text: this.text } = opening);
    this.reader = language === 'gmath' ? undefined : new SourceReader({ ...opening, language }, project);
  }

  /** Takes the text as it is after a change. */
  update(text: string, change: TextChange): void {
    this.text = text;
    this.revision = this.revision.edited(change);
    this.snapshot = this.analysis = undefined;
    if (this.waiting > 0) this.reusableUnits.reset();
  }

  /** From now on the code is read even if the file has no math comment and no engine. */
  readAnyCode(): void {
    if (!this.reader || this.reader.readsAnyCode) return;
    this.reader.readsAnyCode = true;
    this.snapshot = this.analysis = undefined;
  }

  /** Supplies a paused frame's values for what the code cannot know. Undefined takes them away again. */
  setFrame(frame: PausedFrame | undefined): void {
    if (frame !== this.frame) this.analysis = undefined;
    this.frame = frame;
  }

  /**
   * Asks about the current text. The question is put again once other files that it needed have been read, so it must
   * have no effects, and must not keep the analysis. Undefined once the document is disposed.
   */
  async answer<T>(question: (analysis: Analysis) => T): Promise<T | undefined> {
    for (let round = 1; ; round++) {
      while (!this.snapshot && !this.isDisposed) await this.takeSnapshot();
      if (!this.snapshot) return undefined;
      const answer = question((this.analysis ??= new Analysis(pausedIn(this.snapshot, this.frame))));
      if (round === MAX_ROUNDS || !(await this.awaitPending())) return answer;
      this.analysis = undefined;
      this.reusableUnits.reset();
    }
  }

  /** Asks about the whole text a part at a time, so that a part that needs another file is the only one to be asked again. */
  async answerInParts<T>(question: (analysis: Analysis, part: Span) => readonly T[]): Promise<T[]> {
    const parts = await this.answer((analysis) => partsOf(analysis, { start: 0, end: analysis.text.length }));
    const answers = [];
    for (const part of parts ?? []) answers.push((await this.answer((analysis) => question(analysis, part))) ?? []);
    return answers.flat();
  }

  /** Asks about another text, as if it were this document's. The document itself stays as it is. */
  async answerWithText<T>(text: string, question: (analysis: Analysis) => T): Promise<T | undefined> {
    const { uri, language, settings } = this;
    const copy = new MathDocument({ uri, language, settings, text, readsAnyCode: true }, this.project, () => undefined);
    try {
      return await copy.answer(question);
    } finally {
      copy.dispose();
    }
  }

  /** Drops its results if they may depend on the files, given by their decoded URIs. Any may depend on a new or deleted file. */
  invalidate(files: readonly string[], isOnDisk: boolean): boolean {
    const { reader, reusableUnits } = this;
    if (!reader || !(isOnDisk || files.some((file) => reader.dependsOn(file) || reusableUnits.dependsOn(file))))
      return false;
    reader.invalidate(isOnDisk);
    this.snapshot = this.analysis = undefined;
    this.reusableUnits.reset();
    return true;
  }

  dispose(): void {
    this.isDisposed = true;
    this.snapshot = this.analysis = undefined;
    this.reader?.dispose();
    this.onDispose();
  }

  private async awaitPending(): Promise<boolean> {
    this.waiting++;
    try {
      return (await this.reader?.awaitPending()) ?? false;
    } finally {
      this.waiting--;
    }
  }

  private async takeSnapshot(): Promise<void> {
    const { text, revision } = this;
    const readsAnyCode = this.reader?.readsAnyCode;
    const snapshot = this.reader
      ? await this.reader.snapshotOf(text, revision)
      : sheetSnapshot(text, this.settings, this.uri);
    const isCurrent = revision === this.revision && readsAnyCode === this.reader?.readsAnyCode;
    if (isCurrent && !this.isDisposed)
      this.snapshot ??= { ...snapshot, heavy: this.heavy, reusableUnits: this.reusableUnits };
  }
}

function pausedIn(snapshot: Snapshot, frame: PausedFrame | undefined): Snapshot {
  if (!frame) return snapshot;
  return {
    ...snapshot,
    reusableUnits: undefined,
    readCode(givens) {
      const code = snapshot.readCode(givens);
      return code && withFrame(code, givens, frame);
    },
  };
}

import type { CancellationToken, ClientCapabilities, Connection } from 'vscode-languageserver';
import type { Analysis } from '../analysis/analysis';
import { Documents } from '../analysis/documents';
import { Postponed } from '../analysis/postponed';
import { PREVIEW_REQUEST } from '../protocol/requests';
import { readSettings, type Settings } from '../protocol/settings';
import type { Workspace } from '../source/workspace';
import { Backlog } from './backlog';
import { OpenFile } from './open-file';
import { Scheduler } from './scheduler';

/** What a feature gets to answer from. The analysis and the file hold the same text. */
export interface RequestContext {
  readonly analysis: Analysis;
  readonly file: OpenFile;
  readonly settings: Settings;
}

/** A long piece of work on one document. */
export interface Job<Part, T> {
  /**
   * For a job that is asked for again on a refresh. It leaves out the parts that need a heavy statement, and the
   * backlog takes that up, sooner if it is in view.
   */
  readonly postpones?: 'inView' | 'anywhere';
  parts(context: RequestContext): readonly Part[];
  answer(part: Part, context: RequestContext): readonly T[];
}

/** How long work may hold the server before others get a turn. */
const SLICE_MILLISECONDS = 8;
/** The user is waiting for the lines in view, so their first slice may take a whole frame. */
const FRAME_MILLISECONDS = 16;
/** VS Code ignores a refresh that comes while it awaits hints, and would keep stale ones. So the last refresh is sent twice. */
const REPEAT_MILLISECONDS = 750;

/** The open documents of one editor, and the one way to ask about them. */
export class Session {
  capabilities: ClientCapabilities = {};
  /** Whether the editor is our own client, which has the commands that lenses and hovers link to. */
  hasCommands = false;
  /** The URI of the manual's page on problems. */
  problemsPage: string | undefined;
  readonly documents: Documents;
  readonly scheduler = new Scheduler();
  readonly backlog = new Backlog(
    this.scheduler,
    ({ uri, offset }) =>
      this.ask('a heavy statement', uri, ({ analysis }) => {
        const entry = analysis.entries.at(offset);
        if (entry) analysis.resultOf(entry);
        return entry !== undefined;
      }),
    (...uris) => this.refresh(...uris),
  );
  private readonly files = new Map<string, OpenFile>();
  private readonly listeners: ((uri: string) => void)[] = [];
  /** For an editor that pushes its settings and cannot be asked for them. */
  private pushedSettings: unknown;

  constructor(
    readonly connection: Connection,
    workspace: Workspace,
  ) {
    this.documents = new Documents({
      ...workspace,
      readFile: async (uri) => this.files.get(uri)?.text.getText() ?? workspace.readFile(uri),
    });
    connection.onDidOpenTextDocument(({ textDocument }) => {
      this.files.get(textDocument.uri)?.close();
      this.files.set(textDocument.uri, new OpenFile(textDocument, this.documents, this.settingsFor(textDocument.uri)));
      this.announce(textDocument.uri);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      this.files.get(uri)?.change(contentChanges, version);
      this.textChanged(uri);
      this.announce(uri);
    });
    connection.onRequest(PREVIEW_REQUEST, ({ uri, version, replacements }) => {
      const file = this.files.get(uri);
      if (file?.text.version !== version) return;
      file.setPreview(replacements);
      this.textChanged(uri);
      this.refresh(uri);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.files.get(uri)?.close();
      this.files.delete(uri);
      this.textChanged(uri);
      this.announce(uri);
    });
    connection.onDidChangeWatchedFiles(({ changes }) => {
      this.filesChanged(
        changes.map(({ uri }) => uri),
        true,
      );
    });
    connection.onDidChangeConfiguration(({ settings }: { settings: { gameMath?: unknown } | null }) => {
      this.pushedSettings = settings?.gameMath;
      for (const [uri, file] of this.files) file.configure(this.settingsFor(uri));
      this.refresh(...this.files.keys());
    });
  }

  fileOf(uri: string): OpenFile | undefined {
    return this.files.get(uri);
  }

  /** The listener is called whenever a document's answers may have changed, its closing included. */
  onDidChange(listener: (uri: string) => void): void {
    this.listeners.push(listener);
  }

  /** Has the editor ask again about documents whose text has not changed. */
  refresh(...uris: string[]): void {
    for (const uri of uris) this.announce(uri);
    const { workspace } = this.capabilities;
    const ignore = () => undefined;
    if (workspace?.inlayHint?.refreshSupport) {
      const refreshHints = () => void this.connection.languages.inlayHint.refresh().catch(ignore);
      refreshHints();
      this.scheduler.debounce('refresh', REPEAT_MILLISECONDS, refreshHints);
    }
    if (workspace?.codeLens?.refreshSupport) this.connection.sendRequest('workspace/codeLens/refresh').catch(ignore);
  }

  /** Null for a document that we do not read. */
  ask<T>(feature: string, uri: string, question: (context: RequestContext) => T | undefined): Promise<T | null> {
    return this.guard(feature, async () => {
      const file = this.files.get(uri);
      const document = await file?.document();
      return file && document?.answer((analysis) => question({ analysis, file, settings: document.settings }));
    });
  }

  /** A bug of ours costs this one answer, and a line in the log. */
  async guard<T>(feature: string, answer: () => Promise<T | undefined>): Promise<T | null> {
    try {
      return (await answer()) ?? null;
    } catch (error) {
      this.connection.console.error(
        `${feature} failed: ${error instanceof Error ? String(error.stack) : String(error)}`,
      );
      return null;
    }
  }

  /**
   * Does a long job in parts, giving way to other requests between them. Null once the text has changed or the
   * request is cancelled.
   */
  async askInParts<Part, T>(
    feature: string,
    uri: string,
    job: Job<Part, T>,
    token?: CancellationToken,
  ): Promise<T[] | null> {
    const plan = await this.ask(feature, uri, (context) => ({
      parts: job.parts(context),
      text: context.analysis.text,
    }));
    if (!plan) return null;
    const answers: (readonly T[] | Postponed)[] = [];
    const answerOf = (part: Part, context: RequestContext) =>
      job.postpones ? context.analysis.withLowBudget(() => job.answer(part, context)) : job.answer(part, context);
    const nextSlice = () =>
      this.ask(feature, uri, (context) => {
        if (token?.isCancellationRequested || context.analysis.text !== plan.text) return undefined;
        const isAwaited = job.postpones === 'inView' && answers.length === 0;
        const deadline = performance.now() + (isAwaited ? FRAME_MILLISECONDS : SLICE_MILLISECONDS);
        const done = [];
        do done.push(answerOf(plan.parts[answers.length + done.length], context));
        while (answers.length + done.length < plan.parts.length && performance.now() < deadline);
        return done;
      });
    while (answers.length < plan.parts.length) {
      // Most jobs fit in one slice, and should not wait for it.
      if (answers.length > 0) await this.scheduler.nextTurn();
      const slice = await nextSlice();
      if (!slice) return null;
      for (const answer of slice) answers.push(answer);
    }
    const heavy = answers.flatMap((answer) => (answer instanceof Postponed ? [answer.offset] : []));
    this.backlog.add(uri, new Set(heavy), job.postpones === 'inView');
    return answers.flatMap((answer) => (answer instanceof Postponed ? [] : answer));
  }

  private textChanged(uri: string): void {
    this.backlog.drop(uri);
    this.scheduler.noteEdit();
    this.filesChanged([uri], false);
  }

  private filesChanged(uris: readonly string[], isOnDisk: boolean): void {
    const dependents = new Set(uris.flatMap((uri) => this.documents.changed(uri, isOnDisk)));
    if (dependents.size > 0) this.refresh(...dependents);
  }

  private announce(uri: string): void {
    for (const listener of this.listeners) listener(uri);
  }

  private async settingsFor(scopeUri: string): Promise<Settings> {
    if (!this.capabilities.workspace?.configuration) return readSettings(this.pushedSettings);
    const section: unknown = await this.connection.workspace
      .getConfiguration({ scopeUri, section: 'gameMath' })
      .catch(() => undefined);
    return readSettings(section);
  }
}

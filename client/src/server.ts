import * as vscode from 'vscode';
import { State, type BaseLanguageClient, type LanguageClientOptions } from 'vscode-languageclient';
import type { RequestParam, RequestType } from 'vscode-languageserver-protocol';
import { COMMANDS } from '../../server/src/protocol/commands';
import type { InitializationOptions } from '../../server/src/protocol/document';
import { inCommentsOnly } from './comments-only';
import { DOCUMENT_SELECTOR } from './documents';
import { SETTINGS_BY_LANGUAGE } from './engine-status';
import { serveFiles } from './file-access';

/** Makes the client for a process or for a worker. */
export type Launcher = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

/** The language server, which starts when it is first needed. */
export class Server {
  private client: BaseLanguageClient | undefined;
  private readonly started = new vscode.EventEmitter<void>();
  /** Fires after a restart too, when the server has forgotten all that it was told. */
  readonly onDidStart = this.started.event;
  private readonly suggested = new vscode.EventEmitter<readonly vscode.CompletionItem[]>();
  readonly onDidSuggest = this.suggested.event;

  constructor(
    private readonly launch: Launcher,
    private readonly extensionUri: vscode.Uri,
  ) {}

  get isStarted(): boolean {
    return this.client !== undefined;
  }

  async start(): Promise<BaseLanguageClient> {
    const client = (this.client ??= this.create());
    await client.start();
    return client;
  }

  /** Starts the server if need be. */
  async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    parameters: NoInfer<RequestParam<Params>>,
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    return (await this.start()).sendRequest(type, parameters, token);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async stop(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    // A server that hangs or has died fails the shutdown request, and its process is ended anyway.
    await client?.dispose().catch(() => undefined);
  }

  private create(): BaseLanguageClient {
    const client = this.launch('gameMath', 'Game Math', {
      documentSelector: DOCUMENT_SELECTOR,
      middleware: { ...inCommentsOnly((items) => this.suggested.fire(items)), ...SETTINGS_BY_LANGUAGE },
      initializationOptions: {
        hasCommands: true,
      } satisfies InitializationOptions,
      markdown: { supportHtml: true, isTrusted: { enabledCommands: Object.values(COMMANDS) } },
    });
    serveFiles(client, this.extensionUri);
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) this.started.fire();
    });
    return client;
  }
}

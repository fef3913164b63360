import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { version } from '../../../package.json';
import { PROJECT_MARKS } from '../engines';
import type { InitializationOptions } from '../protocol/document';
import { CODE_ENDINGS } from '../source/languages';
import type { Workspace } from '../source/workspace';
import { serveActions } from './actions';
import { clientWorkspace } from './client-workspace';
import { serveConversions } from './convert';
import { serveDebugger } from './debugger';
import { serveDiagnostics } from './diagnostics';
import { serveEditing } from './editing';
import { serveHover } from './hover';
import { servePanel } from './panel';
import { serveResults } from './results';
import { Session } from './session';
import { serveTrials } from './trial';

const FEATURES = [
  serveDiagnostics,
  serveResults,
  serveHover,
  serveEditing,
  serveActions,
  servePanel,
  serveTrials,
  serveConversions,
  serveDebugger,
];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  inlayHintProvider: true,
  codeLensProvider: {},
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['.', ':'] },
  signatureHelpProvider: { triggerCharacters: ['(', ','] },
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: { label: 'Game Math' },
  codeActionProvider: { codeActionKinds: ['quickfix', 'refactor', 'refactor.rewrite'] },
};

/** The files that another's values may be read from, and those that tell a project's engine. */
const WATCHED_FILES = [`**/*.{${CODE_ENDINGS.join()}}`, ...PROJECT_MARKS.map(({ entry }) => `**/${entry}`)];

/** What a server that runs as a process has. */
export interface Installation {
  readonly disk: Workspace;
  readonly problemsPage: string;
}

/** Serves one editor. Without an installation, as in a browser, every file is read through the editor. */
export function startServer(connection: Connection, installation?: Installation): void {
  const disk = installation?.disk;
  const editor = clientWorkspace(connection);
  const holderOf = (uri: string) => (disk && uri.startsWith('file:') ? disk : editor);
  const session = new Session(connection, {
    readFile: (uri) => holderOf(uri).readFile(uri),
    readFolder: (uri) => holderOf(uri).readFolder(uri),
    readGrammar: (name) => (disk ?? editor).readGrammar(name),
  });

  connection.onInitialize((parameters) => {
    session.capabilities = parameters.capabilities;
    const options = (parameters.initializationOptions ?? {}) as InitializationOptions;
    session.hasCommands = options.hasCommands === true;
    session.problemsPage = installation?.problemsPage;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'Game Math', version } };
  });
  connection.onInitialized(() => {
    const { didChangeConfiguration, didChangeWatchedFiles } = session.capabilities.workspace ?? {};
    const log = (error: unknown) => connection.console.warn(`The editor refused a registration: ${String(error)}`);
    if (didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type, { section: 'gameMath' }).catch(log);
    }
    if (didChangeWatchedFiles?.dynamicRegistration) {
      connection.client
        .register(DidChangeWatchedFilesNotification.type, {
          watchers: WATCHED_FILES.map((globPattern) => ({ globPattern })),
        })
        .catch(log);
    }
  });

  for (const serve of FEATURES) serve(session);
  connection.listen();
}

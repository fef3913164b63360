import {
  CompletionItemKind,
  LSPErrorCodes,
  ResponseError,
  SymbolKind,
  type MarkupContent,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { COMPLETION_KINDS, findCompletions, type Completion } from '../features/editing/completion';
import { findOutline, findReferences, mentionAt, rename, type Mention } from '../features/editing/navigation';
import { findSignatures } from '../features/editing/signatures';
import type { RequestContext, Session } from './session';

const ITEM_KINDS: Record<Completion['kind'], CompletionItemKind> = {
  parameter: CompletionItemKind.Property,
  field: CompletionItemKind.Field,
  variable: CompletionItemKind.Variable,
  function: CompletionItemKind.Function,
  constant: CompletionItemKind.Constant,
  keyword: CompletionItemKind.Keyword,
  module: CompletionItemKind.Module,
};

function markdown(value: string | undefined): MarkupContent | undefined {
  return value === undefined ? undefined : { kind: 'markdown', value };
}

/** Completion, signature help, navigation and the outline. Each answers null in the host's own code. */
export function serveEditing(session: Session): void {
  const { connection } = session;

  function askAt<T>(
    feature: string,
    { textDocument, position }: TextDocumentPositionParams,
    question: (offset: number, context: RequestContext) => T | undefined,
  ) {
    return session.ask(feature, textDocument.uri, (context) => question(context.file.text.offsetAt(position), context));
  }

  function askOfName<T>(
    feature: string,
    parameters: TextDocumentPositionParams,
    question: (mention: Mention, context: RequestContext) => T | undefined,
  ) {
    return askAt(feature, parameters, (offset, context) => {
      const mention = mentionAt(context.analysis, offset);
      return mention?.definition && question(mention, context);
    });
  }

  connection.onCompletion((parameters) =>
    askAt('completion', parameters, (offset, { analysis }) =>
      findCompletions(analysis, offset)?.map(({ label, kind, detail, documentation }) => ({
        label,
        kind: ITEM_KINDS[kind],
        detail,
        documentation: markdown(documentation),
        sortText: `${COMPLETION_KINDS.indexOf(kind)}${label}`,
      })),
    ),
  );

  connection.onSignatureHelp((parameters) =>
    askAt('signature help', parameters, (offset, { analysis }) => {
      const found = findSignatures(analysis, offset);
      const signatures = found?.map((signature) => ({
        label: signature.label,
        parameters: signature.parameters.map((label) => ({ label })),
        activeParameter: signature.activeParameter < 0 ? signature.parameters.length : signature.activeParameter,
        documentation: markdown(signature.documentation),
      }));
      const activeSignature = Math.max(found?.findIndex(({ activeParameter }) => activeParameter >= 0) ?? 0, 0);
      return signatures && { signatures, activeSignature };
    }),
  );

  connection.onDefinition((parameters) =>
    askOfName(
      'definition',
      parameters,
      ({ definition }, { file }) => definition && { uri: file.text.uri, range: file.rangeOf(definition) },
    ),
  );

  connection.onReferences((parameters) =>
    askOfName('references', parameters, (mention, { analysis, file }) =>
      findReferences(analysis, mention)
        .filter(({ span, definition }) => parameters.context.includeDeclaration || span.start !== definition?.start)
        .map(({ span }) => ({ uri: file.text.uri, range: file.rangeOf(span) })),
    ),
  );

  connection.onPrepareRename((parameters) =>
    askOfName('rename', parameters, ({ span, isCode }, { file }) => (isCode ? undefined : file.rangeOf(span))),
  );

  connection.onRenameRequest((parameters) =>
    askOfName('rename', parameters, (mention, { analysis, file }) => {
      if (mention.isCode) return undefined;
      const edits = rename(analysis, mention, parameters.newName);
      if ('refusal' in edits) return new ResponseError<undefined>(LSPErrorCodes.RequestFailed, edits.refusal);
      return { changes: { [file.text.uri]: edits.map((edit) => file.editOf(edit)) } };
    }),
  );

  connection.onDocumentSymbol(({ textDocument: { uri } }) =>
    session.ask('outline', uri, ({ analysis, file }) =>
      findOutline(analysis)?.map(({ name, span, isFunction, detail }) => ({
        name: name.name,
        detail,
        kind: isFunction ? SymbolKind.Function : SymbolKind.Variable,
        range: file.rangeOf(span),
        selectionRange: file.rangeOf(name.span),
      })),
    ),
  );
}

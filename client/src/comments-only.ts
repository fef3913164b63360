import type * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient';
import { MAY_OPEN_MATH_COMMENT } from '../../server/src/protocol/relevance';

/**
 * VS Code shows a list of completions or goes to a definition only once every extension has answered. In the host's own
 * code we have nothing to add, so the server is not asked, and cannot keep the user waiting while it is busy.
 */
export function inCommentsOnly(onSuggest: (items: readonly vscode.CompletionItem[]) => void): Middleware {
  return {
    async provideCompletionItem(document, position, context, token, next) {
      const items = mayBeOurs(document, position) ? await next(document, position, context, token) : undefined;
      if (Array.isArray(items)) onSuggest(items);
      return items;
    },
    provideSignatureHelp: (document, position, context, token, next) =>
      mayBeOurs(document, position) ? next(document, position, context, token) : undefined,
    provideDefinition: (document, position, token, next) =>
      mayBeOurs(document, position) ? next(document, position, token) : undefined,
    provideReferences: (document, position, options, token, next) =>
      mayBeOurs(document, position) ? next(document, position, options, token) : undefined,
  };
}

function mayBeOurs(document: vscode.TextDocument, { line, character }: vscode.Position): boolean {
  const isSheet = document.languageId === 'gmath' || document.uri.path.endsWith('.gmath');
  return isSheet || MAY_OPEN_MATH_COMMENT.test(document.lineAt(line).text.slice(0, character));
}

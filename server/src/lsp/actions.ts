import { CodeActionKind, CodeActionTriggerKind, type CodeAction } from 'vscode-languageserver';
import { findResultActions, type ActionFinder } from '../features/actions';
import { findConversionActions } from '../features/convert/actions';
import { findTrialActions } from '../features/trial/actions';
import { silencingFix } from '../features/warnings/silencing';
import { severityOf, type Edit } from '../language/problem';
import { lineAround } from '../source/lines';
import { problemsIn, toDiagnostic } from './diagnostics';
import type { Session } from './session';

const FINDERS: readonly ActionFinder[] = [findResultActions, findConversionActions, findTrialActions];

/** The fixes of the problems on the line, then what else can be done there. */
export function serveActions(session: Session): void {
  session.connection.onCodeAction(({ textDocument: { uri }, range, context: { triggerKind } }) =>
    session.ask('code actions', uri, (context) => {
      const { analysis, file, settings } = context;
      const span = file.spanOf(range);
      // An editor asks by itself soon after each edit, and shows no light bulb until every extension has answered.
      if (triggerKind === CodeActionTriggerKind.Automatic && file.debounce.isPending) return undefined;
      const changing = (edits: readonly Edit[]) => ({ changes: { [uri]: edits.map((edit) => file.editOf(edit)) } });
      const fixes = problemsIn(context, lineAround(analysis.text, span.start)).flatMap((problem): CodeAction[] => {
        const diagnostics = [toDiagnostic(session, file, problem)];
        const silencing = severityOf(problem) === 'warning' ? silencingFix(analysis, problem) : undefined;
        return [problem.fix, silencing]
          .filter((fix) => fix !== undefined)
          .map((fix) => ({
            title: fix.title,
            kind: CodeActionKind.QuickFix,
            isPreferred: fix === problem.fix,
            diagnostics,
            edit: changing(fix.edits),
          }));
      });
      const others = FINDERS.flatMap((find) => find(analysis, span, settings)).flatMap((action): CodeAction[] => {
        const { title } = action;
        if ('edits' in action) return [{ title, kind: CodeActionKind.RefactorRewrite, edit: changing(action.edits) }];
        const command = { title, command: action.command, arguments: action.args?.slice() };
        return session.hasCommands ? [{ title, kind: CodeActionKind.Refactor, command }] : [];
      });
      return [...fixes, ...others];
    }),
  );
}

import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { partsOf } from '../analysis/parts';
import { findProblems } from '../features/problems';
import { describeLimit, LIMITS } from '../language/limits';
import { fullMessage, severityOf, type Problem } from '../language/problem';
import { touches, type Span } from '../language/span';
import { COMMANDS } from '../protocol/commands';
import type { OpenFile } from './open-file';
import type { RequestContext, Session } from './session';

/** Publishing waits for up to this many heavy statements. With more, the problems found so far are published first. */
const MAX_AWAITED_STATEMENTS = 3;

/** Publishes a document's problems once typing pauses. */
export function serveDiagnostics(session: Session): void {
  async function publish(uri: string): Promise<void> {
    const file = session.fileOf(uri);
    const version = file?.text.version;
    const diagnostics = await session.askInParts('diagnostics', uri, {
      postpones: 'anywhere',
      parts: ({ analysis }) => partsOf(analysis, { start: 0, end: analysis.text.length }),
      answer: (part, context) =>
        problemsIn(context, part)
          .filter(({ span }) => touches(part, span.start))
          .map((problem) => toDiagnostic(session, context.file, problem)),
    });
    const isCurrent = session.fileOf(uri) === file && file?.text.version === version;
    const waiting = session.backlog.countFor(uri);
    if (!isCurrent || (waiting > 0 && waiting <= MAX_AWAITED_STATEMENTS)) return;
    await session.connection.sendDiagnostics({
      uri,
      version,
      diagnostics: diagnostics ?? unreadProblems(session, file),
    });
  }

  session.onDidChange((uri) => {
    // Other schemes, such as the old side of a diff, cannot be edited, so their problems are not listed.
    if (!/^(file|untitled|vscode-[\w-]+):/.test(uri)) return;
    session.scheduler.debounce(`diagnostics ${uri}`, session.fileOf(uri)?.debounce.delay ?? 0, () => void publish(uri));
  });
}

/** Says why a file that is meant for us shows nothing. */
function unreadProblems(session: Session, file: OpenFile | undefined): Diagnostic[] {
  const span = file?.firstUnreadStatement();
  if (!file || !span) return [];
  return [toDiagnostic(session, file, { code: 'limit-exceeded', span, message: describeLimit(LIMITS.fileLength) })];
}

export function problemsIn({ analysis, file, settings }: RequestContext, span: Span): Problem[] {
  return file.debounce.timed(() =>
    findProblems(analysis, span, settings, ({ comment }) => file.typed.includes(comment)),
  );
}

export function toDiagnostic(session: Session, file: OpenFile, problem: Problem): Diagnostic {
  const href = manualLink(session, problem);
  return {
    range: file.rangeOf(problem.span),
    severity: severityOf(problem) === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'Game Math',
    code: problem.code,
    codeDescription: href === undefined ? undefined : { href },
    message: fullMessage(problem),
  };
}

/** Our own client gets a command, since VS Code opens a link to a Markdown file as source text, at its top. */
function manualLink({ hasCommands, problemsPage }: Session, { code }: Problem): string | undefined {
  if (hasCommands) return `command:${COMMANDS.explainProblem}?${encodeURIComponent(JSON.stringify([code]))}`;
  return problemsPage === undefined ? undefined : `${problemsPage}#${code}`;
}

import { ENGINE_IDS, isEngineId } from '../../conventions/engines';
import { readLiteral } from '../check';
import { describeLimit, LIMITS } from '../limits';
import type { Problem } from '../problem';
import { joinSpans } from '../span';
import { didYouMean } from '../suggest';
import type { Check, EngineStatement, Expression, GivenStatement, Statement, ValueStatement } from '../syntax';
import { rootOf } from '../tree';
import { ExpressionParser } from './expressions';
import { TokenStream } from './token-stream';

export interface Parsed {
  readonly statement: Statement;
  /** The first fault, if there is one. The tree then has holes, and serves completion alone. */
  readonly problem?: Problem;
}

export interface ParseOptions {
  /** In a sheet, `//` and `#` start a remark. */
  readonly skipsRemarks?: boolean;
  /** Tells `cam->fov` from a function of `cam`. */
  readonly isCodeName?: (name: string) => boolean;
}

const NO_CODE_NAME = () => false;

/** `origin` is where the text starts in its document. */
export function parseStatement(text: string, origin = 0, options: ParseOptions = {}): Parsed {
  const { skipsRemarks = false, isCodeName = NO_CODE_NAME } = options;
  if (text.length > LIMITS.statementLength.max) {
    const span = { start: origin, end: origin + text.length };
    const problem: Problem = { code: 'limit-exceeded', span, message: describeLimit(LIMITS.statementLength) };
    return { statement: { kind: 'value', expression: { kind: 'missing', span } }, problem };
  }
  const tokens = new TokenStream(text, origin, skipsRemarks);
  const statement = readStatement(tokens, new ExpressionParser(tokens, isCodeName));
  tokens.accept(';');
  if (tokens.kind !== 'end') tokens.reportUnexpected('an operator');
  return { statement, problem: tokens.problem };
}

function readStatement(tokens: TokenStream, parser: ExpressionParser): Statement {
  const { kind, text } = tokens;
  if (kind === 'end') tokens.report(tokens.span, 'There is nothing to evaluate.', 'Try normalize(3, 4).');
  if (kind === 'name' && (text === 'given' || text === 'engine') && tokens.peek().kind === 'name') {
    const statement = text === 'given' ? readGiven(tokens, parser) : readEngine(tokens);
    if (statement) return statement;
  }
  const head = parser.expression();
  const definition = tokens.accept('=') ? readDefinition(head, tokens, parser) : undefined;
  const expression = definition?.expression ?? head;
  const check = tokens.symbol === '=>' ? readCheck(expression, tokens, parser) : undefined;
  return { kind: 'value', name: definition?.name, expression, check };
}

function readEngine(tokens: TokenStream): EngineStatement | undefined {
  const { text, start, end } = tokens.peek();
  if (isEngineId(text)) {
    tokens.next();
    tokens.next();
    return { kind: 'engine', engine: text };
  }
  const hint = didYouMean(text, ENGINE_IDS) ?? `Use one of ${ENGINE_IDS.join(', ')}.`;
  tokens.report({ start, end }, `There is no engine called ${text}.`, hint, 'unknown-engine');
  return undefined;
}

function readDefinition(head: Expression, tokens: TokenStream, parser: ExpressionParser): Omit<ValueStatement, 'kind'> {
  if (head.kind === 'name') return { name: head, expression: parser.expression() };
  if (head.kind !== 'call' || head.callee.kind !== 'name') {
    tokens.report(head.span, 'Only a name or a function can be defined.', 'To compare, write ==. To check, write =>.');
    return { expression: parser.expression() };
  }
  const parameters = parser.parameters(head.args.map(({ value }) => value));
  const body = parser.expression();
  const span = joinSpans(head.span, body.span);
  return { name: head.callee, expression: { kind: 'lambda', span, parameters, body, name: head.callee.name } };
}

function readCheck(subject: Expression, tokens: TokenStream, parser: ExpressionParser): Check {
  const { start } = tokens;
  tokens.next();
  const rounded = tokens.accept('~');
  const literal = parser.expression();
  if (!readLiteral(literal)) {
    const hint = ['name', 'tuple', 'group'].includes(subject.kind)
      ? `For a function, write ${tokens.textOf(subject.span)} -> ${tokens.textOf(literal.span)}.`
      : 'To compare two expressions, write ==.';
    tokens.report(tokens.spanFrom(start), 'A check needs a literal after =>, such as 2.5 or (1, 0).', hint);
  }
  return { span: tokens.spanFrom(start), literal, rounded };
}

function readGiven(tokens: TokenStream, parser: ExpressionParser): GivenStatement {
  const bindings = [];
  tokens.next();
  do {
    const target = parser.expression();
    if (!rootOf(target)) tokens.report(target.span, 'Only a name, member, element or call can be given a value.');
    if (!tokens.accept('='))
      tokens.report(target.span, 'This needs a value.', `Write ${tokens.textOf(target.span)} = 1.`);
    bindings.push({ target, value: parser.expression() });
  } while (tokens.accept(','));
  return { kind: 'given', bindings };
}

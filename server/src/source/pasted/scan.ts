import { joinSpans, type Span } from '../../language/span';
import type { Matrix } from '../../math/matrix';
import { faultOfLoose } from './broken-runs';
import { withoutRemnants } from './broken-wholes';
import { readComponents } from './components';
import { within, type Context, type Candidate } from './context';
import { frameUsing } from './forms';
import { isAfterDash, readList, readRun } from './lists';
import { readMatrix } from './matrices';
import { readPrintedType } from './printed-types';
import type { Meaning } from './reading';
import { assemble } from './transforms';
import { isEvenlyParted, listsOf, separatorOf, type Group, type TextNode, type Numeral } from './tree';

/** Every value among a group's items, at any depth, and the faults of those that are damaged. */
export function scan(group: Group, outer: Context): readonly Candidate[] {
  const finds: Candidate[] = [];
  for (let position = 0; position < group.items.length;) {
    const node = group.items[position];
    const context = within(outer, node.lead);
    const { found, count } =
      node.kind === 'group' ? atGroup(group, position, node, context) : atNumber(group, position, context);
    finds.push(...found.filter(({ meanings, fault }) => meanings.length > 0 || fault !== undefined));
    position += count;
  }
  const isSure = ({ isLoose, part }: Candidate) => !isLoose || part !== undefined;
  const kept = withoutRemnants(group, finds.some(isSure) ? finds.filter(isSure) : finds, outer);
  const values = kept.filter(({ fault }) => fault === undefined);
  return [...assemble(values, outer), ...kept.filter(({ fault }) => fault !== undefined)];
}

interface Step {
  readonly found: readonly Candidate[];
  /** How many items were taken. */
  readonly count: number;
}

function step(nodes: readonly TextNode[], meanings: readonly Meaning[], context: Context, span?: Span): Step {
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const find = { span: span ?? joinSpans(first.span, last.span), meanings, key: fieldOf(first), part: context.part };
  return { found: [find], count: nodes.length };
}

function marked({ found, count }: Step, marks: Pick<Candidate, 'isLoose' | 'fault'>): Step {
  return { found: found.map((find) => ({ ...find, ...marks })), count };
}

/** The `x_axis` of `x_axis: Vec3(…)`. */
function fieldOf({ lead }: TextNode): string {
  return /(\w+)"?\s*[=:]\s*\w*\s*$/.exec(lead)?.[1] ?? '';
}

/** Whether an operator or a member access makes the value part of an expression, whose result would differ from it. */
function isOperand(first: TextNode, last: TextNode, name = ''): boolean {
  const before = first.lead.slice(0, first.lead.trimEnd().length - name.length).replace(/new\s+$/, '');
  return (
    /(?:[\w)] ?[*/+@^×]|[\w)] -) ?$|(?:^|[=(,] ?)-$/.test(before) ||
    /^(?: ?[*/+@^×](?![/*]) ?(?:[\w(]|$)|\.[A-Za-z]| - ?$)/.test(last.trail)
  );
}

function atNumber(parent: Group, position: number, context: Context): Step {
  const { items } = parent;
  const named = readComponents(parent, position, context);
  if (named) {
    const nodes = items.slice(position, position + named.count);
    const key = /[\w"']*\s*[=:]?\s*$/.exec(nodes[0].lead)?.[0] ?? '';
    const start = Math.max(nodes[0].span.start - key.length, parent.span.start);
    const span = { start, end: nodes[nodes.length - 1].span.end };
    const isComputed = nodes.some(({ trail }) => /^ ?[*/+] ?[\w(]|^ - [\w(]*(?:[,)}]|$)/.test(trail));
    return marked(step(nodes, isComputed ? [] : named.meanings, context, span), { fault: named.fault });
  }

  const run: Numeral[] = [];
  for (let next = position; next < items.length; next++) {
    const node = items[next];
    if (node.kind !== 'number' || (run.length > 0 && !separatorOf(node) && !isAfterDash(node))) break;
    run.push(node);
  }
  // In `frame 42 1.5, 2, 3` the whole number belongs to the log, not to the vector.
  const separators = run.slice(1).map(separatorOf).join();
  if (/^space(?:,spaced comma){2,}$/.test(separators) && /^\d+$/.test(run[0].text)) return { found: [], count: 1 };
  // In brackets, or beside a comma, these are some arguments or items of something longer.
  const [first, last] = [run[0], run[run.length - 1]];
  const isPartial =
    parent.bracket !== '' ||
    /\b[XYZWPR][=:]$/.test(first.lead) ||
    /[,*/+-]\s*$/.test(first.lead) ||
    /^\s*[*/+]|^,\s*[-\d.]/.test(last.trail);
  const fault = isPartial ? undefined : faultOfLoose(parent, position, run, context);
  const meanings = isPartial || fault !== undefined ? [] : readRun(run, { ...context, after: last.trail });
  return marked(step(run, meanings, context), { isLoose: true, fault });
}

function atGroup(parent: Group, position: number, group: Group, context: Context): Step {
  const rows = bracketedRows(parent, position);
  if (rows) {
    const meanings = readMatrix(rows, 'columns', context, frameUsing('bracketed columns'));
    return step(parent.items.slice(position, position + 4), meanings, context);
  }

  const [callee = '', path = '', gap = ''] = /([A-Za-z_][\w.]*(?:::\w+)*)(\s*)$/.exec(group.lead) ?? [];
  if (isOperand(group, group, path)) return step([group], [], context);
  const name = path.split(/\.|::/).at(-1) ?? '';
  const span = { start: group.span.start - callee.length, end: group.span.end };
  const printed = readSizedRows(group, context) ?? readPrintedType(name, group, context);
  if (printed) return step([group], printed, context, span);

  // The arguments of a function that we do not know could mean anything.
  const isNamed = group.items.some((item) => /[=:]\s*$/.test(item.lead));
  if (group.bracket === '(' && !isNamed && isFunction(path, gap)) {
    const passesOn = /(?:log|print|write)\w*$|^(?:Some|Ok|Dir[23])$/i.test(path);
    return passesOn ? inside(group, context, group.span) : step([group], [], context);
  }
  const listed = readList(group, { ...context, after: group.trail });
  return listed
    ? step([group], listed, context)
    : inside(group, context, /^[A-Z_]/.test(name) && gap.length < 2 ? span : group.span);
}

/** Tells `rotate(1, 2, 3)` and `Quaternion.Euler (1, 2, 3)` from the words of a log: `hit at (1, 2, 3)`, `pos(1, 2, 3)`. */
function isFunction(path: string, gap: string): boolean {
  if (/(?:^|\.)(?:pos|position|location|vel|velocity|dir|direction|normal)$/i.test(path)) return false;
  return (path !== '' && gap === '') || /\.[A-Z]|::|^F[A-Z][a-z]|^(?:Euler|Quaternion|[Qq]uat)$/.test(path);
}

/** A bracket that holds one value and no other number stands for that value. */
function inside(group: Group, context: Context, span: Span): Step {
  const found = scan(group, context);
  const [first, last] = [group.items[0], group.items[group.items.length - 1]];
  const isAll = found.length === 1 && found[0].span.start <= first.span.start && found[0].span.end >= last.span.end;
  if (!isAll) return { found, count: 1 };
  return { found: [{ ...found[0], span, key: fieldOf(group), part: found[0].part ?? context.part }], count: 1 };
}

/** Unreal logs a matrix as four bracketed rows, with nothing around them. */
function bracketedRows({ items, bracket }: Group, position: number): Matrix | undefined {
  const rows = items.slice(position, position + 4);
  const isSpaced = (node: TextNode) =>
    node.kind === 'group' && node.bracket === '[' && !node.items.some(({ lead }) => lead.includes(','));
  const lists =
    bracket === '' && rows.length === 4 && rows.every(isSpaced) && isEvenlyParted(rows) ? listsOf(rows) : undefined;
  return lists?.[0].length === 4 ? lists : undefined;
}

/** `<Matrix 4x4 (…) (…) …>` */
function readSizedRows({ bracket, items }: Group, context: Context): Meaning[] | undefined {
  const rows = bracket === '<' && /^Matrix \dx\d\s+$/.test(items[0].lead) ? listsOf(items) : undefined;
  return rows && readMatrix(rows, 'rows', context, frameUsing('sized rows'));
}

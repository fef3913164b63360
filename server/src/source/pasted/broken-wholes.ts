// Detects a matrix or transform of which one row or part is unreadable. The readable ones must then not be reported,
// whether assembled into a smaller value or one by one.

import { encloses, joinSpans } from '../../language/span';
import { CUT_OFF, partOf, type Context, type Candidate, type TransformPart } from './context';
import { numbersOf, separatorOf, type Group, type TextNode } from './tree';

/** The values found in one bracket, with a fault in place of any that are the remains of a damaged larger value. */
export function withoutRemnants(group: Group, finds: readonly Candidate[], context: Context): readonly Candidate[] {
  const values = finds.filter(({ fault }) => fault === undefined);
  if (values.length === 0) return finds;
  const broken = brokenTransform(group, values) ?? brokenColumns(group, values) ?? brokenRows(group, values, context);
  if (!broken) return finds;
  const { remnants, fault } = broken;
  const span = joinSpans(remnants[0].span, remnants[remnants.length - 1].span);
  return [...finds.filter((find) => !remnants.includes(find)), { span, meanings: [], key: '', fault }];
}

interface Broken {
  readonly remnants: readonly Candidate[];
  readonly fault: string;
}

interface UnreadKey {
  readonly name: string;
  /** Several numbers or a bracket follow it, so it was meant to have a vector or a rotation. */
  readonly hasAttempt: boolean;
}

/** The keys of a bracket that no value follows. The pattern's first group is the name. */
function unreadKeys({ items }: Group, values: readonly Candidate[], pattern: RegExp): UnreadKey[] {
  const gaps = [...items.map(({ lead }) => lead), items[items.length - 1].trail];
  return gaps.flatMap((gap, position) => {
    const keys = Array.from(gap.matchAll(pattern));
    const node = items.at(position);
    const isRead = keys.length > 0 && node && values.some(({ span }) => encloses(span, node.span));
    return (isRead ? keys.slice(0, -1) : keys).map((key) => {
      const rest = gap.slice(key.index + key[0].length);
      const isOwnBracket = node?.kind === 'group' && key === keys.at(-1) && /^[\w\s.:]*$/.test(rest);
      const hasAttempt = isOwnBracket || key[0].startsWith('--') || /^\s*(?:\w*\s?[([{]|[A-Za-z]\s?[=:])/.test(rest);
      return { name: key[1], hasAttempt };
    });
  });
}

const PART_KEY =
  /((?<![\w.])(?:m_)?(?:(?:local|relative|world|global|lossy)_?)?(?:position|location|translation|origin|pos|rotation|orientation|rot|scale(?:3d)?)(?=\\?["']?\s*[=:])|--(?:q?[xyzw]|yaw|pitch|roll)(?= |$))(?:\\?["']?\s*[=:])?/gi;
const ALL_PARTS = 3;

function brokenTransform(group: Group, values: readonly Candidate[]): Broken | undefined {
  const remnants = values.filter(({ part }) => part);
  const count = (name: TransformPart) => remnants.filter(({ part }) => part === name).length;
  // Several positions are separate values in a log, not parts of one transform.
  if (remnants.length === 0 || count('position') > 1 || count('scale') > 1) return undefined;
  const found = new Set(remnants.map(({ part }) => part));
  if (!group.isWhole && found.size < ALL_PARTS && remnants.some(({ key }) => partOf(key)))
    return { remnants, fault: CUT_OFF };

  // Euler angles beside a quaternion may be stale, and cannot stand in for it.
  const isGiven = (name?: TransformPart) =>
    remnants.some(({ part, meanings }) => part === name && meanings.some(({ value }) => value.kind !== 'euler'));
  const lost = unreadKeys(group, values, PART_KEY).find(
    ({ name, hasAttempt }) => !isGiven(partOf(`${name} `)) && (hasAttempt || found.size > 1),
  );
  return lost && { remnants, fault: `No value can be read for ${lost.name}.` };
}

const COLUMN = String.raw`[XYZOW]|[xyzw]_axis|[XYZW]Plane|c[0-3]`;
const COLUMN_NAME = new RegExp(`^(?:${COLUMN})$`);
const COLUMN_KEY = new RegExp(String.raw`\b(${COLUMN})"?\s*[=:]`, 'g');
/** A 4×4 matrix is the largest value. */
const MAX_ROWS = 4;

function brokenColumns(group: Group, values: readonly Candidate[]): Broken | undefined {
  const isColumn = ({ key, span }: Candidate) =>
    COLUMN_NAME.test(key) && group.items.some((item) => item.kind === 'group' && item.span.end === span.end);
  if (values.length > MAX_ROWS || !values.every(isColumn)) return undefined;
  const lost = unreadKeys(group, values, COLUMN_KEY).at(0);
  if (lost) return { remnants: values, fault: `No value can be read for ${lost.name}.` };
  return group.isWhole ? undefined : { remnants: values, fault: CUT_OFF };
}

/** A few lists with nothing but punctuation between them, of which not all are whole. */
function brokenRows(group: Group, values: readonly Candidate[], { before }: Context): Broken | undefined {
  const { bracket, isWhole } = group;
  const isInMatrix = /\bMatrix \dx\d\s/.test(group.items[0].lead) || /\b(?:value =|Matrix)\s*$/.test(before);
  // Outside brackets, only Unreal's rows are known for a matrix.
  const rows = bracket !== '' || isInMatrix ? group.items : group.items.filter(isSpacedRow);
  if (rows.length === 0 || rows.length > MAX_ROWS || rows.some(({ kind }) => kind !== 'group')) return undefined;
  const remnants = values.filter(({ span }) => rows.some((row) => encloses(row.span, span)));
  if (remnants.length === 0 || remnants.some(({ meanings }) => !meanings.some(isRow))) return undefined;

  const [{ lead }, { trail }] = [rows[0], rows[rows.length - 1]];
  const isList =
    bracket !== '' && /^[\s=]*$/.test(lead) && rows.slice(1).every((row) => !/[\w"]\s*[=:]/.test(row.lead));
  const isOpen = !isWhole || (isInMatrix && bracket === '');
  if (isOpen && (isList || isInMatrix)) return { remnants, fault: CUT_OFF };
  const areNeighbours = rows.length > 1 && rows.slice(1).every((row) => /^ *$/.test(row.lead));
  if (!isList && !isInMatrix && !(bracket === '' && areNeighbours)) return undefined;
  // One list with a word after it is a log's tuple.
  const stray = rows.length > 1 ? /^[\s,]*[([{\w?]/ : /^[\s,]*(?:[([{?]|(?:null|nil|None|undefined)\b)/;
  const hasStrayRow = [...rows.slice(1).map((row) => row.lead), trail].some((gap) => stray.test(gap));
  return remnants.length < rows.length || (bracket !== '' && hasStrayRow)
    ? { remnants, fault: 'A row of the matrix is not a list of numbers.' }
    : undefined;
}

function isRow({ value }: Candidate['meanings'][number]): boolean {
  return value.kind === 'vector' || value.kind === 'quat';
}

function isSpacedRow(node: TextNode): boolean {
  if (node.kind !== 'group' || node.bracket !== '[') return false;
  const fewest = numbersOf(node) ? MAX_ROWS : node.isWhole ? MAX_ROWS - 1 : 0;
  return node.items.length >= fewest && node.items.slice(1).every((item) => separatorOf(item) !== 'spaced comma');
}

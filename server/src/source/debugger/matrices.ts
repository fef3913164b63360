import { engineOf, ENGINES } from '../../engines';
import type { EntryName, MatrixMembers } from '../../engines/forms';
import { matrixValue, type Value } from '../../language/value';
import { transpose, type Matrix } from '../../math/matrix';
import type { Vector } from '../../math/vector';
import { chunk, readEitherWay, squareOf } from '../pasted/matrices';
import { numbersOf, type Fields } from './fields';
import { Unreadable } from './tree';

/** A matrix in the form that acts on column vectors. Undefined where the members are not a matrix's. */
export async function readMatrix(fields: Fields): Promise<Value | undefined> {
  const rows = (await fromFlatArray(fields)) ?? fromEntries(fields) ?? (await fromAxes(fields));
  const isWhole = rows?.every(({ length }) => length === rows[0].length && length >= 2 && length <= 4);
  return rows && isWhole && rows.length >= 2 && rows.length <= 4 ? matrixValue(rows) : undefined;
}

function membersIn({ engine, type, tree }: Fields): MatrixMembers | undefined {
  const members = engineOf(engine)?.debugged?.matrix?.(type.name, tree.traits.engine === engine);
  if (typeof members === 'string') throw new Unreadable(members);
  return members;
}

const asRows = (lists: Matrix, { layout }: MatrixMembers) => (layout === 'rows' ? lists : transpose(lists));

async function fromFlatArray(fields: Fields): Promise<Matrix | undefined> {
  const own = membersIn(fields);
  const key = own?.flat ?? 'elements';
  const holder = fields.pick(key);
  const isMatrix =
    fields.type.kind === 'matrix' || fields.keys.every((each) => each === key || /^(ismatrix.|\[\[.*)$/.test(each));
  const lists = holder && isMatrix ? squareOf((await fields.lists(holder))?.[0] ?? []) : undefined;
  return lists && (own?.flat ? asRows(lists, own) : eitherWay(lists));
}

/** Under another engine the same names may be those of a library that lays them out the other way. */
function fromEntries(fields: Fields): Matrix | undefined {
  const read = (nameOf: EntryName) => {
    const entries = fields.pick(Array.from({ length: 16 }, (_, at) => nameOf(at >> 2, at % 4)).join(' '));
    const numbers = entries && numbersOf(entries);
    return numbers && chunk(numbers, 4);
  };
  const own = engineOf(fields.engine)?.printed?.entries?.map(read).find(Boolean);
  const other = own ?? ENTRY_NAMES.map(read).find(Boolean);
  return own ?? (other && eitherWay(other));
}

const ENTRY_NAMES = ENGINES.flatMap(({ printed }) => printed?.entries ?? []);

async function fromAxes(fields: Fields): Promise<Matrix | undefined> {
  const { kind, name } = fields.type;
  if (kind !== 'matrix' && kind !== 'transform') return undefined;
  const parts = fields.pick('basis origin', 'matrix3 translation');
  if (parts) {
    const basis = await fromAxes(await fields.open(parts[0]));
    const origin = (await fields.lists(parts.slice(1)))?.[0];
    return basis && origin && affine([...transpose(basis), origin]);
  }
  const own = membersIn(fields);
  for (const form of [...(own ? [own] : []), ...distinctiveMembers(name)]) {
    const holder = form.array === undefined ? undefined : fields.pick(form.array);
    const nodes = fields.pick(...(form.members ?? [])) ?? (holder && (await fields.open(holder[0])).items);
    const lists = nodes?.length ? (await fields.lists(nodes))?.map((list) => list.slice(0, form.length)) : undefined;
    if (lists) return form.isAffine ? affine(lists) : asRows(lists, form);
  }
  return undefined;
}

/** Members such as `x_axis` say what they are under any engine. Those of one letter do not. */
function distinctiveMembers(type: string): MatrixMembers[] {
  return ENGINES.map(({ debugged }) => debugged?.matrix?.(type, false))
    .filter((form) => typeof form === 'object')
    .map((form) => ({ ...form, array: undefined, members: form.members?.filter((list) => !/\b\w\b/.test(list)) }));
}

/** Axes and then an origin. */
function affine(columns: readonly Vector[]): Matrix {
  const size = columns.length - 1;
  return transpose(columns.map((column, index) => [...column.slice(0, size), Number(index === size)]));
}

/** For a library that we do not know, only the place of a translation can decide. */
function eitherWay(lists: Matrix): Matrix {
  const [reading, ...others] = readEitherWay(lists, { before: '' });
  if (others.length > 0 || reading.value.kind !== 'matrix')
    throw new Unreadable('is a matrix that may be listed by rows or by columns');
  return reading.value.value;
}

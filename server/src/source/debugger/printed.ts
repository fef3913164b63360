import type { EngineId } from '../../conventions/engines';
import { LIMITS } from '../../language/limits';
import type { Value } from '../../language/value';
import type { DebugVariable } from '../../protocol/debugger';
import { readPasted } from '../pasted';
import { isText } from './scalars';
import type { TypeName } from './type-names';

/** The value in a row's own text, where that is sure, whole, and all that the text says. */
export function readPrinted(row: DebugVariable, type: TypeName, engine: EngineId): Value | undefined {
  const isCut = /…|\.\.\./.test(row.value) || row.value.length > LIMITS.statementLength.max;
  if (isCut || isText(row) || !/\d/.test(row.value)) return undefined;
  // .NET's debuggers put braces round what `ToString` gives.
  const text = row.value.replace(/^\{([(<].*[)>])\}$/, '$1');
  const as = type.kind === 'vector' ? 'direction' : undefined;
  const readings = readPasted(text, { frame: engine === 'generic' ? undefined : engine, as });
  const fitting = type.kind === 'quat' && /\bw\b/i.test(text) ? readPasted(text, { as: 'xyzw' }) : readings;
  if (fitting.length !== 1) return undefined;
  const [{ value, span }] = fitting;
  const rest = (text.slice(0, span.start) + text.slice(span.end)).replace(type.name, '');
  const isOfItsType = type.kind === undefined || type.kind === value.kind || type.kind === 'transform';
  return isOfItsType && value.kind !== 'number' && !/[\p{L}\d]/u.test(rest.replace('array', '')) ? value : undefined;
}

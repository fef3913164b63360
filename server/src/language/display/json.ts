import { asMatrix } from '../data-types';
import { fieldsOf } from '../members';
import type { Value } from '../value';

export type Json = number | boolean | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** JSON has no NaN or infinity, and `-0` would only puzzle its readers. */
function jsonNumber(value: number): Json {
  return Number.isFinite(value) ? value + 0 : String(value);
}

/** The value at full precision, as `--json` promises it. Undefined for a function. */
export function toJson(value: Value): Json | undefined {
  switch (value.kind) {
    case 'number':
      return jsonNumber(value.value);
    case 'boolean':
    case 'string':
      return value.value;
    case 'complex':
    case 'vector':
    case 'quat':
    case 'euler':
      return value.value.map(jsonNumber);
    case 'matrix':
    case 'transform':
      return asMatrix(value)?.map((row) => row.map(jsonNumber));
    case 'list':
      return value.value.map((item) => toJson(item) ?? item.kind);
    case 'range':
    case 'record':
    case 'shape':
    case 'camera':
      return Object.fromEntries([...fieldsOf(value)].map(([name, field]) => [name, toJson(field)]));
    case 'function':
    case 'nothing':
      return undefined;
  }
}

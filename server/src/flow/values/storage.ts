import { type Address, addressAt, type Step } from './store';

/** Where a value is kept. */
export type Storage =
  | { readonly kind: 'temporary' }
  | { readonly kind: 'visible'; readonly address: Address }
  /** Writing to it may run any code and change any escaped object. An address holds what it is assumed to contain. */
  | { readonly kind: 'opaque'; readonly address: Address | undefined }
  /** At one of several addresses, as for `flag ? a : b` in C++. With `isOpaque` it may also be at none of them. */
  | { readonly kind: 'ambiguous'; readonly candidates: readonly Address[]; readonly isOpaque: boolean };

export const TEMPORARY: Storage = { kind: 'temporary' };
export const OPAQUE: Storage = { kind: 'opaque', address: undefined };

export const storedAt = (address: Address): Storage => ({ kind: 'visible', address });

export function oneOf(candidates: readonly Address[], isOpaque: boolean): Storage {
  return candidates.length > 0 ? { kind: 'ambiguous', candidates, isOpaque } : isOpaque ? OPAQUE : TEMPORARY;
}

export function asOpaque(storage: Storage): Storage {
  if (storage.kind === 'ambiguous') return oneOf(storage.candidates, true);
  return storage.kind === 'temporary' ? OPAQUE : { kind: 'opaque', address: storage.address };
}

export function storageOfPart(owner: Storage, step: Step): Storage {
  if (owner.kind === 'temporary' || owner.kind === 'ambiguous' || !owner.address) return owner;
  const { cell, isReadOnly, steps, provenance } = owner.address;
  return { kind: owner.kind, address: addressAt(cell, isReadOnly, [...steps, step], provenance) };
}

interface Cache<Key, T> {
  has(key: Key): boolean;
  get(key: Key): T | undefined;
  set(key: Key, value: T): unknown;
}

/** The cache's entry for the key, which is computed and added if it has none. An entry may be undefined. */
export function remember<Key, T>(cache: Cache<Key, T>, key: Key, compute: (key: Key) => T): T {
  const cached = cache.get(key);
  if (cached !== undefined || cache.has(key)) return cached as T;
  const value = compute(key);
  cache.set(key, value);
  return value;
}

export function memoize<Key, T>(compute: (key: Key) => T): (key: Key) => T {
  const cache = new Map<Key, T>();
  return (key) => remember(cache, key, compute);
}

/** Computes on first use. The result may be undefined. */
export function lazy<T>(compute: () => T): () => T {
  let result: { readonly value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** A value that is made on first use, so that mounting does not wait for it. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined
  return () => (made ??= { value: make() }).value
}

/** A value for each key, made on first use and let go with the key. */
export function perKey<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return key => known.get(key) ?? known.set(key, make(key)).get(key)!
}

/** A result of fewer characters passes untouched. This stands alone, so that asking does not load the slimmers. */
export const MIN_LENGTH = 2000

/** The nearest index at or before `index` that does not fall inside a surrogate pair. */
export function boundary(text: string, index: number): number {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
}

/** At most `length` UTF-16 units of `text`, ending in an ellipsis if anything was cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, boundary(text, Math.max(0, length - 1)))}…`
}

/** `text` on one line, with each run of white space as one blank. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** Estimates how many DeepSeek tokens `text` takes. */
export function estimateTokens(text: string): number {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0
  return Math.ceil((text.length - han) / 3.6 + han * 0.6)
}

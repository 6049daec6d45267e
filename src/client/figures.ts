// Numbers as the host's own status line writes them.
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })
const small = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 })

export const tokens = (count: number): string => compact.format(Math.round(count) || 0).replace('-', '−')

export const percent = (share: number): string => `${Math.round(share * 100) || 0}%`.replace('-', '−')

/** A session often costs less than a cent, so small amounts keep two digits. */
export function money(amount: number, currency: string): string {
  const size = Math.abs(amount)
  return `${amount < 0 ? '−' : ''}${currency}${size >= 0.1 ? size.toFixed(2) : small.format(size)}`
}

/** A mistake in what the model or the user asked for. Its message goes back to them, and it is no fault of ours. */
export class Refusal extends Error {}

export interface Fault {
  readonly where: string
  readonly message: string
  count: number
}

const MOST_KEPT = 50

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Our own faults since the host started. Each kind is reported once and then counted. */
export class Faults {
  readonly #seen = new Map<string, Fault>()
  readonly #report: (message: string) => void

  constructor(report: (message: string) => void) {
    this.#report = report
  }

  record(where: string, error: unknown): void {
    const message = messageOf(error)
    const key = `${where}: ${message}`
    const known = this.#seen.get(key)
    if (known) known.count++
    else if (this.#seen.size < MOST_KEPT) {
      this.#seen.set(key, { where, message, count: 1 })
      this.#report(key)
    }
  }

  list(): readonly Fault[] {
    return [...this.#seen.values()]
  }
}

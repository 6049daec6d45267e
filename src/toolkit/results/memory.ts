import { answeredCall, blocksText } from '../../host/messages.ts'
import type { Message } from '../../host/types.ts'
import type { Base } from '../slim/index.ts'

export const BASES_KEPT = 8
const LONGEST_BASE = 256_000
const IDS_KEPT = 200
/** A source is left alone once this many of its results, and half of them, were fetched back. */
const FETCHES_TO_BACK_OFF = 2

interface Tally {
  slimmed: number
  fetched: number
}

/** What one session has lately been shown, and what it fetched back. It starts empty after a restart, which only costs tokens. */
export class ResultMemory {
  #recent: { callId: string; sent: string; base: Base }[] = []
  readonly #tallies = new Map<string, Tally>()
  readonly #unfetched = new Map<string, Tally>()

  /** `sent` is the text that the model gets for `base`. */
  shown(callId: string, sent: string, base: Base): void {
    if (base.text.length <= LONGEST_BASE) this.#recent = [{ callId, sent, base }, ...this.#recent].slice(0, BASES_KEPT)
  }

  /** The recent results that the conversation still holds as we saw them: not cut, pruned, blocked or compacted. */
  bases(conversation: () => readonly Message[]): Base[] {
    if (this.#recent.length === 0) return []
    const messages = conversation()
    return this.#recent
      .filter(({ callId, sent }) => blocksText(messages.findLast(message => answeredCall(message) === callId)?.content ?? []).includes(sent))
      .map(({ base }) => base)
  }

  slimmed(source: string, id: string): void {
    const tally = this.#tallies.get(source) ?? { slimmed: 0, fetched: 0 }
    tally.slimmed++
    this.#tallies.set(source, tally)
    this.#unfetched.set(id, tally)
    if (this.#unfetched.size > IDS_KEPT) this.#unfetched.delete(this.#unfetched.keys().next().value!)
  }

  /** Several pages of one original count once. */
  fetched(id: string): void {
    const tally = this.#unfetched.get(id)
    if (tally) tally.fetched++
    this.#unfetched.delete(id)
  }

  keepsFetchingBack(source: string): boolean {
    const { slimmed, fetched } = this.#tallies.get(source) ?? { slimmed: 0, fetched: 0 }
    return fetched >= FETCHES_TO_BACK_OFF && fetched * 2 >= slimmed
  }
}

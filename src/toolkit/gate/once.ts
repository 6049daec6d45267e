import type { Session } from '../../core/session.ts'
import { perKey } from '../../text/lazy.ts'

const mark = (key: string): string => `gate:${key}`

/** What each session has been told. Marks carry it over a restart, for as long as their message is in the conversation. */
export class Told {
  readonly #keys = perKey(() => new Set<string>())

  has(session: Session, key: string): boolean {
    return session.given.has(mark(key)) || this.#keys(session).has(key)
  }

  /** Remembers `key`. The next step also gets `text`, and the signatures of `tools` that the model lacks. */
  add(session: Session, key: string, { text = '', tools = [] }: { text?: string; tools?: readonly string[] } = {}): void {
    this.#keys(session).add(key)
    if (session.mode !== 'active') return
    session.say({ text, summary: text && 'A cheaper way', marks: { [mark(key)]: '1' } })
    session.deliver({ full: tools })
  }
}

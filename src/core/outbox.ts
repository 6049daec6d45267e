import type { Guidance } from '../host/guidance.ts'
import { buildMessage, type Marks } from '../host/messages.ts'
import type { Message } from '../host/types.ts'
import { shortForm, signature } from '../search/signature.ts'
import { splitName } from '../search/tool.ts'
import { digest, type Toolset } from './toolset.ts'

/** Text for the model's next request. */
export interface Note {
  /** May be empty, to log marks with whatever else is sent. */
  readonly text: string
  /** A few words for the collapsed row in the web UI. */
  readonly summary: string
  readonly marks?: Marks
}

/** Hidden tools to describe, by name. Whatever the conversation already shows is left out. */
export interface Delivery {
  readonly full?: readonly string[]
  /** As `name(required, …)`. */
  readonly short?: readonly string[]
  /** Tools that need only their prompt guidance. */
  readonly guided?: readonly string[]
}

export interface Hiding {
  readonly tools: Toolset
  readonly hidden: ReadonlySet<string>
  readonly guidance: readonly Guidance[]
}

export const fullMark = (name: string): string => `tool:${name}`
export const shortMark = (name: string): string => `short:${name}`
export const guideMark = (section: string): string => `guide:${section}`

/** The names among `keys` that have this kind of mark. */
export function marked(keys: Iterable<string>, mark: (name: string) => string): string[] {
  const prefix = mark('')
  return [...keys].filter(key => key.startsWith(prefix)).map(key => key.slice(prefix.length))
}

/** Keeps text from servers and skills from closing our block or opening one of the host's. */
export function asText(text: string): string {
  return text.replace(/<(?=\s{0,9}\/?\s{0,9}(?:tool-context|system-reminder))/gi, '&lt;')
}

export function contextBlock(text: string): string {
  return `<tool-context>\n${asText(text)}\n</tool-context>`
}

/** What waits for an agent's next step. Everything that we append to a conversation leaves through `flush`. */
export class Outbox {
  readonly #notes: Note[] = []
  readonly #full = new Set<string>()
  readonly #short = new Set<string>()
  readonly #guided = new Set<string>()
  /** The last message, until the host has logged it. A cancel can still discard it after `flush`. */
  #unlogged?: { id: string; notes: Note[]; delivery: Delivery }

  get isUnlogged(): boolean {
    return this.#unlogged !== undefined
  }

  logged(id: string | undefined): void {
    if (this.#unlogged?.id === id) this.#unlogged = undefined
  }

  say(note: Note, first: boolean): void {
    this.#notes.splice(first ? 0 : this.#notes.length, 0, note)
  }

  deliver({ full = [], short = [], guided = [] }: Delivery): void {
    for (const name of full) this.#full.add(name)
    for (const name of short) this.#short.add(name)
    for (const name of [...full, ...guided]) this.#guided.add(name)
  }

  retract(names: readonly string[]): void {
    for (const waiting of [this.#full, this.#short, this.#guided]) for (const name of names) waiting.delete(name)
  }

  /** The tools whose signatures wait. */
  get waiting(): ReadonlySet<string> {
    return this.#full
  }

  /** One message with all that waits and is not yet `given`, or undefined if that is nothing. */
  flush(hiding: Hiding, given: ReadonlyMap<string, string>): Message | undefined {
    this.#takeBack()
    const said = this.#notes.splice(0)
    const delivery = { full: [...this.#full], short: [...this.#short], guided: [...this.#guided] }
    const notes = [...said, ...this.#describeTools(hiding, given)]
    for (const names of [this.#full, this.#short, this.#guided]) names.clear()
    const text = notes.map(note => note.text).filter(Boolean).join('\n\n')
    if (text === '') {
      this.#notes.push(...notes)
      return undefined
    }
    const summary = notes.map(note => note.summary).filter(Boolean).join(' · ')
    const message = buildMessage(contextBlock(text), summary, Object.assign({}, ...notes.map(note => note.marks)))
    this.#unlogged = { id: message.id, notes: said, delivery }
    return message
  }

  /** Queues a discarded message again, less the notes that newer ones replace. */
  #takeBack(): void {
    if (!this.#unlogged) return
    const newer = new Set(this.#notes.flatMap(note => Object.keys(note.marks ?? {})))
    this.#notes.unshift(...this.#unlogged.notes.filter(note => !Object.keys(note.marks ?? {}).some(key => newer.has(key))))
    this.deliver(this.#unlogged.delivery)
    this.#unlogged = undefined
  }

  #describeTools({ tools, hidden, guidance }: Hiding, given: ReadonlyMap<string, string>): Note[] {
    const lacks = (mark: string, name: string): boolean => hidden.has(name) && given.get(mark) !== tools.hash(name)
    const marks = (names: string[], mark: typeof fullMark): Marks => Object.fromEntries(names.map(name => [mark(name), tools.hash(name)]))
    const full = [...this.#full].filter(name => lacks(fullMark(name), name))
    const short = [...this.#short]
      .filter(name => !this.#full.has(name) && lacks(fullMark(name), name) && lacks(shortMark(name), name))
    const notes: Note[] = []

    if (full.length > 0) {
      const changed = (name: string): string => (given.has(fullMark(name)) ? '// Changed: this replaces the earlier signature.\n' : '')
      notes.push({
        text: `Ready for tool_call:\n\n${full.map(name => changed(name) + signature(tools.get(name)!)).join('\n\n')}`,
        summary: `Loaded ${full.map(name => splitName(name).short).join(', ')}`,
        marks: marks(full, fullMark),
      })
    }
    if (short.length > 0) {
      const heading = `${full.length > 0 ? 'Also ready' : 'Ready for tool_call'}, by required arguments (… = has optional ones${tools.get('tool_load') ? '; tool_load shows all' : ''}):`
      notes.push({
        text: [heading, ...short.map(name => shortForm(tools.get(name)!))].join('\n'),
        summary: `${short.length} in short form`,
        marks: marks(short, shortMark),
      })
    }
    for (const { section, text, tools: about } of this.#guided.size > 0 ? guidance : []) {
      if (!about.some(name => this.#guided.has(name)) || given.get(guideMark(section)) === digest(text)) continue
      notes.push({ text, summary: '', marks: { [guideMark(section)]: digest(text) } })
    }
    return notes
  }
}

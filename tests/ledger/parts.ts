// Builders of requests and steps for the ledger's tests.
import { buildMessage } from '../../src/host/messages.ts'
import { Book, emptyRecord } from '../../src/ledger/book.ts'
import { Config } from '../../src/ledger/config.ts'
import { savingsOf } from '../../src/ledger/tally.ts'

let made = 0
const message = (role, source, content) => ({ id: `m${++made}`, role, source, content })
const text = words => [{ type: 'text', text: words }]

export const user = (words, source = { kind: 'user' }) => message('user', source, text(words))
export const ours = words => buildMessage(words, '', {})
export const result = (callId, words) => message('tool', { kind: 'tool', callId }, text(words))
/** Each call is `[id, name, arguments?]`. */
export const reply = (...calls) =>
  message('assistant', { kind: 'model' }, calls.map(([id, name, args = {}]) => ({ type: 'tool-call', id, name, arguments: JSON.stringify(args) })))
export const tool = (name, description = 'Does a thing.') => ({ name, description, parameters: { type: 'object' } })

const tools = [tool('bash')]
export const request = (fields = {}) => ({ model: 'm', system: 'Be brief.', tools, messages: [], window: undefined, ...fields })

/** A cached token costs 1, a new one 10 and an output token 100. */
export const config = Config.parse({ prices: { m: { cached: 1e6, fresh: 1e7, output: 1e8 } } })

/** A conversation with a book. Each step sends all messages so far, and then adds its reply. */
export function booked(record = emptyRecord()) {
  const book = new Book(config, record)
  const state = {
    book,
    messages: [user('go')],
    step([cached, fresh, output], { says = reply(), notes = {}, head = {}, steered = [], ...fields } = {}) {
      book.step({
        request: request({ messages: [...state.messages], ...fields }),
        reply: { message: says, usage: cached === undefined ? undefined : { cached, fresh, output } },
        notes: new Map(Object.entries(notes)),
        head,
        steered: name => steered.includes(name),
        payer: ({ name }) => ({ tool_search: 'lookups', ctk_retrieve: 'retrievals' })[name],
      })
      state.messages.push(says)
      return savingsOf(book.record.tally)
    },
  }
  return state
}

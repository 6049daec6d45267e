import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, it } from 'vitest'
import { Faults } from '../../src/core/faults.ts'
import { Session } from '../../src/core/session.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'
import { Ledger } from '../../src/ledger/ledger.ts'
import { savingsText } from '../../src/ledger/reports.ts'
import { config, reply, tool, user } from './parts.ts'

function setUp(stored) {
  const records = []
  const store = { record: async () => stored, totals: async () => ({}), put: (_, __, record) => records.push(record), save() {} }
  return { ledger: new Ledger({ faults: new Faults(() => {}), ownTools: new Map() }, config, store), records }
}

function stepped(ledger, message = reply(['c', 'bash'])) {
  const [messages, tools] = [[user('go')], [tool('bash')]]
  const host = { header: { id: 's' }, deriveMessages: () => [...messages], requestHeader: () => ({ config: { model: 'm' }, tools }) }
  const session = new Session({ session: host }, new Toolset(tools, new Indexes()))
  ledger.event(session, { type: 'assistant/message', data: { message, usage: { inputTokens: 100 } } })
  ledger.event(session, { type: 'step/end', data: {} })
  return session
}

it('holds nothing of a session that is closed', async () => {
  setFlagsFromString('--expose-gc')
  const { ledger } = setUp()
  const closed = new WeakRef(stepped(ledger))
  const said = new WeakRef(closed.deref().messages()[0])
  expect((await ledger.view(closed.deref())).session.steps).toBe(1)
  await setImmediate()
  runInNewContext('gc')()
  expect([closed.deref(), said.deref()]).toEqual([undefined, undefined])
  expect((await ledger.view(stepped(ledger))).session.steps).toBe(1)
})

it('does not replace a record that it could not read', async () => {
  const { ledger, records } = setUp(null)
  expect((await ledger.view(stepped(ledger))).session.steps).toBe(1)
  expect(records).toEqual([undefined])
})

it('shows its own fault, and still answers', async () => {
  const { ledger } = setUp()
  const view = await ledger.view(stepped(ledger, { id: 'x', content: null }))
  expect(savingsText(view, 'm')).toMatch(/Faults of Frugal.*\n {2}ledger booking: /)
})

it('keeps the headline to one line under 95 characters', async () => {
  const { ledger } = setUp()
  const view = await ledger.view(stepped(ledger))
  const huge = { ...view.session, net: { tokens: -987_654_321_000, money: -123_456.789 }, spent: { tokens: 1e12, money: 200_000 } }
  expect(savingsText({ ...view, session: huge }, 'm').split('\n')[0]).toBe('Net loss: about $123456.79 (161%) more than stock dsh, 988B more tokens sent')
  const [first, second] = savingsText({ ...view, mode: 'degraded', reason: `a\nb ${'long '.repeat(40)}end` }, 'm').split('\n')
  expect(first).toMatch(/^Frugal is degraded: a b .{1,70}$/)
  expect(second).toMatch(/end$/)
})

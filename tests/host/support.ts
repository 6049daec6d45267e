import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { call, type Host, type HostOptions, mcpTool, startHost } from '../../harness/index.ts'

export const shell = process.platform === 'win32' ? 'pwsh' : 'bash'

export const plugin = name => join(import.meta.dirname, '../../fixtures/plugins', `${name}.mjs`)

/** A call through the bridge. */
export const bridged = (name, args = {}) => call('tool_call', { name, arguments: args })

export const run = command => call(shell, { command, description: 'Run a command' })

/** How many times the request holds this tool's full signature in a message of ours. */
export const deliveries = (request, name) =>
  request.messages.filter(message => message.role === 'user').map(message => message.text).join('\n').split(`\n${name}({`).length - 1

export const shop = () => ({
  server: 'shop',
  tools: [
    mcpTool('get_order', 'Gets an order by its stock number.', { 'sku': 'string', 'qty?': 'number' }),
    mcpTool('create_ticket', 'Opens a support ticket.', { title: 'string' }),
    mcpTool('book_rooms', 'Books hotel rooms.', { stays: { type: 'array', items: { type: 'object', properties: { night: { type: 'string' } } } } }),
    mcpTool('wipe_table', 'Erases a table.'),
    mcpTool('refund', 'Pays an order back.'),
    mcpTool('forbidden', 'Is denied by policy.'),
  ],
})

/** One host for all the tests of a `describe`. */
export function sharedHost(options: HostOptions): { host: Host } {
  const shared = {} as { host: Host }
  beforeAll(async () => void (shared.host = await startHost(options)))
  afterAll(() => shared.host?.stop())
  return shared
}

/** A host for the running test alone. */
export async function ownHost(options: HostOptions): Promise<Host> {
  const host = await startHost(options)
  onTestFinished(() => host.stop())
  return host
}

/** Plays empty turns until `test` holds for a request, for changes that the host takes up in its own time. */
export async function turnUntil(session, test) {
  for (let tries = 0; tries < 100; tries++) {
    const [request] = await session.turn('go on')
    if (test(request)) return request
    await new Promise(resolve => setTimeout(resolve, 200))
  }
  throw new Error('The change never reached a request.')
}

/** Enough text for /compact to find something to summarise. */
export const filler = 'Here are my notes. '.repeat(600)

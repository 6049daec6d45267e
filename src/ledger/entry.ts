import { definePlugin } from '../core/plugin.ts'
import type { Session } from '../core/session.ts'
import { currentRequest } from '../host/requests.ts'
import { Config } from './config.ts'
import { Ledger } from './ledger.ts'
import { servePanel } from './panel.ts'
import { contextText, savingsText } from './reports.ts'
import { measured } from './sizes.ts'
import { LedgerStore, storeOptions } from './store.ts'

export default definePlugin({
  name: 'ledger',
  config: Config,
  setup(plugin, config) {
    const { frugal } = plugin
    const store = new LedgerStore(storeOptions(config.currency), error => frugal.faults.record('keeping the ledger', error))
    const ledger = new Ledger(frugal, config, store)
    plugin.on({ event: (session, event) => ledger.event(session, event), fact: (session, fact) => ledger.fact(session, fact) })

    const savings = async (session: Session): Promise<string> => savingsText(await ledger.view(session), config.fallbackModel)
    frugal.reports = { savings, context: async session => contextText(await measured(currentRequest(session.agent.session))) }
    plugin.command({
      name: 'savings',
      description: 'Show what Frugal saved or cost, and what broke the cache',
      run: (_, session) => (session ? savings(session) : 'Frugal does not serve this session.'),
    })
    plugin.onUnload(() => {
      frugal.reports = undefined
      return ledger.close()
    })
    servePanel(plugin, session => ledger.view(session))
  },
})

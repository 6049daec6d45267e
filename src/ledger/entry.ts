import { definePlugin } from '../core/plugin.ts'
import { Config } from './config.ts'
import { Ledger } from './ledger.ts'
import { servePanel } from './panel.ts'

export default definePlugin({
  name: 'ledger',
  config: Config,
  setup(plugin, config) {
    const ledger = new Ledger(plugin, config)
    servePanel(plugin, session => ledger.view(session))
  },
})

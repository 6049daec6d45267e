import { definePlugin } from '../core/plugin.ts'
import { Config, storeOptions } from './config.ts'
import { addSlimming } from './results/slimming.ts'
import { Store } from './store/index.ts'
import { addReports } from './tools/reports.ts'
import { addRetrieve } from './tools/retrieve.ts'

export default definePlugin({
  name: 'toolkit',
  config: Config,
  setup(plugin, config) {
    const toolkit = { plugin, config, store: new Store(storeOptions(config)) }
    plugin.onUnload(() => toolkit.store.close())
    addRetrieve(toolkit)
    if (config.slim) addSlimming(toolkit)
    addReports(toolkit)
  },
})

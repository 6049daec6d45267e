import { definePlugin } from '../core/plugin.ts'
import { askingHost } from '../host/permission.ts'
import { Config, storeOptions } from './config.ts'
import { addGate } from './gate/index.ts'
import { addSlimming } from './results/slimming.ts'
import { Store } from './store/index.ts'
import { addDoctor } from './tools/doctor.ts'
import { addExecution } from './tools/execute.ts'
import { addFetch } from './tools/fetch.ts'
import { addKnowledge } from './tools/knowledge.ts'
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
    if (config.routing) addGate(toolkit)
    addExecution(toolkit)
    const objection = askingHost(plugin.ctx)
    addKnowledge(toolkit, objection)
    if (config.tools.fetchAndIndex) addFetch(toolkit, objection)
    if (config.tools.doctor) addDoctor(toolkit)
    addReports(toolkit)
  },
})

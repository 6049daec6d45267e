import { definePlugin } from '../core/plugin.ts'
import type { Session } from '../core/session.ts'
import type { Toolset } from '../core/toolset.ts'
import { catalogNote } from './catalog.ts'
import { Config } from './config.ts'
import { addToolLoad, addToolSearch } from './loading.ts'
import { placement } from './placement.ts'
import { redeliverChanged, redeliverLost } from './recovery.ts'
import { addSkillTools, shrinkSkillCatalog } from './skills.ts'

export default definePlugin({
  name: 'deferred',
  config: Config,
  essential: true,
  setup(plugin, config) {
    const catalogued = new WeakMap<Session, Toolset>()
    addToolSearch(plugin, config)
    addToolLoad(plugin, config)
    addSkillTools(plugin, config)
    plugin.on({
      ...placement(plugin.frugal, config),
      step(step) {
        const { session } = step
        if (config.skillCatalog === 'names') shrinkSkillCatalog(step)
        if (step.mayHaveLost) redeliverLost(step)
        if (!step.mayHaveLost && catalogued.get(session) === session.tools) return
        catalogued.set(session, session.tools)
        const catalog = catalogNote(session, session.given, config.catalogTokens, plugin.frugal.ownTools)
        if (catalog) session.say(catalog, { first: true })
        redeliverChanged(session)
      },
    })
  },
})

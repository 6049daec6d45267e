import type { Hooks } from '../core/hooks.ts'
import type { Frugal } from '../core/service.ts'
import { EVERYDAY_TOOLS, RESULT_TOOLS } from '../host/everyday.ts'
import { lastDeclared } from '../host/steps.ts'
import { splitName } from '../search/tool.ts'
import { globMatcher } from '../text/glob.ts'
import { perKey } from '../text/lazy.ts'
import { estimateTokens } from '../text/tokens.ts'
import { type Config, DEFAULTS } from './config.ts'

/** The size of our loading tools and the shortest catalog, in tokens, with a margin. */
const OVERHEAD = 900

/** A tool is deferred unless `resident` names it. `defer` wins over that. */
export function placement(frugal: Frugal, config: Config): Pick<Hooks, 'place' | 'decline'> {
  const isResident = globMatcher(config.resident.flatMap(glob => (glob === DEFAULTS ? EVERYDAY_TOOLS : glob)))
  const isDeferred = globMatcher(config.defer)
  const verdicts = perKey(() => new Map<string, boolean>())

  return {
    place(session, name) {
      const known = verdicts(session.tools)
      if (!known.has(name)) {
        // Declaring a server that connects after the first request would move the prefix.
        const isLate = (): boolean => splitName(name).server !== undefined && lastDeclared(session.agent.session)?.includes(name) === false
        known.set(name, RESULT_TOOLS.includes(name) || (isResident(name) && !isDeferred(name) && !isLate()))
      }
      return known.get(name) ? 'declare' : 'hide'
    },
    decline({ hidden, tools }) {
      let saved = 0
      for (const name of hidden) {
        if (!frugal.ownTools.has(name)) saved += estimateTokens(JSON.stringify(tools.get(name)))
        if (saved > OVERHEAD) return undefined
      }
      return 'there is too little to defer'
    },
  }
}

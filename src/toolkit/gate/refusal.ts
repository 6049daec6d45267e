// Refuses a command that would print a remote page, once, where a better call exists.
import type { Call } from '../../core/hooks.ts'
import { digest } from '../../core/toolset.ts'
import { Files, READ_TOOL } from '../../host/files.ts'
import { commandOf, SHELLS } from '../../host/output.ts'
import { perKey } from '../../text/lazy.ts'
import type { Dialect } from '../../text/shell.ts'
import { fetchDenial } from '../fetch/fetcher.ts'
import type { Toolkit } from '../toolkit.ts'
import { BATCH, DOCTOR, EXECUTE, EXECUTE_FILE, FETCH, spellCall } from '../tools/names.ts'
import { findFloods } from './floods.ts'
import type { Told } from './once.ts'

const SCRIPT_LENGTH = 256 * 1024
const URLS_NAMED = 5
/** Set once the model has overruled a refusal, or our fetcher has failed it. Further refusals would only cost steps. */
const STOOD_DOWN = 'stood-down'
/** These cap what the shell prints, so the commands that they nest cannot flood. */
const CAPPING = [EXECUTE, EXECUTE_FILE, BATCH, FETCH, DOCTOR]

export function addRefusal({ plugin }: Toolkit, told: Told): void {
  const { ctx, frugal } = plugin
  const capping = perKey(() => new Set<string>())

  /** A script that cannot be read is the host's to report. */
  async function scriptText({ session, args }: Call): Promise<string> {
    if (typeof args.script_path !== 'string' || !session.reaches(READ_TOOL)) return ''
    const files = new Files(ctx, session.agent)
    return files.find(args.script_path).then(file => (file?.type === 'file' ? files.start(file, SCRIPT_LENGTH) : '')).catch(() => '')
  }

  async function refusal(call: Call): Promise<string | undefined> {
    const { session, args } = call
    if (args.run_in_background === true || told.has(session, STOOD_DOWN) || !session.reaches(FETCH)) return undefined
    const sources = [commandOf(call.name, args) ?? '', (await scriptText(call)).replace(/^\ufeff/, '')]
    const floods = sources.flatMap(source => findFloods(source, call.name as Dialect))
    if (!floods[0] || fetchDenial(ctx, session, false)) return undefined

    const urls = [...new Set(floods.map(({ url }) => url))]
    const key = `url:${digest(urls.join())}`
    if (told.has(session, key)) return void told.add(session, STOOD_DOWN)
    told.add(session, key, { tools: [FETCH] })
    frugal.record(session, { kind: 'refused', callId: call.id, by: 'gate' })
    const better = spellCall(session, FETCH, { urls: urls.slice(0, URLS_NAMED), queries: ['what you need from it'] })
    return `Nothing ran, not even the rest of the command: ${floods[0].program} would print a whole page. `
      + `${better} returns the parts that match. For the raw page, repeat the command and it will run.`
  }

  plugin.on({
    beforeCall(call) {
      const { session, name, id } = call
      if (CAPPING.includes(name)) capping(session).add(id)
      return SHELLS.includes(name) && !capping(session).has(id) ? refusal(call) : undefined
    },
    afterCall({ session, name, id }, { failed }) {
      capping(session).delete(id)
      if (name === FETCH && failed && !told.has(session, STOOD_DOWN)) told.add(session, STOOD_DOWN)
    },
  })
}

// Fetches a page as text, by a route that gives an agent no reach that it lacks.
import type { Session } from '../../core/session.ts'
import type { ToolContext } from '../../core/tool.ts'
import { FETCH_TOOL, fetchByProvider, type HostPage, mountsFetchTool, pageOf } from '../../host/fetching.ts'
import { blocksText } from '../../host/messages.ts'
import type { Objection } from '../../host/permission.ts'
import { shellArguments } from '../../host/shell.ts'
import type { Context } from '../../host/types.ts'
import { WorkerClient, workerUrl } from '../../worker/client.ts'
import { quote } from '../run/command.ts'
import { shellFor } from '../run/runner.ts'
import type { Toolkit } from '../toolkit.ts'
import { reachOfUrl, urlProblem } from './address.ts'
import type { PageFunctions } from './page.worker.ts'

export interface Page {
  readonly text: string
  /** The download stopped at a size cap. */
  readonly truncated: boolean
}

/** Why this agent may not fetch a local or a public page through us. */
export function fetchDenial(ctx: Context, session: Session, local: boolean): string | undefined {
  if (!local && session.reaches(FETCH_TOOL)) return undefined
  if (!local && mountsFetchTool(ctx, session.agent)) return `this agent may not use ${FETCH_TOOL}`
  return shellFor(session) ? undefined : `this agent may not use the shell, which ${local ? 'a local URL' : 'fetching on this host'} needs`
}

export class Fetcher {
  readonly #toolkit: Toolkit
  readonly #objection: Objection
  readonly #worker = new WorkerClient<PageFunctions>(workerUrl('page', import.meta.url))

  constructor(toolkit: Toolkit, objection: Objection) {
    this.#toolkit = toolkit
    this.#objection = objection
    toolkit.plugin.onUnload(() => this.#worker.close())
  }

  /** Rejects with the cause in plain words. */
  async fetch(url: URL, context: ToolContext): Promise<Page> {
    const { plugin: { ctx }, config } = this.#toolkit
    const { session, signal } = context
    const local = reachOfUrl(url) === 'local'
    const problem = urlProblem(url) ?? fetchDenial(ctx, session, local)
    if (problem) throw new Error(problem)
    if (!local && session.reaches(FETCH_TOOL)) return this.#byTool(url, context)

    await this.#clearWithShell(url, context)
    const provided = local ? undefined : await fetchByProvider(ctx, url.href, signal)
    if (provided) return this.#fromHost(provided)
    const { download } = await import('./download.ts')
    const page = await download(url, { maxBytes: config.fetchMaxBytes, signal })
    return { text: await this.#worker.call('downloadText', page), truncated: page.truncated }
  }

  /** We fetch in the stead of `curl`, so a hook or an approval on the shell has its say. */
  async #clearWithShell(url: URL, { session, exec }: ToolContext): Promise<void> {
    const shell = shellFor(session)!
    const request = { command: `curl -L ${quote(url.href, shell)}`, description: 'Fetch a page' }
    const objection = await this.#objection(exec, shell, shellArguments(this.#toolkit.plugin.ctx, exec, shell, request))
    if (objection !== undefined) throw new Error(objection)
  }

  async #byTool(url: URL, { session, nest }: ToolContext): Promise<Page> {
    const args = { url: url.href }
    const result = await nest(FETCH_TOOL, args)
    const text = blocksText(result.content)
    if (result.isError) throw new Error(text.replace(/^Error: /, ''))
    const page = pageOf(this.#toolkit.plugin.ctx, session.agent, args, result)
    return page ? this.#fromHost(page) : { text, truncated: false }
  }

  async #fromHost({ statusCode, body, truncated }: HostPage): Promise<Page> {
    if (statusCode < 200 || statusCode > 299) throw new Error(`HTTP ${statusCode}`)
    const bytes = Buffer.from(body.content)
    const { fetchMaxBytes } = this.#toolkit.config
    const content = bytes.toString('utf8', 0, fetchMaxBytes)
    const text = body.kind === 'html' ? await this.#worker.call('htmlToText', content) : content
    return { text, truncated: truncated || bytes.length > fetchMaxBytes }
  }
}

import * as z from 'zod'
import { Refusal } from '../../core/faults.ts'
import type { ToolContext } from '../../core/tool.ts'
import { Files, READ_PATH, READ_TOOL } from '../../host/files.ts'
import type { Objection } from '../../host/permission.ts'
import { type Document, type Indexed, LIMITS, originalId } from '../store/index.ts'
import type { Toolkit } from '../toolkit.ts'
import { queries, requireOne } from './arguments.ts'
import { answer, label } from './filing/excerpts.ts'
import { fileDocuments, listed } from './filing/file.ts'
import { Sources } from './filing/sources.ts'
import { counted, INDEX, PURGE, SEARCH } from './names.ts'
import { originalText } from './originals.ts'

const REASONS_SHOWN = 10

const name = z.string().min(1).optional()

/** What to file, and lines about what is left out. */
interface Material { documents: Document[]; skipped: string[] }

function isEncoding(text: string): boolean {
  try {
    return new TextDecoder(text).encoding !== ''
  } catch {
    return false
  }
}

function summary({ documents }: Indexed): string {
  const total = (key: 'lines' | 'chunks'): number => documents.reduce((sum, document) => sum + document[key], 0)
  const replaced = documents.filter(document => document.replaced).length
  const sources = listed(documents.map(({ source }) => source))
  const what = documents.length === 1 ? sources : `${documents.length} files (${sources})`
  const size = `${counted(total('lines'), 'line')} in ${counted(total('chunks'), 'section')}`
  return `Filed ${what}: ${size}${replaced > 0 ? `, replacing ${replaced === 1 ? 'an earlier copy' : `${replaced} earlier copies`}` : ''}.`
}

/** The one source, or the folder that all are in. */
function sharedSource([first, ...others]: Document[]): string | undefined {
  if (others.length === 0) return first!.source
  const folders = [...first!.source.matchAll(/\//g)].map(({ index }) => first!.source.slice(0, index + 1))
  return folders.findLast(folder => others.every(({ source }) => source.startsWith(folder)))
}

function addIndex(toolkit: Toolkit, objection: Objection): void {
  const { plugin } = toolkit

  async function fromPath(path: string, encoding: string | undefined, { session, signal, exec }: ToolContext): Promise<Material> {
    if (!session.reaches(READ_TOOL)) throw new Refusal(`Nothing was filed: this agent may not use ${READ_TOOL}.`)
    const { Collector } = await import('./filing/collect.ts')
    const collector = new Collector(new Files(plugin.ctx, session.agent, signal), encoding, file => {
      signal.throwIfAborted()
      return objection(exec, READ_TOOL, { [READ_PATH]: file })
    })
    const { files, skipped } = await collector.collect(path)
    const lines = [...skipped].map(([reason, paths]) => `Skipped (${label(reason)}): ${listed(paths)}.`)
    if (lines.length > REASONS_SHOWN) lines.splice(REASONS_SHOWN, Infinity, `Skipped for ${lines.length - REASONS_SHOWN} more reasons.`)
    if (files.length === 0) throw new Refusal([`Nothing was filed: ${path} matches no file that can be filed.`, ...lines].join('\n'))
    return { documents: await new Sources(plugin.ctx, session, signal).documents(files), skipped: lines }
  }

  async function fromText(text: string, source: string | undefined, { session }: ToolContext): Promise<Material> {
    if (text.trim() === '') throw new Refusal('Nothing was filed: the text is empty.')
    return { documents: [{ source: source ?? `text-${(await originalId(session.workspace, text)).slice(-6)}`, text }], skipped: [] }
  }

  plugin.tool({
    name: INDEX,
    purpose: 'answers queries from a path too large to read',
    description: "File long material in this workspace's knowledge base, to search it without reading it. "
      + 'Give path (file, folder or glob), text, or id (a stored original). source names a text. queries searches at once.',
    parameters: z.strictObject({
      path: name,
      text: z.string().optional(),
      id: name,
      source: z.string().min(1).max(200).optional(),
      encoding: z.string().refine(isEncoding, 'Use a name such as utf-8, gbk, big5, shift_jis or latin1').optional(),
      queries: queries.optional(),
    }),
    async run({ path, text, id, source, encoding, queries: asked }, context) {
      requireOne(context, { path, text, id })
      const { documents, skipped } = path === undefined
        ? await fromText(text ?? await originalText(toolkit, context.session, id!), source ?? id, context)
        : await fromPath(path, encoding, context)
      context.signal.throwIfAborted()
      const indexed = await fileDocuments(toolkit, context.session, documents)
      if (path !== undefined && source !== undefined) skipped.push('Files go by their paths, so source was not used.')
      const excerpts = asked ? ['', (await answer(toolkit, context, { queries: asked, source: sharedSource(documents) })).text] : []
      return [summary(indexed), ...skipped, ...indexed.notes, ...excerpts].join('\n')
    },
  })
}

function addSearch(toolkit: Toolkit): void {
  const { plugin, store } = toolkit
  plugin.tool({
    name: SEARCH,
    description: 'Search the knowledge base of filed documents and pages. Returns excerpts with source and lines. '
      + 'Put all your queries in one call. source narrows by name; limit is excerpts per query.',
    parameters: z.strictObject({ queries, source: name, limit: z.coerce.number().int().min(1).max(LIMITS.hits).optional() }),
    concurrent: true,
    async run(question, context) {
      const { session, signal } = context
      const source = question.source && await new Sources(plugin.ctx, session, signal).meant(question.source)
      const { text, found } = await answer(toolkit, context, { ...question, source })
      if (found) return text
      const { sources } = await store.stats({ workspace: session.workspace })
      if (sources > 0) return `No match in ${source ? `sources named like ${label(source)}` : counted(sources, 'filed source')}. Try other words.`
      if (!session.reaches(INDEX)) return 'Nothing is filed in this workspace.'
      session.deliver({ full: [INDEX] })
      return `Nothing is filed in this workspace. ${INDEX} files a path or text.`
    },
  })
}

function addPurge({ plugin, store }: Toolkit): void {
  plugin.tool({
    name: PURGE,
    description: "Delete one source or folder, or else everything, from this workspace's knowledge base. Needs confirm: true. "
      + 'originals: true also deletes the stored originals, after which no marker can be retrieved.',
    parameters: z.strictObject({ confirm: z.boolean(), source: name, originals: z.boolean().optional() }),
    async run({ confirm, source, originals }, { session, signal }) {
      if (!confirm) throw new Refusal('Nothing was removed. Call again with confirm: true.')
      const { workspace } = session
      let purged = await store.purge({ workspace, source, originals })
      if (source !== undefined && purged.sources.length === 0) {
        const meant = await new Sources(plugin.ctx, session, signal).meant(source)
        purged = { ...await store.purge({ workspace, source: meant }), originals: purged.originals }
      }
      const filed = purged.sources.length > 0
        ? `Removed ${counted(purged.sources.length, 'source')} (${counted(purged.chunks, 'section')}): ${listed(purged.sources)}.`
        : `Nothing is filed ${source === undefined ? 'in this workspace' : `as ${label(source)}`}.`
      if (originals) return `${filed} Removed ${counted(purged.originals, 'stored original')}.`
      return purged.sources.some(removed => /^https?:/.test(removed)) ? `${filed} A long page's stored original stays.` : filed
    },
  })
}

export function addKnowledge(toolkit: Toolkit, objection: Objection): void {
  const { tools } = toolkit.config
  if (tools.index) addIndex(toolkit, objection)
  if (tools.search) addSearch(toolkit)
  if (tools.purge) addPurge(toolkit)
}

// Searches the knowledge base and words the answer, for `ctk_search` and `ctk_fetch_and_index`.
import type { ToolContext } from '../../../core/tool.ts'
import { READ_TOOL } from '../../../host/files.ts'
import { takeWithin } from '../../../text/budget.ts'
import { clip, oneLine } from '../../../text/cut.ts'
import { lazy } from '../../../text/lazy.ts'
import type { Hit, QueryResult } from '../../store/index.ts'
import type { Toolkit } from '../../toolkit.ts'
import { counted } from '../names.ts'
import { isFile, Sources } from './sources.ts'

/** Under the 12,500 tokens and 50,000 bytes at which hosts cut a result. */
export const ANSWER_TOKENS = 8000
const LABEL_LENGTH = 200

export interface Question {
  readonly queries: string[]
  readonly source?: string
  readonly limit?: number
  readonly tokens?: number
}

export const label = (text: string): string => clip(oneLine(text), LABEL_LENGTH)

function section({ query, repeats }: QueryResult, excerpts: string[], tokens: number): string {
  const shown = takeWithin(excerpts, tokens)
  const notes = [
    excerpts.length + repeats === 0 ? 'No match.' : '',
    repeats > 0 ? `Also ${counted(repeats, 'hit')} that an earlier query shows.` : '',
    shown.length < excerpts.length ? `${counted(excerpts.length - shown.length, 'more hit')} did not fit: ask this query alone.` : '',
  ]
  return [`## ${label(query)}`, ...shown, notes.filter(Boolean).join(' ')].filter(Boolean).join('\n')
}

/** One section for each query. `found` is false if none matched. */
export async function answer(toolkit: Toolkit, { session, signal }: ToolContext, question: Question): Promise<{ text: string; found: boolean }> {
  const { plugin, store, config } = toolkit
  const { queries, source, limit = config.searchLimit, tokens = ANSWER_TOKENS } = question
  const share = Math.floor(tokens / queries.length)
  // A character is at most about one token, so that the best hit of each query fits its share.
  const snippetChars = Math.max(1, Math.min(config.snippetChars, Math.floor(share * 0.7)))
  const results = await store.search({ workspace: session.workspace, queries, source, limit, snippetChars })

  const sources = lazy(() => new Sources(plugin.ctx, session, signal))
  async function excerpt(hit: Hit): Promise<string> {
    const { path, warning } = isFile(hit) ? await sources().describe(hit) : { path: hit.source, warning: '' }
    const lines = hit.startLine === hit.endLine ? hit.startLine : `${hit.startLine}-${hit.endLine}`
    return `--- ${label(path)}:${lines}${warning}${hit.heading && ` · ${label(hit.heading)}`}\n${hit.excerpt}`
  }
  // Another agent of this workspace may have filed what this one may not read.
  const open = results.map(({ hits }) => hits.filter(hit => session.reaches(READ_TOOL) || !isFile(hit)))
  const sections = await Promise.all(results.map(async (result, at) => section(result, await Promise.all(open[at]!.map(excerpt)), share)))
  return { text: sections.join('\n\n'), found: open.some(hits => hits.length > 0) }
}

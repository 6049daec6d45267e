import type { Session } from '../../../core/session.ts'
import { listWithin } from '../../../text/budget.ts'
import type { Document, Indexed } from '../../store/index.ts'
import type { Toolkit } from '../../toolkit.ts'
import { SEARCH } from '../names.ts'
import { label } from './excerpts.ts'

const LIST_TOKENS = 80

export const listed = (names: readonly string[]): string => listWithin(names.slice(0, 10_000).map(label), LIST_TOKENS)

/** Files documents for a session. `notes` are lines for the result: what was pushed out, and how to go on. */
export async function fileDocuments({ plugin, store }: Toolkit, session: Session, documents: Document[]): Promise<Indexed & { notes: string[] }> {
  const indexed = await store.index({ workspace: session.workspace, documents })
  plugin.frugal.record(session, { kind: 'processed', by: 'filed', bytes: indexed.documents.reduce((sum, { bytes }) => sum + bytes, 0) })
  const notes = indexed.evicted.length > 0 ? [`The size cap pushed out: ${listed(indexed.evicted)}.`] : []
  if (session.reaches(SEARCH)) {
    session.deliver({ full: [SEARCH] })
    notes.push(`${SEARCH} returns excerpts.`)
  }
  return { ...indexed, notes }
}

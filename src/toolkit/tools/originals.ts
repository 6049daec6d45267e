// Stored originals as the input and the overflow of our tools.
import { Refusal } from '../../core/faults.ts'
import type { Session } from '../../core/session.ts'
import { LIMITS, originalId } from '../store/index.ts'
import { RETRIEVE, type Toolkit } from '../toolkit.ts'

/** The id under which `text` is now stored. Undefined if the store failed or this agent could not retrieve it. */
export async function keepOriginal({ plugin, store }: Toolkit, session: Session, text: string): Promise<string | undefined> {
  if (!session.reaches(RETRIEVE)) return undefined
  const { workspace } = session
  try {
    const id = await originalId(workspace, text)
    await store.put({ workspace, id, text })
    return id
  } catch (error) {
    plugin.frugal.faults.record('storing an original', error)
    return undefined
  }
}

/** Throws a Refusal that says why an id has no text. */
export async function originalText({ store }: Toolkit, session: Session, id: string): Promise<string> {
  if (!session.reaches(RETRIEVE)) throw new Refusal(`This agent may not use ${RETRIEVE}, so it cannot open a stored original.`)
  if (id.length > LIMITS.idChars) throw new Refusal(`That is no id. Copy it from the marker [${RETRIEVE} id=…].`)
  const key = { workspace: session.workspace, id: id.trim() }
  const found = await store.get(key)
  if (found.status === 'found') return found.text
  throw new Refusal((await store.page(key)).text)
}

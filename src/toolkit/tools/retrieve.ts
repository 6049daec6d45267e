import * as z from 'zod'
import { Refusal } from '../../core/faults.ts'
import { LIMITS } from '../store/index.ts'
import { RETRIEVE, type Toolkit } from '../toolkit.ts'

const count = z.coerce.number().int().min(1).optional()

export function addRetrieve({ plugin, store }: Toolkit): void {
  plugin.tool({
    name: RETRIEVE,
    description: 'Read the original of a result marked [ctk_retrieve id=…]: lines from offset, or the lines that contain query.',
    parameters: z.strictObject({ id: z.string().min(1), offset: count, limit: count, query: z.string().optional(), column: count }),
    resident: true,
    concurrent: true,
    async run({ id, query, ...range }, { session }) {
      if (id.length > LIMITS.idChars) throw new Refusal('That is no id. Copy it from the marker [ctk_retrieve id=…].')
      if (query && query.length > LIMITS.queryChars) throw new Refusal(`A query has at most ${LIMITS.queryChars} characters.`)
      const page = await store.page({ workspace: session.workspace, id: id.trim(), query: query || undefined, ...range })
      if (page.status !== 'found') throw new Refusal(page.text)
      return page.text
    },
  })
}

import { workerData } from 'node:worker_threads'
import { serve } from '../../worker/serve.ts'
import { Originals } from './originals.ts'
import { goneText, renderPage } from './page.ts'
import type { Lookup, OriginalKey, Page, PageRequest } from './types.ts'

const originals = new Originals(workerData)

const functions = {
  put: originals.put.bind(originals),
  purge: originals.purge.bind(originals),
  stats: originals.stats.bind(originals),
  get: (key: OriginalKey, now: number): Promise<Lookup> =>
    originals.read(key, now, original => ({ status: 'found' as const, text: original.slice(0, original.length) })),
  async page(request: OriginalKey & PageRequest, now: number): Promise<Page> {
    const page = await originals.read(request, now, original => ({ status: 'found' as const, text: renderPage(original, request) }))
    return page.status === 'found' ? page : { status: page.status, text: goneText(request.id, page.status) }
  },
}

export type OriginalsFunctions = typeof functions

serve(functions)

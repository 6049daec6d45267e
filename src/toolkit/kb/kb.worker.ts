import { workerData } from 'node:worker_threads'
import { serve } from '../../worker/serve.ts'
import { Knowledge } from './knowledge.ts'

const knowledge = new Knowledge(workerData)

const functions = {
  index: knowledge.index.bind(knowledge),
  search: knowledge.search.bind(knowledge),
  purge: knowledge.purge.bind(knowledge),
  stats: knowledge.stats.bind(knowledge),
}

export type KnowledgeFunctions = typeof functions

serve(functions)

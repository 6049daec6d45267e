// Recall of the knowledge base. A hit is an excerpt that holds the labelled answer. `--misses` lists the tuning part's misses.
import { languages, percent, questions, readmes, type Language, type Question } from '../fixtures/kb/load.ts'
import { scratchDirectory } from '../harness/scratch.ts'
import { Store } from '../src/toolkit/store/index.ts'
import { gate, printTable } from './lib/report.ts'

const store = new Store({ directory: scratchDirectory(), maxBytes: 1 << 30 })
const showMisses = process.argv.includes('--misses')
const names = Object.keys(languages) as Language[]

for (const language of names) {
  const documents = readmes(language)
  for (const workspace of [language, 'both']) await store.index({ workspace, documents })
  for (const question of [...questions('tuning'), ...questions('blind')].filter(asked => asked.language === language)) {
    const { text } = documents.find(({ source }) => source.startsWith(`${question.package}/`))
    gate(text.includes(question.answer), `${question.package} holds "${question.answer}"`)
  }
}

/** The place of the first excerpt that holds the answer, from 1. */
async function place({ query, answer }: Question, workspace: string): Promise<number> {
  const [{ hits }] = await store.search({ workspace, queries: [query], limit: 5, snippetChars: 900 })
  return hits.findIndex(hit => hit.excerpt.includes(answer)) + 1 || Infinity
}

const rows = []
for (const part of showMisses ? ['tuning'] as const : ['tuning', 'blind'] as const) {
  for (const language of [...names, 'all']) {
    const asked = questions(part).filter(question => language === 'all' || question.language === language)
    const places = await Promise.all(asked.map(question => place(question, question.language)))
    const mixed = await Promise.all(asked.map(question => place(question, 'both')))
    const within = (all: number[], most: number): number => percent(all.map(found => found <= most))
    rows.push([part, language, asked.length, within(places, 1), within(places, 3), within(places, 5), within(mixed, 3)])
    if (language !== 'all') continue
    gate(within(places, 3) >= 90, `hit@3 of the ${part} part is at least 90%`)
    if (showMisses) console.log(asked.flatMap(({ query }, index) => (places[index] > 3 ? `${places[index]}\t${query}` : [])).join('\n'))
  }
}
const { sources, indexedBytes } = await store.stats({ workspace: 'both' })
printTable(
  `Recall over ${sources} READMEs (${(indexedBytes / 1e6).toFixed(1)} MB), excerpts of 900 characters`,
  ['part', 'language', 'questions', 'hit@1', 'hit@3', 'hit@5', 'hit@3, both languages filed'],
  rows,
)
await store.close()

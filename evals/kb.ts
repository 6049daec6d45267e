// Recall of the knowledge base. A hit is an excerpt that holds the labelled answer. `--misses` lists the tuning part's misses.
import { languages, percent, questions, readmes, type Language, type Question } from '../fixtures/kb/load.ts'
import { scratchDirectory } from '../harness/scratch.ts'
import { Store } from '../src/toolkit/store/index.ts'
import { gate, printTable } from './lib/report.ts'

const TARGET = 90
/** The target is not met. These guard what is reached against regressions. */
const FLOORS = { tuning: 82, blind: 75 }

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

/** The places, from 1, of the first excerpt that holds the answer and of the first from the right README. */
async function places(question: Question, workspace: string): Promise<{ answer: number; readme: number }> {
  const [{ hits }] = await store.search({ workspace, queries: [question.query], limit: 5, snippetChars: 900 })
  return {
    answer: hits.findIndex(hit => hit.excerpt.includes(question.answer)) + 1 || Infinity,
    readme: hits.findIndex(hit => hit.source.startsWith(`${question.package}/`)) + 1 || Infinity,
  }
}

const rows = []
const verdicts = []
for (const part of showMisses ? ['tuning'] as const : ['tuning', 'blind'] as const) {
  for (const language of [...names, 'all']) {
    const asked = questions(part).filter(question => language === 'all' || question.language === language)
    const found = await Promise.all(asked.map(question => places(question, question.language)))
    const mixed = await Promise.all(asked.map(question => places(question, 'both')))
    const [first, third, fifth] = [1, 3, 5].map(most => percent(found.map(({ answer }) => answer <= most)))
    const readme = percent(found.map(place => place.readme <= 3))
    rows.push([part, language, asked.length, first, third, fifth, readme, percent(mixed.map(({ answer }) => answer <= 3))])
    if (language !== 'all') continue
    verdicts.push(`The ${part} part ${third >= TARGET ? 'meets' : 'misses'} the target of ${TARGET}% for hit@3, with ${third}%.`)
    gate(third >= FLOORS[part], `hit@3 of the ${part} part stays at ${FLOORS[part]}% or more`)
    if (showMisses) console.log(asked.filter((_, index) => found[index].answer > 3).map(({ query }) => query).join('\n'))
  }
}
const { sources, indexedBytes } = await store.stats({ workspace: 'both' })
printTable(
  `Recall over ${sources} READMEs (${(indexedBytes / 1e6).toFixed(1)} MB), excerpts of 900 characters`,
  ['part', 'language', 'questions', 'hit@1', 'hit@3', 'hit@5', 'right README@3', 'hit@3, both languages filed'],
  rows,
)
console.log(`\n${verdicts.join('\n')}`)
await store.close()

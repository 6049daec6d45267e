// Indexing, search and recall beside context-mode, which is installed into the cache and run with no network. Linux only.
import { createReadStream, existsSync } from 'node:fs'
import { join } from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { percent, questions, readmes, type Language } from '../../fixtures/kb/load.ts'
import { measure } from '../../fixtures/kb/measure.ts'
import { isolatedEnvironment } from '../../harness/home.ts'
import { scratchDirectory } from '../../harness/scratch.ts'
import { cache } from '../../scripts/cache.mjs'
import { installNpmPackage } from '../../scripts/setup.mjs'
import { Store } from '../../src/toolkit/store/index.ts'
import { gate, printTable } from '../lib/report.ts'

const PEER = 'context-mode@1.0.169'
const peerDirectory = join(cache, PEER)
const server = join(peerDirectory, 'node_modules/context-mode/server.bundle.mjs')
if (!existsSync(server)) installNpmPackage(peerDirectory, PEER)

/** Both read the file themselves. A search gives the text of at most two excerpts of 1,500 characters, context-mode's own most. */
interface Engine {
  index(path: string, source: string): Promise<unknown>
  search(query: string): Promise<string>
  close(): Promise<void>
}

async function ours(): Promise<Engine> {
  const store = new Store({ directory: scratchDirectory(), maxBytes: 2 ** 31 })
  const workspace = 'bench'
  return {
    index: async (path, source) => store.index({ workspace, source, text: await readText(createReadStream(path)) }),
    async search(query) {
      const [{ hits }] = await store.search({ workspace, queries: [query], limit: 2, snippetChars: 1500 })
      return hits.map(({ source, heading, excerpt }) => `${source}\n${heading}\n${excerpt}`).join('\n')
    },
    close: () => store.close(),
  }
}

async function peer(project: string): Promise<Engine> {
  const client = new Client({ name: 'bench', version: '0' })
  await client.connect(new StdioClientTransport({
    command: 'bwrap',
    args: ['--unshare-net', '--die-with-parent', '--dev-bind', '/', '/', process.execPath, server],
    cwd: project,
    stderr: 'ignore',
    env: {
      ...isolatedEnvironment(scratchDirectory()),
      TMPDIR: scratchDirectory(),
      CONTEXT_MODE_PROJECT_DIR: project,
      // Its throttle would give one result from the fourth search, and none from the ninth.
      CONTEXT_MODE_SEARCH_MAX_RESULTS_AFTER: '100000',
      CONTEXT_MODE_SEARCH_BLOCK_AFTER: '100000',
    },
  }))
  const call = async (name: string, args: Record<string, unknown>): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: args }, undefined, { timeout: 600_000 })
    if (isError) throw new Error(content[0].text)
    return content[0].text
  }
  return {
    index: (path, source) => call('ctx_index', { path, source }),
    search: query => call('ctx_search', { queries: [query] }),
    close: () => client.close(),
  }
}

const engines = { 'dsh-frugal': ours, [PEER]: peer }
const blind = questions('blind')

/** The READMEs in both languages, repeated to the size. Each round marks its lines, so that no two chunks are alike. */
function corpus(bytes: number): string {
  const chinese = readmes('zh')
  const all = readmes('en').flatMap((document, index) => [document.text, chinese[index].text])
  const parts = []
  for (let size = 0; size < bytes; size += Buffer.byteLength(parts.at(-1))) {
    parts.push(all[parts.length % all.length].replaceAll(/[.。]$/gm, `$& v${Math.floor(parts.length / all.length)}`))
  }
  return parts.join('\n')
}

/** Each round starts both engines afresh. The figures are the medians of the rounds, and the longest block and gap of any. */
async function speed(megabytes: number, rounds: number): Promise<(string | number)[]> {
  const project = scratchDirectory({ 'big.md': corpus(megabytes * 1e6), 'warm.md': '# Warm\nup 热身' })
  const [we, they] = Object.values(engines).map(start => ({ start, index: [], search: [], block: 0, gap: 0 }))
  for (let round = 0; round < rounds; round++) {
    for (const side of [we, they]) {
      const engine = await side.start(project)
      await engine.index(join(project, 'warm.md'), 'warm.md')
      await engine.search('warm 热身')
      const indexing = await measure(1, () => engine.index(join(project, 'big.md'), 'big.md'))
      const searching = await measure(blind.length, run => engine.search(blind[run].query))
      await engine.close()
      side.index.push(indexing.median)
      side.search.push(searching.median)
      for (const name of ['block', 'gap']) side[name] = Math.max(side[name], indexing[name], searching[name])
    }
  }
  gate(we.block <= 50, `no block over 50 ms at ${megabytes} MB`)
  const cells = (['index', 'search'] as const).flatMap(step => {
    const [ourTime, theirTime] = [we, they].map(side => side[step].toSorted((a, b) => a - b)[rounds >> 1])
    gate(ourTime <= theirTime, `${step} at ${megabytes} MB is no slower than context-mode's`)
    return [ourTime.toFixed(1), theirTime.toFixed(1), `${(theirTime / ourTime).toFixed(1)}x`]
  })
  return [`${megabytes} MB`, ...cells, we.block.toFixed(0), we.gap.toFixed(0)]
}

async function recall(language: Language): Promise<(string | number)[][]> {
  const documents = readmes(language)
  const project = scratchDirectory(Object.fromEntries(documents.map(({ source, text }) => [source, text])))
  const asked = blind.filter(question => question.language === language)
  const rows = []
  for (const [name, start] of Object.entries(engines)) {
    const engine = await start(project)
    for (const { source } of documents) await engine.index(join(project, source), source)
    const answers = []
    for (const { query } of asked) answers.push(await engine.search(query))
    await engine.close()
    const found = percent(asked.map(({ answer }, index) => answers[index].includes(answer)))
    rows.push([language, name, asked.length, found, Math.round(answers.join('').length / asked.length)])
  }
  gate(rows[0][3] >= rows[1][3], `recall in ${language} is at least context-mode's`)
  return rows
}

printTable('Recall on the blind questions', ['language', 'engine', 'questions', 'hit@2', 'characters returned'],
  [...await recall('en'), ...await recall('zh')])
printTable('Speed in ms; the aim is 2x', ['size', 'index', 'theirs', 'ratio', 'search', 'theirs', 'ratio', 'longest block', 'longest gap'],
  [await speed(1, 5), await speed(50, 1)])

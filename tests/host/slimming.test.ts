import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, it } from 'vitest'
import { call, hosts, mcpTool, prefixBreaks } from '../../harness/index.ts'
import { bridged, filler, ownHost, run, sharedHost } from './support.ts'

const log = (lines, errorAt) => Array.from({ length: lines }, (_, n) =>
  (n + 1 === errorAt ? 'ERROR: disk quota exceeded on /data\n' : `2027-01-02T10:00:00.000Z INFO fetched item ${n + 1} from the mirror\n`)).join('')
const tap = failing => `TAP version 13\n${Array.from({ length: 300 }, (_, n) => (failing.includes(n + 1)
  ? `not ok ${n + 1} parses case ${n + 1}\n  ---\n    expected: ${n}\n    actual: null\n  ...\n`
  : `ok ${n + 1} parses case ${n + 1}\n`)).join('')}# tests 300\n# fail ${failing.length}\n`
const page = last => `- Page Snapshot:\n${Array.from({ length: 200 }, (_, n) => `- link "Chapter ${n * 7919}" [ref=e${n}]`).join('\n')}\n- button "${last}" [ref=e900]\n`

const files = {
  'build.log': log(1400, 3),
  'small.log': log(400, 212),
  'other.log': log(401, 100),
  'third.log': log(402, 50),
  'run.tap': tap([40]),
  'emoji.txt': `a${'🧪'.repeat(30_000)}`,
  'emit.js': "process.stdout.write(require('fs').readFileSync(process.argv[2])); process.exitCode = Number(process.argv[3] ?? 0)",
}
const emit = (file, code = 0) => run(`node emit.js ${file} ${code}`)
const idOf = text => text.match(/\[ctk_retrieve id=(\w+)\]/)[1]
const web = () => ({
  server: 'web',
  tools: [mcpTool('snapshot', 'Shows the page.', { last: 'string' }), mcpTool('logs', 'Shows logs.')],
  replies: { snapshot: ({ last }) => page(last), logs: files['small.log'] },
})

describe.each(hosts)('slimming on %s', name => {
  const shared = sharedHost({ host: name, files, mcp: [web()] })
  const play = async steps => (await shared.host.session()).turn('go', steps)

  it('shows an early error that stock dsh drops, and keeps the exit marker last', async () => {
    const [, { resultText }] = await play([emit('build.log', 3)])
    expect(files['build.log'].length).toBeGreaterThan(80_000)
    expect(resultText).toContain('ERROR: disk quota exceeded on /data')
    expect(resultText).toMatch(/\[lines \d+-\d+ omitted/)
    expect(resultText).toMatch(/\n\[exit code: 3\]$/)
    expect(resultText.length).toBeLessThan(3000)
  })

  it.each([['directly', call], ['through the bridge', bridged]])('returns pages %s that join to the original', async (_, send) => {
    const pages = []
    let id
    const session = await shared.host.session()
    await session.turn('go', ({ results, resultText }) => {
      if (results.length === 0) return emit('build.log')
      if (!id) return send('ctk_retrieve', { id: (id = idOf(resultText)), offset: 1, limit: 1400 })
      const [, text, next] = resultText.match(/^([^]*)\n(\[[^\n]*\])$/)
      pages.push(text)
      const offset = next?.match(/offset: (\d+)/)?.[1]
      return offset ? send('ctk_retrieve', { id, offset: Number(offset), limit: 1400 }) : 'done'
    })
    expect(pages.length).toBeGreaterThan(1)
    expect(pages.join('')).toBe(files['build.log'])
  })

  it('leaves a long output that it does not slim as the host cuts it', async () => {
    const [, { resultText }] = await play([run(`node -e "for (let n = 0; n < 4000; n++) console.log('export const value' + n + ' = compute(' + n + ');')"`)])
    expect(resultText).toContain('[output truncated; full output:')
    expect(resultText).not.toContain('value0 ')
  })

  it('slims a server result the same way directly and through the bridge', async () => {
    const [[, direct], [, nested]] = [await play([call('mcp__web__logs')]), await play([bridged('mcp__web__logs')])]
    expect(direct.resultText).toContain('[ctk_retrieve id=')
    expect(nested.resultText).toBe(direct.resultText)
  })

  it('leaves file reads and piped values as they are', async () => {
    const [, read, cat, piped] = await play([call('read', { file_path: 'small.log' }), run('cat small.log'), run('seq 1 9000 | grep -c 7')])
    expect(read.resultText.match(/fetched item/g)).toHaveLength(399)
    expect(cat.resultText).toBe(files['small.log'])
    expect(piped.resultText.trim()).toBe('3168')
  })

  it('folds a repeated snapshot only while the first is still visible', async () => {
    const session = await shared.host.session()
    const [, , second] = await session.turn(filler, [bridged('mcp__web__snapshot', { last: 'Save' }), bridged('mcp__web__snapshot', { last: 'Saved' })])
    expect(second.resultText).toContain('"Saved" [ref=e900]')
    expect(second.resultText).not.toContain('[ref=e100]')
    await session.compact()
    const [, third] = await session.turn('again', [bridged('mcp__web__snapshot', { last: 'Done' })])
    expect(third.resultText).toContain('[ref=e100]')
  })

  it('backs off from a source whose results are fetched back', async () => {
    const fetchBack = ({ resultText }) => call('ctk_retrieve', { id: idOf(resultText), offset: 20, limit: 5 })
    const requests = await play([emit('small.log'), fetchBack, emit('other.log'), fetchBack, emit('third.log'), bridged('mcp__web__logs')])
    expect(requests[5].resultText).toBe(files['third.log'])
    expect(requests[6].resultText).toContain('[ctk_retrieve id=')
  })

  it('sends only well-formed text for a flood of emoji', async () => {
    const requests = await play([emit('emoji.txt'), ({ resultText }) => call('ctk_retrieve', { id: resultText.match(/id=(\w+)/)?.[1] ?? 'r0' })])
    expect(requests).toHaveLength(3)
    expect(requests[2].text.isWellFormed()).toBe(true)
  })

  it('lets the host save a search that is over its cap', async () => {
    const [, { resultText }] = await play([call('grep', { pattern: 'fetched item' })])
    expect(resultText).not.toContain('could not be saved')
  })

  it('retrieves after a fork, a compaction and a crash, and only in its own workspace', async () => {
    const { host } = shared
    const session = await host.session()
    const id = idOf((await session.turn(filler, [emit('run.tap', 1)]))[1].resultText)
    const fork = await session.fork()
    await fork.turn('The host saves a fork with its first request.')
    await session.compact()
    await host.kill()
    await host.start()
    const retrieve = [call('ctk_retrieve', { id, query: 'parses case 177' })]
    for (const branch of [session, fork]) expect((await branch.turn('more', retrieve))[1].resultText).toContain('ok 177 parses case 177')
    const [, elsewhere] = await (await host.session({ cwd: host.home })).turn('more', retrieve)
    expect(elsewhere.results[0].isError).toBe(true)
    expect(prefixBreaks(fork.requests)).toEqual([])
  })

  it('lets raw output through while another process holds the store', async () => {
    await play([emit('small.log')])
    const database = new DatabaseSync(join(shared.host.home, 'dsh-frugal/originals.db'))
    database.exec('BEGIN IMMEDIATE')
    try {
      expect((await play([run('node emit.js small.log; echo new')]))[1].resultText).toBe(`${files['small.log']}new\n`)
    } finally {
      database.close()
    }
  })
})

describe.each(hosts)('slimming beside other plugins on %s', name => {
  it("gives a Code Mode program a tool's whole value", async () => {
    const host = await ownHost({ host: name, install: 'bundle', mcp: [web()] })
    const code = "return (await tools.mcp__web__logs({})).content[0].text.split('\\n').length"
    const session = await host.session({ preset: name === 'rc8' ? 'code' : 'ptc' })
    expect((await session.turn('go', [call('run_code', { code, description: 'Count' })]))[1].resultText).toContain('401')
  })

  it('shows a redacting plugin the part of an output that the shell cut off', async () => {
    const source = `export function apply(ctx) {
      ctx.on('tools/post-execute', async (exec, { content: [{ text }] }, next) => {
        const decision = await next()
        return exec.name === 'bash' && text.includes('quota') ? { kind: 'accept', content: [{ type: 'text', text: text.replaceAll('quota', '***') }] } : decision
      })
    }`
    const host = await ownHost({ host: name, files, plugins: [{ source }] })
    const viaToolkit = bridged('ctk_execute', { language: 'shell', code: 'node emit.js build.log 1' })
    const [, direct, nested] = await (await host.session()).turn('go', [emit('build.log'), viaToolkit])
    for (const { resultText } of [direct, nested]) expect(resultText).toContain('ERROR: disk *** exceeded')
  })

  it.each([false, true])('never brings back what a redacting plugin took out (prepended: %s)', async prepend => {
    const source = `export function apply(ctx) {
      ctx.on('tools/post-execute', async (exec, result, next) => {
        const decision = await next()
        const content = (decision.content ?? result.content).map(block => ({ ...block, text: block.text.replaceAll('quota', '***') }))
        return { ...decision, content }
      }, { prepend: ${prepend} })
    }`
    const host = await ownHost({ host: name, files, plugins: [{ source }] })
    const retrieve = ({ resultText }) => call('ctk_retrieve', { id: idOf(resultText), offset: 1, limit: 9 })
    const requests = await (await host.session()).turn('go', [emit('build.log'), retrieve])
    expect(requests[2].text).not.toContain('quota')
  })
})

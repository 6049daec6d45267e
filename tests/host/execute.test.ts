import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { call, hosts, prefixBreaks, scratchDirectory, syntheticCatalogs } from '../../harness/index.ts'
import { site } from '../fetch/site.ts'
import { noTelemetry, pwsh } from '../run/support.ts'
import { bridged, deliveries, ownHost, run, sharedHost, shell } from './support.ts'
import { inChild, markedId, played, policies, use } from './toolkit-support.ts'

const js = (code, more = {}) => ({ language: 'javascript', code, ...more })

// A child tells that it lives by holding a connection open, which shows through the sandbox's own process table too.
const living = new Set()
const served = site({ '/alive': response => (living.add(response), response.on('close', () => living.delete(response))) })
const hang = () => `node -e "require('http').get('${served.origin}/alive'); console.log('started')" & wait`

describe.skipIf(shell !== 'bash').each(hosts)('running code on %s', name => {
  const shared = sharedHost({ host: name, plugins: policies, files: { 'data/a b.csv': 'x\ny\nz\n' } })
  const once = async (tool, args, options?) => use(await shared.host.session(options), tool, args)

  it('runs each language, and keeps the prefix', async () => {
    const session = await shared.host.session()
    const programs = { javascript: 'console.log(6*7)', esm: 'import os from "os"; console.log(42)', ts: 'let a: number = 42; console.log(a)', bash: 'echo 42' }
    for (const [language, code] of Object.entries(programs)) expect(await use(session, 'ctk_execute', { language, code })).toBe('42\n')
    expect(session.requests[0].toolNames).not.toContain('ctk_execute')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('reports the error and ends with the exit code', async () => {
    expect(await once('ctk_execute', js('console.error("bad"); process.exit(3)'))).toBe('[stderr]\nbad\n[exit code: 3]')
  })

  it('runs code behind a main guard, and takes no output for a status', async () => {
    expect(await once('ctk_execute', js('if (require.main === module) console.log(42)'))).toBe('42\n')
    expect(await once('ctk_batch_execute', { commands: ['printf "x\\n[exit code: 1]"'] })).toMatch(/ \[exit code: 0\]\nx\n\[exit code: 1\]$/)
  })

  it('keeps all the output of a command that times out, or says that it may not have', async () => {
    const text = await once('ctk_execute', { language: 'shell', code: 'seq -f "row %g" 1 60000; sleep 60', timeoutMs: 3000 })
    expect(text).toMatch(name === 'next' ? /may have dropped parts/ : /\nrow 1\n[^]*\nrow 60000\n/)
  })

  it.each(['javascript', 'esm'])('keeps all that %s printed before it threw', async language => {
    const text = await once('ctk_execute', { language, code: 'for (let n = 1; n <= 50000; n++) console.log("row " + n); throw new Error("late")' })
    expect(text).toMatch(/\nrow 50000\n\[stderr\]\n[^]*Error: late/)
  })

  it('refuses a write in a read-only session as the shell does', async () => {
    const session = await shared.host.session({ permission: 'read-only', approve: true })
    const target = join(scratchDirectory(), 'out.txt')
    const denial = /\[sandbox: file access denied.*\]/.exec((await played(session, run(`echo x > ${target}`))).resultText)[0]
    for (const args of [js(`fs.writeFileSync('${target}', 'x')`), js("fs.writeFileSync('here.txt', 'x')"), { language: 'shell', code: `echo x > ${target}` }]) {
      const text = await use(session, 'ctk_execute', args)
      expect(text).toContain(denial)
      expect(text).not.toContain('sandbox_permissions')
    }
    expect([existsSync(target), existsSync(join(shared.host.workspace, 'here.txt')), session.approvals]).toEqual([false, false, []])
  })

  it('runs nothing for a child without the shell', async () => {
    const results = await inChild(shared.host, '[deny bash]', [
      bridged('ctk_execute', js("fs.writeFileSync('child.txt', '')")),
      bridged('ctk_execute_file', js('1', { path: 'data/a b.csv' })),
      bridged('ctk_batch_execute', { commands: ['touch child.txt'] }),
    ])
    expect(results).toEqual(Array(3).fill(expect.stringContaining('may not use the shell')))
    expect(existsSync(join(shared.host.workspace, 'child.txt'))).toBe(false)
  })

  it.each(['shell', 'javascript'])("shows %s code to the user's hooks", async language => {
    expect(await once('ctk_execute', { language, code: 'banned' })).toBe('Error: that command is banned')
  })

  it('leaves no process and no job after a timeout', async () => {
    const session = await shared.host.session()
    expect(await use(session, 'ctk_execute', { language: 'shell', code: hang(), timeoutMs: 4000 })).toMatch(/^started\n\[timed out after 4000ms\]/)
    await vi.waitFor(() => expect(living.size).toBe(0), 10_000)
    const list = await played(session, bridged('job_list'))
    expect(list.resultText).not.toContain('alive')
    expect(session.requests).toHaveLength(4)
  })

  it('leaves no process after a cancel, and starts no further command', async () => {
    const session = await shared.host.session()
    const turn = session.turn('hang', [bridged('ctk_batch_execute', { commands: [hang(), 'touch after.txt'] })])
    await vi.waitFor(() => expect(living.size).toBe(1), 30_000)
    await session.cancel()
    await turn
    await vi.waitFor(() => expect(living.size).toBe(0), 10_000)
    expect(existsSync(join(shared.host.workspace, 'after.txt'))).toBe(false)
  })

  it('survives half an emoji and a cap through emoji', async () => {
    const session = await shared.host.session()
    expect(await use(session, 'ctk_execute', js('console.log("a🧪".slice(0, 2)); process.stdout.write(Buffer.from("🧪").subarray(0, 2))'))).toMatch(/^a\ufffd\n/)
    const long = await use(session, 'ctk_execute', js('console.log("a" + "🧪".repeat(30000))'))
    expect([long.length <= 4000, long.includes('\ufffd')]).toEqual([true, false])
  })

  it.each(['read-only', 'workspace-write'])('stores megabytes past the cap and runs code over them, %s', async permission => {
    const session = await shared.host.session({ permission })
    const capped = await use(session, 'ctk_execute', js('for (let n = 1; n <= 400; n++) console.log(Array.from({length: 1000}, (_, i) => `row ${n} ${i} 退款`).join("\\n"))'))
    expect(capped.length).toBeLessThanOrEqual(4000)
    expect(capped).toMatch(/\nrow 1 0 退款\n[^]*\nrow 400 999 退款$/)
    const id = markedId(capped)
    expect((await played(session, call('ctk_retrieve', { id, offset: 1001, limit: 1 }))).resultText).toContain('row 2 0 退款')
    expect(await use(session, 'ctk_execute_file', js('console.log(FILE_CONTENT.split("退款").length - 1)', { id }))).toBe('400000\n')
    expect(readdirSync(join(shared.host.home, 'dsh-frugal')).filter(file => file.includes('input'))).toEqual([])
  })

  it('drops nothing for a child that cannot retrieve', async () => {
    const [text] = await inChild(shared.host, '[allow bash,ctk_execute]', [call('ctk_execute', js('console.log("x".repeat(9000))'))])
    expect(text).toBe(`${'x'.repeat(9000)}\n`)
  })

  it('runs code over a file, and names what is wrong with the input', async () => {
    const session = await shared.host.session()
    expect(await use(session, 'ctk_execute_file', { path: 'data/a b.csv', language: 'shell', code: 'wc -l < "$FILE_PATH"' })).toMatch(/^ *3\n$/)
    expect(await use(session, 'ctk_execute_file', js('1', { path: 'none.csv' }))).toContain('none.csv does not exist')
    expect(await use(session, 'ctk_execute_file', js('1'))).toContain('exactly one of: path, id')
    expect(deliveries(session.requests.at(-1), 'ctk_execute_file')).toBe(1)
    expect(await use(session, 'ctk_execute_file', js('1', { id: 'r0' }))).toMatch(/^Error: .*r0/)
  })

  it.runIf(name === 'next')('resolves a path from where the agent has moved', async () => {
    const session = await shared.host.session()
    await use(session, 'working_directory', { cd: 'data' })
    expect(await use(session, 'ctk_execute_file', js('console.log(FILE_CONTENT.length)', { path: 'a b.csv' }))).toBe('6\n')
  })

  it('gives the status of each command of a batch', async () => {
    const text = await once('ctk_batch_execute', { commands: ['echo one', 'exit 4', 'echo banned', { label: 'x', command: 'seq 1 9000' }] })
    expect(text.match(/^## .*/gm)).toEqual([
      '## 1. echo one [exit code: 0]', '## 2. exit 4 [exit code: 4]', '## 3. echo banned [not run]', '## 4. seq 1 9000 [exit code: 0]',
    ])
    expect(text).toMatch(/\[ctk_retrieve id=[^]*\n9000$/)
  })

  it('starts each interpreter in the self-check, which finds no fault', async () => {
    const rows = (await once('ctk_doctor', {})).split('\n').filter(row => !row.startsWith('python'))
    expect(rows.map(row => row.split('.')[0])).toEqual(['shell', 'javascript', 'esm', 'typescript', 'store'].map(check => `${check}: ok`))
  })
})

it.runIf(pwsh && process.platform === 'linux' && hosts.includes('rc8'))("runs code through the host's pwsh tool, with a store in the temp folder", async () => {
  const storageDir = mkdtempSync(join(tmpdir(), 'frugal-store-'))
  onTestFinished(() => rmSync(storageDir, { recursive: true }))
  const rows = ['pwsh', 'fs'].map(tool => ({ id: `tool-${tool}`, name: `@deepseek-ai/dsh-tool-${tool}` }))
  const host = await ownHost({
    host: 'rc8',
    mcp: syntheticCatalogs(40),
    presets: { windows: { 'preset.yml': 'name: Windows', 'agent.cordis.yml': JSON.stringify(rows) } },
    settings: { from: 'windows', toolkit: { storageDir } },
    patch: [{ id: 'bash-sandbox', disabled: true }, { id: 'pwsh-sandbox', disabled: false, config: { pwshPath: pwsh } }],
    // PowerShell makes these folders as it starts, and the sandbox lets it write only in its own /tmp.
    env: { ...noTelemetry, XDG_CACHE_HOME: '/tmp', XDG_CONFIG_HOME: '/tmp', XDG_DATA_HOME: '/tmp' },
  })
  const session = await host.session()
  const id = markedId(await use(session, 'ctk_execute', js('console.log("退款\\n".repeat(9000))')))
  expect(await use(session, 'ctk_execute_file', js('console.log(FILE_CONTENT.split("退款").length - 1)', { id }))).toBe('9000\n')
  expect(await use(session, 'ctk_batch_execute', { commands: ['Write-Output (6 * 7)', 'exit 3'] })).toMatch(/\[exit code: 0\]\n42\n.*\[exit code: 3\]/)
})

import { chmodSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks, scratchDirectory } from '../../harness/index.ts'
import { searchPath } from '../../scripts/cache.mjs'
import { bridged, deliveries, ownHost, run, sharedHost, shell } from './support.ts'
import { inChild, mockedWeb, played, use } from './toolkit-support.ts'

const URL = 'https://docs.example.test/guide'
const RAN = 'fake curl\n'
const LONG = `echo done # ${'x'.repeat(5000)}`
const big = 'A line of a large file, long enough to count.\n'.repeat(1300)
const ours = request => request.latest.filter(message => !request.results.includes(message)).map(message => message.text).join('\n')

function withFakeCurl(name) {
  const bin = scratchDirectory({ curl: '#!/bin/sh\necho fake curl\n' })
  chmodSync(join(bin, 'curl'), 0o755)
  const files = { 'big.txt': big, 'sub/readme.MD': big, 'sub/get.sh': `\ufeffcurl ${URL}\r\n` }
  return { ...mockedWeb(name), files, env: { PATH: bin + delimiter + searchPath() } }
}

/** No test may name a remote URL before this has passed. */
async function confirmFake(host) {
  expect((await played(await host.session(), run('curl --version'))).resultText).toBe(RAN)
}

describe.skipIf(shell !== 'bash').each(hosts)('the gate on %s', name => {
  const shared = sharedHost(withFakeCurl(name))
  beforeAll(() => confirmFake(shared.host))
  const result = async (session, command) => (await played(session, run(command))).resultText

  it('refuses a plain curl, says that nothing ran, and spells a call that works', async () => {
    const session = await shared.host.session()
    const refused = await played(session, run(`touch before.txt; curl -s ${URL}`))
    expect(refused.resultText).toContain('Nothing ran')
    expect(existsSync(join(shared.host.workspace, 'before.txt'))).toBe(false)
    expect(deliveries(refused, 'ctk_fetch_and_index')).toBe(1)
    expect((await played(session, call('tool_call', /tool_call\((.*)\) returns/.exec(refused.resultText)[1]))).resultText).toMatch(/^Filed 1 page/)
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('lets bounded downloads and mere mentions run', async () => {
    const session = await shared.host.session()
    expect(await result(session, 'mkdir out; curl -s http://127.0.0.1:$PORT/big | wc -c')).toMatch(/^ *10\n$/)
    expect(await result(session, `command -v wget >/dev/null; echo "drop curl"; curl -d a=1 ${URL}`)).toBe(`drop curl\n${RAN}`)
    expect(await use(session, 'ctk_execute', { language: 'shell', code: `curl ${URL}` })).toBe(RAN)
  })

  it('reads script_path from the directory of the session', async () => {
    const step = call('bash', { command: 'true', description: 'Run a script', script_path: 'sub/get.sh' })
    expect((await played(await shared.host.session(), step)).resultText).toContain('Nothing ran')
  })

  it('does not refuse a child that has no better call', async () => {
    expect(await inChild(shared.host, '[deny ctk_fetch_and_index]', [run(`curl ${URL}`)])).toEqual([RAN])
  })

  it('stops refusing once the better call has failed', async () => {
    const session = await shared.host.session()
    await use(session, 'ctk_fetch_and_index', { urls: [`${URL}/missing`] })
    expect(await result(session, `curl ${URL}`)).toBe(RAN)
  })

  it('nudges after a long command, before the exit marker', async () => {
    const request = await played(await shared.host.session(), run(`${LONG}\nexit 2`))
    expect(request.resultText).toMatch(/^done\n\[Frugal: .*ctk_execute.*\]\n\[exit code: 2\]$/)
    expect(deliveries(request, 'ctk_execute')).toBe(1)
  })

  it('offers code over the original after a sample of records', async () => {
    const print = `node -e "console.log(JSON.stringify(Array.from({ length: 3000 }, (_, id) => ({ id, name: 'order ' + id, state: id === 2500 ? 'held' : 'sent' }))))"`
    const request = await played(await shared.host.session(), run(print))
    expect(request.resultText).toMatch(/Slimmed JSON sample[^]*"order 2500","held"[^]*\[Frugal: .*ctk_execute_file.*\]/)
    expect(deliveries(request, 'ctk_execute_file')).toBe(1)
  })

  it('nudges once after a large whole read, whose bytes stay', async () => {
    const session = await shared.host.session()
    const read = args => played(session, call('read', args))
    expect(ours(await read({ file_path: 'sub/readme.MD' })) + ours(await read({ file_path: 'big.txt', limit: 5 }))).toBe('')
    const [first, second] = [await read({ file_path: 'big.txt' }), await read({ file_path: 'big.txt' })]
    expect(ours(first)).toMatch(/58 KB.*ctk_execute_file.*ctk_index/)
    expect([ours(second), first.resultText]).toEqual(['', second.resultText])
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it.runIf(name === 'next')('nudges once after a long page from web_fetch', async () => {
    const session = await shared.host.session()
    expect(await use(session, 'web_fetch', { url: URL })).toMatch(/\[Frugal: .*ctk_fetch_and_index.*\]$/)
    expect(await use(session, 'web_fetch', { url: URL })).not.toContain('Frugal')
  })

  it('lets a repeat run and then stands down, and repeats no nudge, also after a restart', async () => {
    const session = await shared.host.session()
    expect(await result(session, `curl ${URL}`)).toContain('Nothing ran')
    expect(await result(session, LONG)).toContain('Frugal')
    await shared.host.restart()
    expect(await result(session, `curl ${URL}`)).toBe(RAN)
    expect(await result(session, `curl ${URL}/other`)).toBe(RAN)
    expect(await result(session, LONG)).toBe('done\n')
  })

  it('warns once of a full context, and names no tool that is switched off', async () => {
    const tools = { execute: false, executeFile: false, fetchAndIndex: false }
    const host = await ownHost({ ...withFakeCurl(name), settings: { toolkit: { compressNudgeTokens: 15_000, tools } } })
    await confirmFake(host)
    const session = await host.session()
    const steps = [run(`curl ${URL}`), run(LONG), call('read', { file_path: 'big.txt' }), run('true'), run('true'), bridged('ctk_execute')]
    const requests = await session.turn('work', steps)
    expect(requests.slice(1, 3).map(request => request.resultText)).toEqual([RAN, 'done\n'])
    expect(requests.map(request => ours(request).includes('The context holds'))).toEqual([false, false, false, false, true, false, false])
    expect(requests[5].text).not.toMatch(/ctk_execute|ctk_fetch/)
    expect(requests[6].results[0].isError).toBe(true)
  })

  it('does nothing with routing off', async () => {
    const host = await ownHost({ ...withFakeCurl(name), settings: { toolkit: { routing: false } } })
    await confirmFake(host)
    expect(await result(await host.session(), `curl ${URL}; ${LONG}`)).toBe(`${RAN}done\n`)
  })
})

import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { call, hosts, mcpTool, prefixBreaks, startHost } from '../../harness/index.ts'
import { frugalCli, git, packageSources } from '../../harness/package.ts'
import { programs } from '../../scripts/cache.mjs'

const ORDER = 'mcp__shop__get_order'
const shop = { server: 'shop', tools: [mcpTool('get_order', 'Gets an order by its SKU.', { sku: 'string' })] }
const searchAndCall = sku => [call('tool_search', { query: 'get an order' }), call('tool_call', { name: ORDER, arguments: { sku } })]
const LONG = 400_000

let sources
beforeAll(async () => { sources = await packageSources() })

const prepare = host => startHost({ host, install: 'none', mcp: [shop], boot: false })
const cloneOf = host => join(host.home, '.agent-presets', 'dsh-frugal')
const bundleOf = (host, profile = 'web') => join(host.home, 'profiles', profile, 'node_modules', 'dsh-frugal')

function succeeded({ code, stdout, stderr }) {
  expect(code, stdout + stderr).toBe(0)
  return stdout + stderr
}

async function add(host, profile, source) {
  expect(succeeded(await host.cli(['plugin', '--profile', profile, 'add', source]))).not.toMatch(/build script|allowBuilds/i)
}

async function expectServed(host, session, sku) {
  const requests = await session.turn(`Where is order ${sku}?`, searchAndCall(sku))
  expect(requests[0].toolNames).toContain('tool_call')
  expect(requests[0].toolNames).not.toContain(ORDER)
  expect(requests[1].text).toContain('Gets an order by its SKU.')
  expect(host.mcp.shop.calls.at(-1)).toEqual({ name: 'get_order', arguments: { sku } })
}

async function expectStock(host, session, sku) {
  const [first] = await session.turn(`And order ${sku}?`, [call(ORDER, { sku })])
  const [stock] = await (await host.session({ preset: 'standard' })).turn('Hello')
  expect(first.toolNames.toSorted()).toEqual(stock.toolNames.toSorted())
  expect(first.toolNames).not.toContain('tool_call')
  expect(first.text).toContain('Where is order K-1?')
  expect(host.mcp.shop.calls.at(-1)).toEqual({ name: 'get_order', arguments: { sku } })
}

/** Search, call, restart and resume. */
async function useAcrossRestart(host, preset) {
  await host.start()
  const session = await host.session({ preset })
  await expectServed(host, session, 'K-1')
  await host.restart()
  await expectServed(host, session, 'K-2')
  expect(prefixBreaks(session.requests)).toEqual([])
  return session
}

describe.each(hosts)('the bundle on %s', name => {
  // Only a host that declares presets gets one from the bundle.
  const preset = name === 'next' ? 'dsh-frugal' : undefined

  it.each(['tarball', 'git URL', 'folder'])('installs from a %s, uninstalls and installs again, and sessions go on throughout', async kind => {
    await using host = await prepare(name)
    await add(host, 'web', sources[kind])
    await add(host, 'headless', sources[kind])
    const job = await host.headless('Find order H-1', [...searchAndCall('H-1'), 'It has shipped.'])
    expect(job).toMatchObject({ code: 0, stdout: 'It has shipped.\n' })
    expect(job.stderr).not.toMatch(/frugal/i)
    expect(job.requests[0].toolNames).not.toContain(ORDER)
    expect(host.mcp.shop.calls).toEqual([{ name: 'get_order', arguments: { sku: 'H-1' } }])
    const session = await useAcrossRestart(host, preset)

    await host.kill('SIGTERM')
    succeeded(await host.cli(['plugin', '--profile', 'web', 'exec', 'dsh-frugal', 'uninstall', '--dsh', programs[name]]))
    expect(existsSync(join(bundleOf(host), 'dist'))).toBe(false)
    expect(existsSync(bundleOf(host, 'headless'))).toBe(false)
    expect(git(sources.folder, 'status', '--porcelain')).toBe('')
    await host.start()
    await expectStock(host, session, 'K-3')
    expect((await host.headless('Say hello')).requests[0].toolNames).toContain(ORDER)

    await add(host, 'web', sources[kind])
    await host.restart()
    await expectServed(host, await host.session({ preset }), 'K-4')
    expect(await session.turn('Still there?')).toHaveLength(1)
    expect(host.stderr).not.toMatch(/frugal/i)
  }, LONG)

  it("resumes a session of the host's own preset after a plain `dsh plugin remove`", async () => {
    await using host = await prepare(name)
    await add(host, 'web', sources.tarball)
    await host.start()
    const session = await host.session()
    await expectServed(host, session, 'K-1')
    succeeded(await host.cli(['plugin', '--profile', 'web', 'remove', 'dsh-frugal']))
    await host.restart()
    await expectStock(host, session, 'K-2')
  }, LONG)
})

describe.runIf(hosts.includes('rc8'))('the clone on rc8', () => {
  it('clones, uninstalls from inside itself and clones again, and sessions go on throughout', async () => {
    await using host = await prepare('rc8')
    git(host.home, 'clone', sources.folder, cloneOf(host))
    const session = await useAcrossRestart(host, 'dsh-frugal')
    expect(git(cloneOf(host), 'status', '--porcelain', '--ignored')).toBe('')

    succeeded(await frugalCli(host, cloneOf(host), ['uninstall']))
    expect(readdirSync(cloneOf(host)).toSorted()).toEqual(['agent.cordis.yml', 'cordis.patch.yml', 'package.json', 'preset.yml', 'stub.mjs'])
    await host.restart()
    await expectStock(host, session, 'K-3')

    await add(host, 'web', sources.tarball)
    await host.restart()
    await expectServed(host, await host.session({ preset: 'dsh-frugal' }), 'K-4')
    succeeded(await host.cli(['plugin', '--profile', 'web', 'remove', 'dsh-frugal']))

    rmSync(cloneOf(host), { recursive: true })
    git(host.home, 'clone', sources.folder, cloneOf(host))
    await host.restart()
    await expectServed(host, await host.session({ preset: 'dsh-frugal' }), 'K-5')
    expect(await session.turn('Still there?')).toHaveLength(1)
  }, LONG)
})

describe.runIf(hosts.includes('next'))('a clone under a host that ignores it', () => {
  it('works as a bundle, and leaves a stub that the host reads', async () => {
    await using host = await prepare('next')
    git(host.home, 'clone', sources.folder, cloneOf(host))
    await add(host, 'web', cloneOf(host))
    const session = await useAcrossRestart(host, 'dsh-frugal')
    succeeded(await frugalCli(host, cloneOf(host), ['uninstall']))
    await host.restart()
    await expectStock(host, session, 'K-3')

    // The way back for someone who uninstalled first and upgraded dsh afterwards.
    succeeded(await host.cli(['plugin', '--profile', 'web', 'remove', 'dsh-frugal']))
    await host.restart()
    await expect(session.turn('Hello?')).rejects.toThrow(/preset/i)
    await add(host, 'web', cloneOf(host))
    await host.restart()
    await expectStock(host, session, 'K-4')
  }, LONG)

  it('shows its title, description and icon in the plugin list', async () => {
    await using host = await startHost({ host: 'next' })
    const list = JSON.stringify(await host.rpc('pluginManager/listBundles', { args: {} }))
    expect(list).toContain('Frugal 省钱模式')
    expect(list).toContain(readFileSync(join(sources.folder, 'icon.svg')).toString('base64'))
  })
})

it('ships every file that the manifest names, with no install script, dependency or eval data', () => {
  const manifest = JSON.parse(readFileSync(join(sources.folder, 'package.json'), 'utf8'))
  const named = [...Object.values(manifest.exports), manifest.icon, manifest.dsh.bundle.patch, manifest.bin['dsh-frugal']]
  expect(named.filter(path => !existsSync(join(sources.folder, path.replace('*', 'zh'))))).toEqual([])
  expect(Object.keys(manifest.scripts).filter(name => /^(pre|post)?(install|prepare|pack|publish)$/.test(name))).toEqual([])
  expect(manifest.dependencies).toBeUndefined()
  expect(readdirSync(sources.folder).filter(name => /^(evals|fixtures|tests|harness|src)$/.test(name))).toEqual([])
})

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { hosts, stagedProject, startHost } from '../../harness/index.ts'
import { frugalCli } from '../../harness/package.ts'
import { diagnose } from '../../src/cli/diagnosis.ts'

const doctor = async (host, options?) => frugalCli(host, await stagedProject(), ['doctor'], options)
const problems = ({ stdout }) => stdout.split('\n').filter(line => line.startsWith('problem'))
const cloneOf = (host, name = 'dsh-frugal') => join(host.home, '.agent-presets', name)

describe.each(hosts)('doctor on %s', name => {
  it('finds that the usual install mounts, and starts nothing of the user', async () => {
    const witness = 'import { writeFileSync } from "node:fs"; export function apply() { writeFileSync(process.env.HOME + "/started", "") }'
    await using host = await startHost({ host: name, boot: false, plugins: [{ source: witness }] })
    const result = await doctor(host)
    expect(result, result.stdout).toMatchObject({ code: 0, stderr: '' })
    expect(result.stdout).toMatch(name === 'rc8' ? /dsh 0\.1\.0-rc\.8[^]*The clone .* mounts\./ : /dsh 0\.2\.1-rc\.2[^]*The bundle .* mounts\./)
    expect(result.stdout).toMatch(/ok +ctk_execute, javascript[^]*ok +The store/)
    expect(existsSync(join(host.userHome, 'started'))).toBe(false)
    expect(existsSync(join(host.home, 'sessions'))).toBe(false)
  })

  it('names every wrong setting, and a bundle with a missing file', async () => {
    const settings = { deferred: { maxPerSerch: 3 }, toolkit: { slim: 'maybe' } }
    await using host = await startHost({ host: name, install: 'bundle', boot: false, settings })
    const wrong = await doctor(host)
    expect(wrong.code).toBe(1)
    expect(problems(wrong)).toEqual([expect.stringContaining('Did you mean "maxPerSearch"?'), expect.stringContaining('"toolkit.slim"')])

    host.writeSettings({})
    rmSync(join(host.home, 'profiles/web/node_modules/dsh-frugal/dist/deferred.js'))
    expect(problems(await doctor(host))).toEqual([expect.stringMatching(/does not mount: .*deferred/)])
  })
})

describe.runIf(hosts.includes('rc8'))('doctor with folder presets', () => {
  it('says why a clone does not mount, or is skipped for its name', async () => {
    await using host = await startHost({ host: 'rc8', boot: false, settings: { from: 'stanard' } })
    expect(problems(await doctor(host))).toEqual([expect.stringMatching(/does not mount: .*stanard/)])
    host.writeSettings({})
    renameSync(cloneOf(host), cloneOf(host, 'DSH_Frugal'))
    const skipped = await doctor(host)
    expect(problems(skipped)).toEqual([expect.stringContaining('dsh skips the clone')])
    expect(skipped.stdout).toContain(`Move it to ${cloneOf(host)}.`)
    mkdirSync(cloneOf(host))
    renameSync(cloneOf(host, 'DSH_Frugal'), cloneOf(host, 'dsh-frugal/dsh-frugal-main'))
    expect(problems(await doctor(host))).toEqual([expect.stringContaining('dsh skips the clone')])
    expect(readdirSync(cloneOf(host, 'dsh-frugal/dsh-frugal-main'))).toContain('dist')
  })

  it('says that applyTo leaves no preset to pick, and finds the dsh that last ran', async () => {
    await using host = await startHost({ host: 'rc8', install: 'bundle', settings: { applyTo: 'preset' } })
    const result = await doctor(host, { named: false })
    expect(result.stdout).toContain('dsh 0.1.0-rc.8')
    expect(problems(result)).toEqual([expect.stringContaining('no Frugal preset to pick')])
  })
})

it.runIf(hosts.includes('next'))('says that a newer dsh ignores the clone, and its advice works', async () => {
  await using host = await startHost({ host: 'next', install: 'clone', boot: false })
  const result = await doctor(host)
  expect(problems(result)).toEqual([expect.stringContaining('ignores the clone')])
  const [, profile, folder] = /run: dsh plugin --profile (\w+) add "(.*)"/.exec(result.stdout)
  await host.cli(['plugin', '--profile', profile, 'add', folder])
  expect(await doctor(host)).toMatchObject({ code: 0, stdout: expect.stringContaining('The bundle stands in for it.') })
})

it('says so when dsh or Frugal is missing, and creates no store', async () => {
  await using host = await startHost({ install: 'none', boot: false })
  writeFileSync(join(host.home, 'dsh-frugal.yml'), '\uFEFFapplyTo: all\r\n')
  host.env.PATH = host.workspace
  expect(problems(await doctor(host, { named: false }))).toEqual([expect.stringContaining('not on PATH'), expect.stringContaining('not installed')])
  expect(existsSync(join(host.home, 'dsh-frugal'))).toBe(false)
  const wrong = await frugalCli(host, await stagedProject(), ['doctor', '--dsh', 'no-such-dsh'], { named: false })
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining('did not print a dsh version') })
})

describe('the findings', () => {
  const copy = { directory: '/somewhere', version: '1.0.0', stub: false }
  const profile = (name, presets, rest = {}) => ({
    name, directory: name, added: true, enabled: true, copy, web: name === 'web',
    composition: { presets, declaredIds: presets === 'declared' ? ['standard'] : [], rows: [] }, ...rest,
  })
  const preset = { from: 'standard', applyTo: 'preset' }

  it.each([
    ['a clone under another valid name', { clones: [{ ...copy, id: 'dsh-frugal-main' }] }, 'makes the preset "dsh-frugal-main"'],
    ['applyTo with only a headless profile', { profiles: [profile('headless', 'none')], settings: preset }, 'has no presets'],
    ['a base that the host lacks', { profiles: [profile('web', 'declared')], settings: { ...preset, from: 'code' } }, '"from" is "code"'],
    ['a bundle that is turned off', { profiles: [profile('web', 'declared', { enabled: false })] }, 'turned off'],
    ['a bundle whose files are gone', { profiles: [profile('web', 'declared', { copy: undefined })] }, 'files are missing'],
  ])('has one problem, with advice, for %s', (_, facts, text) => {
    const usual = { presets: 'folders', clones: [], profiles: [], settings: { from: 'standard', applyTo: 'all' }, mount: () => [] }
    expect(diagnose({ ...usual, ...facts }).filter(finding => finding.level === 'problem'))
      .toEqual([{ level: 'problem', text: expect.stringContaining(text), advice: expect.any(String) }])
  })
})

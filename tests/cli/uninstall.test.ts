import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { stagedProject, startHost, writeFiles } from '../../harness/index.ts'
import { frugalCli, git, packageSources } from '../../harness/package.ts'

let source
beforeAll(async () => { source = (await packageSources()).folder })

async function cloned(options = {}) {
  const host = await startHost({ install: 'none', boot: false, ...options })
  const clone = join(host.home, '.agent-presets', 'dsh-frugal')
  git(host.home, 'clone', source, clone)
  const uninstall = async (...args) => frugalCli(host, await stagedProject(), ['uninstall', ...args], { named: false })
  const backups = () => readdirSync(host.home).filter(name => name.startsWith('dsh-frugal-backup-')).map(name => join(host.home, name))
  return Object.assign(host, { clone, uninstall, backups })
}

describe('uninstall', () => {
  it('keeps settings and stored originals unless asked, and can be run twice', async () => {
    await using host = await cloned({ settings: { from: 'minimal' }, homeFiles: { 'dsh-frugal/originals.db': 'data' } })
    const data = [join(host.home, 'dsh-frugal.yml'), join(host.home, 'dsh-frugal')]
    const first = await host.uninstall()
    expect(first.code).toBe(0)
    expect(first.stdout).toContain(data.join('\n  '))
    expect(data.every(path => existsSync(path))).toBe(true)
    expect(readFileSync(join(host.clone, 'agent.cordis.yml'), 'utf8')).toContain('from: minimal')
    expect((await host.uninstall()).stdout).toContain('not installed')

    await host.uninstall('--purge', '--no-stub')
    expect([...data, host.clone].filter(path => existsSync(path))).toEqual([])
    expect(host.backups()).toEqual([])
  })

  it('never purges a folder that the user chose for the store', async () => {
    await using host = await cloned({ settings: { toolkit: { storageDir: '~/ws' } }, files: { 'thesis.txt': 'mine' } })
    expect((await host.uninstall('--purge')).stdout).toContain(host.workspace)
    expect(readdirSync(host.workspace)).toEqual(['thesis.txt'])
  })

  const edit = clone => appendFileSync(join(clone, 'preset.yml'), '# mine\n')
  const read = name => backup => readFileSync(join(backup, name), 'utf8')
  it.each([
    ['an edit', edit, read('preset.yml')],
    ['an ignored file', clone => writeFiles(clone, { '.git/info/exclude': 'notes', notes: 'mine' }), read('notes')],
    ['an edit that git was told to overlook', clone => [git(clone, 'update-index', '--skip-worktree', 'preset.yml'), edit(clone)], read('preset.yml')],
    ['a commit', clone => [edit(clone), git(clone, 'commit', '-am', 'Edit')], read('preset.yml')],
    ['a stash', clone => [edit(clone), git(clone, 'stash')], backup => git(backup, 'stash', 'show', '-p')],
    ['a download without git', clone => [edit(clone), rmSync(join(clone, '.git'), { recursive: true })], read('preset.yml')],
  ])('backs up a clone with %s, and says where', async (_, change, recover) => {
    await using host = await cloned()
    change(host.clone)
    const { stdout } = await host.uninstall('--purge')
    const [backup] = host.backups()
    expect(stdout).toContain(backup)
    expect(recover(backup)).toContain('mine')
    expect(existsSync(join(host.clone, 'dist'))).toBe(false)
  })

  it('never guesses the base of the stub', async () => {
    await using host = await cloned({ settings: 'from: [' })
    expect(await host.uninstall()).toMatchObject({ code: 1, stderr: expect.stringContaining('Nothing was removed') })
    host.writeSettings({ from: 'minimal', applyto: 'all' })
    await host.uninstall()
    expect(readFileSync(join(host.clone, 'agent.cordis.yml'), 'utf8')).toContain('from: minimal')
  })

  it('changes nothing in a dry run, even with broken settings', async () => {
    await using host = await cloned({ settings: 'toolkit: 3' })
    const { code, stdout } = await host.uninstall('--dry-run', '--purge')
    expect(code).toBe(0)
    expect(stdout).toMatch(/Would do: Replace .* with the stub\.\nWould do: Delete .*dsh-frugal\.yml/)
    expect(git(host.clone, 'status', '--porcelain')).toBe('')
    expect(existsSync(join(host.home, 'dsh-frugal.yml'))).toBe(true)
  })

  it("leaves alone the target of a link, and other people's presets", async () => {
    await using host = await cloned({ presets: { other: { 'package.json': '{"name":"other"}' }, broken: { 'package.json': '{' } } })
    rmSync(host.clone, { recursive: true })
    symlinkSync(source, host.clone, 'junction')
    expect((await host.uninstall()).code).toBe(0)
    expect(readdirSync(join(host.home, '.agent-presets')).toSorted()).toEqual(['broken', 'other'])
    expect(git(source, 'status', '--porcelain')).toBe('')
  })

  it('stops with the cause, and leaves the profile as it was, when pnpm is missing', async () => {
    await using host = await startHost({ install: 'bundle', boot: false })
    const manifest = () => readFileSync(join(host.home, 'profiles/web/package.json'), 'utf8')
    const before = manifest()
    host.env.PATH = host.workspace
    const result = await frugalCli(host, await stagedProject(), ['uninstall'], { named: false })
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('pnpm must be on PATH') })
    expect(manifest()).toBe(before)
  })
})

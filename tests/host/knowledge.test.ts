import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks, scratchDirectory } from '../../harness/index.ts'
import { bridged, deliveries, sharedHost } from './support.ts'
import { inChild, markedId, played, policies, use } from './toolkit-support.ts'

const project = {
  '.gitignore': '*.log\r\n/docs/built/\r\n',
  'docs/api.md': '# API\n\nIntro.\n\n## Limits\n\nThe rate limit is 60 a minute.\n',
  'docs/[id].md': 'A walrus page.',
  'docs/deep/more.MD': 'A walrus too.',
  'docs/deep/.gitignore': '!kept.log',
  'docs/deep/kept.log': 'walrus',
  'docs/run.log': 'hunter',
  'docs/built/out.md': 'hunter',
  'docs/node_modules/a/readme.md': 'hunter',
  'docs/.ENV.local': 'PASS=hunter',
  'docs/deploy.txt': `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${'A'.repeat(64)}\nhunter`,
  'docs/private.md': 'hunter',
  'docs/logo.png': 'hunter\0',
  'guarded.md': 'A guarded note.',
}

describe.each(hosts)('the knowledge base on %s', name => {
  const shared = sharedHost({ host: name, plugins: policies, files: { 'note.md': 'The parent filed a narwhal.' } })
  async function inProject(options = {}) {
    const cwd = scratchDirectory(project)
    const session = await shared.host.session({ cwd, ...options })
    return { cwd, session, search: (...queries) => use(session, 'ctk_search', { queries }) }
  }

  it('finds Chinese words, and takes any query as text', async () => {
    const { session, search } = await inProject()
    expect(await search('退款')).toContain('Nothing is filed')
    const filed = await played(session, bridged('ctk_index', { text: '客户申请退款之后三天内处理', source: '政策' }))
    expect(deliveries(filed, 'ctk_search')).toBe(1)
    for (const query of ['退款', '怎么申请退款', '"退款" AND (a.b*']) expect(await search(query)).toContain('--- 政策:1\n客户申请退款之后三天内处理')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('names the cause for a file in another encoding, and files it once that is given', async () => {
    const { cwd, session, search } = await inProject()
    writeFileSync(join(cwd, 'docs/old.txt'), Buffer.from([0xcd, 0xcb, 0xbf, 0xee]))
    expect(await use(session, 'ctk_index', { path: 'docs' })).toMatch(/Skipped \(not valid UTF-8.*"gbk".*\): docs\/old.txt/)
    expect(await use(session, 'ctk_index', { path: 'docs/old.txt', encoding: 'ansi' })).toContain('Use a name such as')
    await use(session, 'ctk_index', { path: 'docs/old.txt', encoding: 'GBK' })
    expect(await search('退款')).toContain('--- docs/old.txt:1\n退款')
  })

  it("leaves out secrets and what git ignores, from a subfolder of the repository too", async () => {
    const hidden = ['secrets/db.yml', '.env-production', 'prod.env.bak', 'secrets.prod.yaml', 'client_secret_1.json', 'kubeconfig', 'local.json', 'mine.txt', 'out/local.json']
    const files = Object.fromEntries([...hidden.map(path => [`app/${path}`, 'hunter']), ...['secrets.md', 'out/a.md'].map(path => [`app/${path}`, 'walrus'])])
    const top = scratchDirectory({ ...files, '.git/info/exclude': 'mine.txt', '.gitignore': 'local.json\nout/' })
    const session = await shared.host.session({ cwd: join(top, 'app') })
    expect(await use(session, 'ctk_index', { path: '.' })).toMatch(/^Filed secrets.md:/)
    expect(await use(session, 'ctk_index', { path: 'out' })).toMatch(/^Filed out\/a.md:/)
  })

  it('follows a .gitignore that lists what to keep', async () => {
    const files = { '.gitignore': '*\n!*/\n!*.md\nnode_modules\ndist', 'docs/a.md': 'a', 'docs/dump.sql': 'b', 'node_modules/p/dist/a.d.ts': 'c' }
    const session = await shared.host.session({ cwd: scratchDirectory(files) })
    expect(await use(session, 'ctk_index', { path: 'docs/*.@(md|sql)' })).toMatch(/^Filed docs\/a.md:/)
    expect(await use(session, 'ctk_index', { path: 'node_modules/p' })).toMatch(/^Filed node_modules\/p\/dist\/a.d.ts:/)
  })

  it('takes parentheses in a glob as text, and searches and purges a folder by its name', async () => {
    const files = { 'docs (old)/a (1).md': 'walrus', 'docs (old)/b.md': 'walrus', 'docs.md': 'A walrus outside.', 'getting_started_with_the_sdk_v2_final.txt': 'x' }
    const session = await shared.host.session({ cwd: scratchDirectory(files) })
    await use(session, 'ctk_index', { path: 'docs.md' })
    expect(await use(session, 'ctk_index', { path: '+(*).md' })).toContain('matches no file')
    expect(await use(session, 'ctk_index', { path: '*/* (1).md' })).toMatch(/^Filed docs \(old\)\/a \(1\).md/)
    const filed = await use(session, 'ctk_index', { path: 'docs (old)/*.md', queries: 'walrus' })
    expect(filed).toMatch(/^Filed 2 files[^]*--- docs \(old\)/)
    expect(filed).not.toContain('outside')
    expect(await use(session, 'ctk_purge', { confirm: true, source: 'docs (old)/' })).toContain('Removed 2 sources')
  })

  it('gives source and lines, says when a file changed, and replaces it under any spelling', async () => {
    const { cwd, session, search } = await inProject()
    const file = join(cwd, 'docs/api.md')
    expect(await use(session, 'ctk_index', { path: 'docs/api.md', queries: 'rate limit' })).toMatch(/--- docs\/api\.md:\d-7 · API[^]*60 a minute/)
    writeFileSync(file, '\ufeffThe rate limit is 90.\r\n', 'utf16le')
    expect(await search('rate limit')).toContain('(changed since it was filed)')
    expect(await use(session, 'ctk_index', { path: file })).toContain('replacing an earlier copy')
    expect(await search('rate limit')).toMatch(/^## rate limit\n--- docs\/api.md:1\nThe rate limit is 90.\s*$/)
    rmSync(file)
    expect(await search('rate limit')).toContain('(deleted since it was filed)')
  })

  it('files a folder, and says what it skipped', async () => {
    const { cwd, session, search } = await inProject()
    symlinkSync(scratchDirectory({ 'far.md': 'hunter' }), join(cwd, 'docs/far'), 'junction')
    const lines = (await use(session, 'ctk_index', { path: 'docs' })).split('\n')
    expect(lines[0]).toMatch(/^Filed 5 files/)
    expect(lines.filter(line => line.startsWith('Skipped')).sort()).toEqual([
      'Skipped (binary): docs/logo.png.',
      'Skipped (ignored): docs/built/, docs/node_modules/, docs/run.log.',
      'Skipped (link): docs/far/.',
      'Skipped (may hold secrets): docs/.ENV.local, docs/deploy.txt.',
      'Skipped (read was refused: that path is private): docs/private.md.',
    ])
    expect(await search('hunter')).toContain('No match in 5 filed sources')
  })

  it('takes a glob, a name that looks like one, and an ignored folder that is asked for', async () => {
    const { session } = await inProject()
    const first = async path => (await use(session, 'ctk_index', { path })).split('\n')[0]
    expect(await first('docs/[id].md')).toMatch(/^Filed docs\/\[id\].md:/)
    expect(await first('docs/*.md')).toMatch(/^Filed 2 files/)
    expect(await first('./docs/**/*.md')).toMatch(/^Filed 3 files/)
    expect(await first('docs/built')).toMatch(/^Filed docs\/built\/out.md:/)
    expect(await first('*.rst')).toContain('matches no file')
    expect(await first('nothing.md')).toContain('does not exist')
  })

  it("obeys the user's hooks and approvals on read, and unlocks no overwrite", async () => {
    const { cwd, session } = await inProject()
    expect(await use(session, 'ctk_index', { path: 'docs/private.md' })).toContain('that path is private')
    expect(await use(session, 'ctk_index', { path: 'guarded.md' })).toContain('read was refused')
    session.options.approve = true
    expect(await use(session, 'ctk_index', { path: 'guarded.md' })).toMatch(/^Filed guarded.md/)
    expect(session.approvals).toHaveLength(2)
    expect((await played(session, call('write', { file_path: 'guarded.md', content: 'gone' }))).results[0].isError).toBe(true)
    expect(readFileSync(join(cwd, 'guarded.md'), 'utf8')).toBe('A guarded note.')
  })

  it('keeps files from a child that may not read, and from other workspaces', async () => {
    await use(await shared.host.session(), 'ctk_index', { path: 'note.md' })
    const [filed, found] = await inChild(shared.host, '[deny read]', [bridged('ctk_index', { path: 'note.md' }), bridged('ctk_search', { queries: ['narwhal'] })])
    expect(filed).toContain('may not use read')
    expect(found).toContain('No match')
    expect(await (await inProject()).search('narwhal')).toContain('Nothing is filed')
  })

  it('files a stored original, and keeps many answers under the cut of the host', async () => {
    const { session, search } = await inProject()
    const code = 'for (let n = 0; n < 3000; n++) console.log(`topic${n % 32} 客户申请退款之后三天内处理，第${n}号`)'
    const id = markedId(await use(session, 'ctk_execute', { language: 'javascript', code }))
    expect(await use(session, 'ctk_index', { id })).toContain(`Filed ${id}: 3000 lines`)
    const text = await search(...Array.from({ length: 32 }, (_, at) => `topic${at}`))
    expect(text.match(/^## topic/gm)).toHaveLength(32)
    expect(Buffer.byteLength(text)).toBeLessThan(40_000)
  })

  it('purges only when confirmed, and says what went', async () => {
    const { cwd, session, search } = await inProject()
    await use(session, 'ctk_index', { path: 'docs/*.md' })
    expect(await use(session, 'ctk_purge', { confirm: false })).toContain('Nothing was removed')
    expect(await use(session, 'ctk_purge', {})).toContain('did not run')
    expect(await use(session, 'ctk_purge', { confirm: true, source: join(cwd, 'docs/api.md') })).toMatch(/^Removed 1 source .*: docs\/api.md\.$/)
    expect(await use(session, 'ctk_purge', { confirm: true })).toMatch(/^Removed 1 source .*: docs\/\[id\].md\.$/)
    expect(await search('walrus')).toContain('Nothing is filed')
  })

  it('leaves a session that reopens after a restart', async () => {
    const { session, search } = await inProject({ approve: true })
    await use(session, 'ctk_index', { path: 'guarded.md' })
    await shared.host.restart()
    expect(await search('guarded')).toContain('--- guarded.md:1\nA guarded note.')
  })
})

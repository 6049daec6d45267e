import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/toolkit/store/index.ts'
import { diskBytes, noise, openStore, workspace } from '../store/support.ts'

const filler = Array.from({ length: 300 }, (_, index) => `line ${index + 1} of ordinary filler`)

function openKnowledge(options = {}) {
  const { store, directory } = openStore(options)
  const file = (source, text, more = {}) => store.index({ workspace, source, text, ...more })
  const search = (queries, more = {}) => store.search({ workspace, queries, limit: 5, snippetChars: 300, ...more })
  const hits = async (query, more = {}) => (await search([query], more))[0].hits
  const sources = async (query, more = {}) => (await hits(query, more)).map(hit => hit.source)
  return { store, directory, file, search, hits, sources }
}

describe('search', () => {
  it('gives the source, heading, version and lines', async () => {
    const { file, hits } = openKnowledge()
    await file('api.md', '# API\r\nIntro\r\n\r\n## Limits\r\nThe rate limit is 60 a minute.\r\n', { title: 'Shop', version: 'v1' })
    expect(await hits('rate limits')).toEqual([{
      source: 'api.md', title: 'Shop', version: 'v1', heading: 'API > Limits', startLine: 4, endLine: 5,
      excerpt: '## Limits\r\nThe rate limit is 60 a minute.',
    }])
  })

  it('centres the excerpt on the match wherever it is, and names its lines', async () => {
    const { file, hits } = openKnowledge()
    for (let at = 20; at < 90; at += 3) {
      const lines = filler.with(at, 'the quota was exceeded')
      await file('run.log', lines.join('\n'))
      const [{ excerpt, startLine, endLine }] = await hits('quota')
      expect(excerpt).toBe(lines.slice(startLine - 1, endLine).join('\n'))
      expect(Math.abs((startLine + endLine) / 2 - (at + 1))).toBeLessThanOrEqual(1.5)
    }
  })

  it('finds Chinese words and parts of identifiers', async () => {
    const { file, sources } = openKnowledge()
    await file('policy', '客户申请退款之后三天内处理')
    await file('code.ts', 'const maxRetryCount = read_timeout_ms')
    for (const query of ['退款', '怎么申请退款', '款']) expect(await sources(query)).toEqual(['policy'])
    for (const query of ['retry', 'timeout', 'maxRetryCount', 'MAX_RETRY_COUNT']) expect(await sources(query)).toEqual(['code.ts'])
  })

  it('finds other scripts', async () => {
    const { file, sources } = openKnowledge()
    const texts = { ru: 'ошибка соединения', ko: '연결 오류', fr: 'délai dépassé' }
    for (const [source, text] of Object.entries(texts)) await file(source, text)
    for (const [source, text] of Object.entries(texts)) expect(await sources(text)).toEqual([source])
  })

  it('puts an exact identifier before its scattered parts', async () => {
    const { file, sources } = openKnowledge()
    await file('parts', '# User id\nThe user has an id. Get the id, get the user.')
    await file('whole', `${filler.slice(0, 5).join('\n')}\ncall getUserId here`)
    expect((await sources('where is getUserId called'))[0]).toBe('whole')
  })

  it('puts a compound name or a quoted phrase before its words in another order', async () => {
    const { file, sources } = openKnowledge()
    await file('words', 'The limit of the pool: size, size.')
    await file('name', 'Then raise POOL_SIZE_LIMIT and wait for the second worker.')
    for (const query of ['default pool_size_limit', 'default "raise pool"']) expect((await sources(query))[0]).toBe('name')
  })

  it('takes any query as text', async () => {
    const { file, hits } = openKnowledge()
    await file('a', 'needle foo-bar a.b')
    const unit = fc.constantFrom('"', "'", '*', '(', ')', ':', '^', '-', '\0', '\ud800', ' AND ', ' NOT ', 'NEAR(', 'body:', '{', '%')
    await fc.assert(fc.asyncProperty(fc.array(unit), async units => {
      await hits(units.join(''))
      expect(await hits(`${units.join('')} needle`)).toHaveLength(1)
    }), { seed: 1, numRuns: 50 })
  })

  it('keeps excerpts well-formed and within their size', async () => {
    const { file, hits } = openKnowledge()
    await file('emoji', `a${'🧪'.repeat(30_000)} needle\0 ${'🧪'.repeat(3000)}\ud83e`)
    for (const snippetChars of [20, 21, 22, 899, 900, 5000]) {
      const [{ excerpt }] = await hits('needle', { snippetChars })
      expect([excerpt.isWellFormed(), excerpt.length <= snippetChars]).toEqual([true, true])
      expect(excerpt).toMatch(/^….*needle\0.*…$/)
    }
  })

  it('shows nothing twice across queries or copies', async () => {
    const { file, search } = openKnowledge()
    for (const source of ['one', 'copy']) await file(source, 'Tokens expire after an hour.')
    expect((await search(['tokens', 'expire'])).map(({ hits, repeats }) => [hits.length, repeats])).toEqual([[1, 0], [0, 1]])
  })

  it('shows no line twice when matches are neighbours', async () => {
    const { file, hits } = openKnowledge()
    await file('run.log', filler.join('\n'))
    const lines = (await hits('ordinary', { limit: 50, snippetChars: 2000 })).flatMap(hit => hit.excerpt.split('\n'))
    expect(lines.length).toBeGreaterThan(200)
    expect(new Set(lines).size).toBe(lines.length)
  })

  it('can be held to a source, by its name or a part of it', async () => {
    const { file, sources } = openKnowledge()
    for (const source of ['docs/a.md', 'docs/a.md.old', 'src/b.ts']) await file(source, `needle in ${source}`)
    expect(await sources('needle', { source: 'docs/a.md' })).toEqual(['docs/a.md'])
    expect((await sources('needle', { source: 'DOCS/' })).toSorted()).toEqual(['docs/a.md', 'docs/a.md.old'])
    expect(await sources('needle', { source: '%' })).toEqual([])
  })

  it('never reaches another workspace', async () => {
    const { store, file, sources } = openKnowledge()
    await file('notes', 'mine needle')
    expect(await sources('needle', { workspace: '/other' })).toEqual([])
    await store.index({ workspace: '/other', source: 'notes', text: 'theirs secret' })
    expect(await sources('secret')).toEqual([])
    expect(await store.purge({ workspace: '/other' })).toEqual({ sources: ['notes'], chunks: 1, originals: 0 })
    expect(await sources('needle')).toEqual(['notes'])
  })
})

describe('index', () => {
  it('replaces an earlier copy, and renews the version of an unchanged one', async () => {
    const { store, file, hits } = openKnowledge()
    await file('a', 'apples', { version: '1' })
    expect((await file('a', 'pears\n', { version: '2' })).documents).toEqual([{ source: 'a', chunks: 1, lines: 1, bytes: 6, replaced: true }])
    await file('a', 'pears\n', { version: '3' })
    expect([await hits('apples'), await hits('pears')]).toMatchObject([[], [{ version: '3' }]])
    expect(await store.stats({ workspace })).toMatchObject({ sources: 1, chunks: 1, indexedBytes: 6 })
  })

  it('takes several documents, empty ones too', async () => {
    const { store, sources } = openKnowledge()
    const documents = [{ source: 'a', text: 'alpha' }, { source: 'empty', text: '' }, { source: 'b', text: 'beta' }]
    expect((await store.index({ workspace, documents })).documents.map(({ chunks }) => chunks)).toEqual([1, 0, 1])
    await store.purge({ workspace, source: 'empty' })
    expect(await sources('beta')).toEqual(['b'])
  })

  it('refuses input past its limits', async () => {
    const { file, search } = openKnowledge()
    await expect(file('big', 'x'.repeat(LIMITS.textChars + 1))).rejects.toThrow('the limit is')
    await expect(search(['x'.repeat(LIMITS.queryChars + 1)])).rejects.toThrow('the limit is')
    await expect(search(['x'], { limit: 0 })).rejects.toThrow('limit must be')
  })

  it('evicts the oldest sources at the cap, says which, and bounds the files', async () => {
    const { store, directory, file, sources } = openKnowledge({ maxBytes: 2 << 20 })
    const evicted = []
    await expect(file('first', noise(0, 800_000))).rejects.toThrow('do not fit')
    for (let index = 0; index < 40; index++) {
      evicted.push(...(await file(`s${index}`, `needle ${noise(index, 20_000)}`)).evicted)
      expect(diskBytes(directory)).toBeLessThanOrEqual(1 << 20)
    }
    const { sources: kept } = await store.stats({ workspace })
    expect(kept).toBeGreaterThan(5)
    expect(evicted).toEqual(Array.from({ length: 40 - kept }, (_, index) => `s${index}`))
    await expect(file('huge', noise(0, 800_000))).rejects.toThrow('do not fit')
    expect(await sources('needle', { limit: 50 })).toHaveLength(kept)
  })
})

describe('purge', () => {
  it('removes one source, and leaves no trace of it in the files', async () => {
    const { store, directory, file, sources } = openKnowledge()
    await file('kept', 'ordinary')
    await file('secret', 'zzyzxqwv')
    expect(await store.purge({ workspace, source: 'sec' })).toEqual({ sources: [], chunks: 0, originals: 0 })
    expect(await store.purge({ workspace, source: 'secret' })).toEqual({ sources: ['secret'], chunks: 1, originals: 0 })
    expect(await sources('zzyzxqwv ordinary')).toEqual(['kept'])
    for (const name of readdirSync(directory)) expect(readFileSync(join(directory, name)).includes('yzxqwv')).toBe(false)
  })

  it('takes the pages below a URL only for a wildcard', async () => {
    const { store, file } = openKnowledge()
    for (const path of ['guide', 'guide/a']) await file(`https://x.test/${path}`, 'text')
    const purged = async path => (await store.purge({ workspace, source: `https://x.test/${path}` })).sources
    expect([await purged('guide/'), await purged('guide'), await purged('guide/*')]).toEqual([['https://x.test/guide'], [], ['https://x.test/guide/a']])
  })

  it('takes the originals only when asked, and leaves the workspace usable', async () => {
    const { store, file, sources } = openKnowledge()
    await store.put({ workspace, id: 'r1', text: 'original' })
    await file('a', 'alpha')
    expect(await store.purge({ workspace })).toEqual({ sources: ['a'], chunks: 1, originals: 0 })
    expect(await store.purge({ workspace, originals: true })).toEqual({ sources: [], chunks: 0, originals: 1 })
    await file('b', 'alpha')
    expect(await sources('alpha')).toEqual(['b'])
  })
})

import { describe, expect, it } from 'vitest'
import { call, hosts } from '../../harness/index.ts'
import { page, site } from '../fetch/site.ts'
import { bridged, ownHost, sharedHost, shell } from './support.ts'
import { inChild, markedId, mockedWeb, played, use } from './toolkit-support.ts'

const FETCH = 'ctk_fetch_and_index'
const PUBLIC = 'https://docs.example.test/guide'
const served = site({
  '/short': page(Buffer.concat([Buffer.from('<meta charset="gbk"><p>'), Buffer.from([0xcd, 0xcb, 0xbf, 0xee])])),
  '/long': page(`<h1>Manual</h1>${'<p>Words about nothing much.</p>'.repeat(500)}<h2>Retries</h2><p>Retry three times.</p>`),
  '/huge': page('word '.repeat(30_000), { 'content-type': 'text/plain' }),
  '/banned': page('no'),
})

describe.each(hosts)('fetching on %s', name => {
  const shared = sharedHost({ ...mockedWeb(name), settings: { toolkit: { fetchMaxBytes: 100_000 } } })
  const fetched = async args => use(await shared.host.session(), FETCH, args)

  it('files a local page, answers queries in the same call, and keeps the whole text', async () => {
    const session = await shared.host.session()
    const text = await use(session, FETCH, { urls: [`${served.origin}/long#top`], queries: ['how many retries'] })
    expect(text).toContain('Retry three times.')
    expect(text.length).toBeLessThan(1500)
    expect((await played(session, call('ctk_retrieve', { id: markedId(text), limit: 1 }))).resultText).toContain('# Manual')
    expect(await use(session, 'ctk_search', { queries: ['retry'] })).toContain(`--- ${served.origin}/long:`)
  })

  it('shows a short page whole, and reports each URL by itself', async () => {
    const text = await fetched({ urls: [`${served.origin}/short`, `${served.origin}/none`, `${served.origin}/huge`, 'file:///nothing', 'no url'] })
    expect(text).toMatch(/^Filed 2 pages/)
    for (const part of ['\n退款\n', '/none: HTTP 404', 'cut at the size limit', 'only http and https', 'not a URL']) expect(text).toContain(part)
  })

  it("uses the host's provider for a public page", async () => {
    expect(await fetched({ urls: PUBLIC, queries: ['quota'] })).toContain('The quota is 77 calls.')
    expect(await fetched({ urls: [`${PUBLIC}/missing`] })).toMatch(/^Error: Not fetched: .*HTTP 404$/)
  })

  it("obeys the user's hooks on the shell", async () => {
    expect(await fetched({ urls: [`${served.origin}/banned`] })).toContain('that command is banned')
    expect(served.hits).not.toContain('/banned')
  })

  it('gives a child without the shell no local page, and a public one only through web_fetch', async () => {
    const before = served.hits.length
    const [local, remote] = await inChild(shared.host, `[deny ${shell}]`, [bridged(FETCH, { urls: [`${served.origin}/short`] }), bridged(FETCH, { urls: [PUBLIC] })])
    expect(local).toContain('may not use the shell')
    expect(served.hits).toHaveLength(before)
    expect(remote).toContain(name === 'next' ? 'Filed 1 page' : 'may not use the shell')
  })

  it.runIf(name === 'next')('files a page as a hook on web_fetch has left it', async () => {
    const text = await fetched({ urls: [`${PUBLIC}/redacted`], queries: ['quota'] })
    expect(text).toContain('The quota is [hidden] calls.')
    expect(text).not.toContain('77 calls')
  })

  it('shows a page that it cannot file', async () => {
    const host = await ownHost({ host: name, homeFiles: { 'dsh-frugal': 'A file where the folder should be.' } })
    expect(await use(await host.session(), FETCH, { urls: [`${served.origin}/long`] })).toMatch(/^Fetched, but not filed[^]*Retry three times/)
  })

  it.runIf(name === 'next')('gives no public page to a child that is denied web_fetch', async () => {
    expect(await inChild(shared.host, '[deny web_fetch]', [bridged(FETCH, { urls: [PUBLIC] })])).toEqual([expect.stringContaining('may not use web_fetch')])
  })
})

import { brotliCompressSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { download } from '../../src/toolkit/fetch/download.ts'
import { downloadText } from '../../src/toolkit/fetch/page.ts'
import { page, site } from './site.ts'

const GBK = Buffer.from([0xcd, 0xcb, 0xbf, 0xee])
const served = site({
  '/plain': page('<h1>退款</h1><script>x()</script>'),
  '/header': page(GBK, { 'content-type': 'text/plain; charset="GBK"' }),
  '/meta': page(Buffer.concat([Buffer.from('<meta charset=big5><p>'), Buffer.from([0xb0, 0x68, 0xb4, 0xda])])),
  '/gzip': page(gzipSync('退款'), { 'content-encoding': 'gzip' }),
  '/br': page(brotliCompressSync('退款'), { 'content-encoding': 'br' }),
  '/moved': page('', { location: '/plain' }, 301),
  '/loop': page('', { location: '/loop' }, 302),
  '/to-file': page('', { location: 'file:///nothing' }, 302),
  '/expands': page(gzipSync(Buffer.alloc(20_000_000, 'a')), { 'content-encoding': 'gzip' }),
  '/damaged': page('not gzip', { 'content-encoding': 'gzip' }),
  '/image': page('x', { 'content-type': 'image/png' }),
  '/stalls': response => response.writeHead(200).write('a'),
  '/breaks': response => response.writeHead(200, { 'content-length': 99 }).write('a', () => response.destroy()),
})
const get = (path, more = {}) => download(new URL(path, served.origin), { maxBytes: 10_000, ...more })

describe('our own fetcher', () => {
  it.each(['/plain', '/header', '/meta', '/gzip', '/br', '/moved'])('gets the text of %s', async path => {
    expect(await downloadText(await get(path))).toMatch(/^(?:# )?退款$/)
  })

  it('keeps a page with a damaged byte, and names the cause for one in an unstated charset', async () => {
    const text = bytes => downloadText({ bytes, contentType: 'text/plain' })
    expect(await text(Buffer.from('退款'.repeat(50)).subarray(0, -1))).toMatch(/^(?:退款){49}退\ufffd$/)
    await expect(text(Buffer.alloc(400, GBK))).rejects.toThrow('not valid UTF-8')
    await expect(text(Buffer.from([1, 0, 2]))).rejects.toThrow('binary')
  })

  it('stops decompressing at the cap', async () => {
    const { bytes, truncated } = await get('/expands')
    expect([bytes.length, truncated]).toEqual([10_000, true])
  })

  it.each([
    ['/loop', /more than 5 times/], ['/to-file', /only http/], ['/none', /HTTP 404/], ['/image', /image\/png/], ['/damaged', /header/], ['/breaks', /aborted/],
  ])('names the cause for %s', async (path, cause) => {
    await expect(get(path)).rejects.toThrow(cause)
  })

  it('gives up on a page that stalls, and stops when cancelled', async () => {
    await expect(get('/stalls', { timeoutMs: 200 })).rejects.toThrow('no complete answer in 0.2 s')
    await expect(get('/stalls', { signal: AbortSignal.timeout(100) })).rejects.toThrow(/abort/)
  })

  it('connects only to addresses that it has checked', async () => {
    const resolve = async () => [{ address: '127.0.0.1', family: 4 }]
    const before = served.hits.length
    await expect(get(`http://docs.example.test:${served.port}/plain`, { resolve })).rejects.toThrow(/resolves to 127.0.0.1, a private or loopback/)
    expect(served.hits).toHaveLength(before)
    expect((await get(`http://docs.localhost:${served.port}/plain`, { resolve })).truncated).toBe(false)
  })
})

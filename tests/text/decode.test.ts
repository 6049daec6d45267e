import { expect, it } from 'vitest'
import { decodeText, isBinary } from '../../src/text/decode.ts'

const marked = '\ufeffa 退款'

it.each([Buffer.from(marked), Buffer.from(marked, 'utf16le'), Buffer.from(marked, 'utf16le').swap16()])('follows the mark of %o', async bytes => {
  expect(isBinary(bytes)).toBe(false)
  expect(await decodeText(bytes, { encoding: 'gbk' })).toBe('a 退款')
})

it('keeps a character that lies across two slices', async () => {
  const text = '退款🧪'.repeat(250_000)
  expect(await decodeText(Buffer.from(text), { fatal: true }) === text).toBe(true)
})

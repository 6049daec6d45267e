import sniffEncoding from 'html-encoding-sniffer'
import { decodeText, isBinary } from '../../text/decode.ts'
import { htmlToText } from '../../text/html.ts'
import type { Download } from './download.ts'

/** A page with a few damaged characters can still be read. */
function isGarbled(text: string): boolean {
  return text.length - text.replaceAll('\ufffd', '').length > Math.max(20, text.length / 20)
}

/** The text of a download, in the charset that its mark, its header or its markup names. */
export async function downloadText({ bytes, contentType }: Pick<Download, 'bytes' | 'contentType'>): Promise<string> {
  const start = Buffer.from(bytes.subarray(0, 200)).toString()
  const isHtml = /^[^;]*html/i.test(contentType) || (contentType === '' && /^\s*<(?:!doctype html|html)/i.test(start))
  const options = { xml: !isHtml, defaultEncoding: 'UTF-8', transportLayerEncodingLabel: /charset\s?=\s?"?([\w.:-]+)/i.exec(contentType)?.[1] }
  const encoding = sniffEncoding(bytes, options)
  if (!encoding.startsWith('UTF-16') && isBinary(bytes)) throw new Error('it is binary, not text')
  const decoded = await decodeText(bytes, { encoding })
  const text = isHtml ? await htmlToText(decoded) : decoded
  if (isGarbled(text)) throw new Error(`it is not valid ${encoding}, and names no other charset`)
  return text
}

import sniffEncoding from 'html-encoding-sniffer'
import { decodeText } from '../../text/decode.ts'
import { htmlToText } from '../../text/html.ts'
import type { Download } from './download.ts'

/** The text of a download, in the charset that its mark, its header or its markup names. */
export async function downloadText({ bytes, contentType }: Pick<Download, 'bytes' | 'contentType'>): Promise<string> {
  const start = Buffer.from(bytes.subarray(0, 200)).toString()
  const isHtml = /^[^;]*html/i.test(contentType) || (contentType === '' && /^\s*<(?:!doctype html|html)/i.test(start))
  const options = { xml: !isHtml, defaultEncoding: 'UTF-8', transportLayerEncodingLabel: /charset\s?=\s?"?([\w.:-]+)/i.exec(contentType)?.[1] }
  const encoding = sniffEncoding(bytes, options)
  const text = encoding === 'UTF-8' ? await decodeText(bytes) : new TextDecoder(encoding).decode(bytes)
  if (text === undefined) throw new Error('it is binary, not text')
  return isHtml ? htmlToText(text) : text
}

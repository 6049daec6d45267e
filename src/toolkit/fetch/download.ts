// Our own fetcher, for hosts that have none and for local URLs.
import { lookup } from 'node:dns/promises'
import { get as httpGet, type IncomingMessage } from 'node:http'
import { get as httpsGet } from 'node:https'
import type { LookupFunction } from 'node:net'
import { pipeline, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { addressProblem, urlProblem } from './address.ts'

export interface DownloadOptions {
  /** Counted after decompression. */
  readonly maxBytes: number
  readonly signal?: AbortSignal
  readonly timeoutMs?: number
  readonly resolve?: (hostname: string) => Promise<{ address: string; family: number }[]>
}

export interface Download {
  /** After redirects. */
  readonly url: string
  readonly contentType: string
  readonly bytes: Uint8Array
  readonly truncated: boolean
}

const TIMEOUT_MS = 30_000
const MOST_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]
/** Other types are judged by their bytes. */
const BINARY_TYPE = /^(?:image|audio|video|font)\/(?!svg)|[/+-](?:pdf|zip|gzip|tar|wasm)$/
const HEADERS = { 'user-agent': 'dsh-frugal', accept: 'text/markdown, text/html;q=0.9, */*;q=0.5', 'accept-encoding': 'gzip, br' }
const DECOMPRESSORS = new Map<string, () => Transform>([['gzip', createUnzip], ['deflate', createUnzip], ['br', createBrotliDecompress]])

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(url: URL, resolve: NonNullable<DownloadOptions['resolve']>): LookupFunction {
  return (hostname, { all }, done) => {
    resolve(hostname).then(addresses => {
      const problem = addresses.map(({ address }) => addressProblem(url, address)).find(Boolean)
      if (problem) done(new Error(problem), [])
      else done(null, all ? addresses : addresses[0]!.address, addresses[0]!.family)
    }).catch((error: Error) => done(error, []))
  }
}

function request(url: URL, { signal, resolve = name => lookup(name, { all: true }) }: DownloadOptions): Promise<IncomingMessage> {
  // A pooled socket would skip the lookup, so each request has its own.
  const options = { agent: false, headers: HEADERS, lookup: checkedLookup(url, resolve), signal }
  return new Promise((answer, fail) => (url.protocol === 'https:' ? httpsGet : httpGet)(url, options, answer).on('error', fail))
}

function decompressed(response: IncomingMessage): Readable {
  const coding = response.headers['content-encoding']?.toLowerCase() || 'identity'
  if (coding === 'identity') return response
  const create = DECOMPRESSORS.get(coding)
  if (!create) throw new Error(`the page is compressed with ${coding}, which is not supported`)
  // An error of either stream reaches whoever reads the last.
  return pipeline(response, create(), () => {})
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Omit<Download, 'url'>> {
  const { statusCode = 0, headers: { 'content-type': contentType = '' } } = response
  if (statusCode < 200 || statusCode > 299) throw new Error(`HTTP ${statusCode}`)
  if (BINARY_TYPE.test(contentType.split(';')[0]!.trim().toLowerCase())) throw new Error(`it is ${contentType}, not text`)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of decompressed(response) as AsyncIterable<Buffer>) {
    chunks.push(chunk)
    if ((size += chunk.length) > maxBytes) break
  }
  return { contentType, bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes }
}

async function follow(url: URL, options: DownloadOptions, before: URL[]): Promise<Download> {
  const problem = urlProblem(url, before.at(-1))
  if (problem) throw new Error(before.length > 0 ? `it redirects, and ${problem}` : problem)
  const response = await request(url, options)
  const { location } = response.headers
  try {
    if (!location || !REDIRECTS.includes(response.statusCode!)) return { url: url.href, ...await readBody(response, options.maxBytes) }
  } finally {
    response.destroy()
  }
  if (before.length === MOST_REDIRECTS) throw new Error(`it redirects more than ${MOST_REDIRECTS} times`)
  // Node reads a header as Latin-1, and servers send a path's other characters as UTF-8.
  return follow(new URL(Buffer.from(location, 'latin1').toString(), url), options, [...before, url])
}

/** Rejects with the cause in plain words. */
export async function download(url: URL, options: DownloadOptions): Promise<Download> {
  const { timeoutMs = TIMEOUT_MS } = options
  const timeout = AbortSignal.timeout(timeoutMs)
  try {
    return await follow(url, { ...options, signal: AbortSignal.any([timeout, ...(options.signal ? [options.signal] : [])]) }, [])
  } catch (error) {
    if (timeout.aborted) throw new Error(`no complete answer in ${timeoutMs / 1000} s`, { cause: error })
    // A name with several addresses fails with one error for each, and no message of its own.
    throw error instanceof AggregateError ? error.errors[0] : error
  }
}

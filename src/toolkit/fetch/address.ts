// Which addresses a fetch may reach. Pure functions.
import ipaddr from 'ipaddr.js'

/** `local` is this machine or a private network. `forbidden` is link-local, cloud metadata, or no host at all. */
export type Reach = 'public' | 'local' | 'forbidden'

const LOCAL_RANGES = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat', 'unspecified'])
/** Metadata services that lie outside the link-local ranges. */
const METADATA = new Set(['100.100.100.200', 'fd00:ec2::254', 'fd20:ce::254', '168.63.129.16'])
/** Proxies that work as a network adapter answer every public name with an address from here. */
const FAKE_IPS = ipaddr.parseCIDR('198.18.0.0/15')
const LOCAL_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|lan|home\.arpa)$/
const LONGEST_URL = 2048

export function reachOfAddress(text: string): Reach {
  const address = ipaddr.process(text)
  const range = address.range()
  if (range === 'rfc6052') return reachOfAddress(address.toByteArray().slice(12).join('.'))
  if (METADATA.has(address.toString())) return 'forbidden'
  if (range === 'unicast' || (address.kind() === 'ipv4' && address.match(FAKE_IPS))) return 'public'
  return LOCAL_RANGES.has(range) ? 'local' : 'forbidden'
}

/** What a URL says of itself, before any lookup. `URL` has already normalised other spellings of an address. */
export function reachOfUrl({ hostname }: URL): Reach {
  const host = hostname.replace(/^\[|\]$|\.$/g, '')
  if (ipaddr.isValid(host)) return reachOfAddress(host)
  return LOCAL_NAME.test(host) ? 'local' : 'public'
}

/** Why a URL cannot be fetched. `from` is the URL that redirected to it. */
export function urlProblem(url: URL, from?: URL): string | undefined {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return 'only http and https are fetched'
  if (url.href.length > LONGEST_URL) return `the URL is longer than ${LONGEST_URL} characters`
  if (url.username || url.password) return 'a URL with a user name or password is not fetched'
  const reach = reachOfUrl(url)
  if (reach === 'forbidden') return `${url.hostname} is a link-local or reserved address`
  if (reach === 'local' && from && reachOfUrl(from) === 'public') return `a public page may not lead to the private or loopback address ${url.hostname}`
  return undefined
}

/** Why a connection for `url` may not go to `address`, which its name resolved to. */
export function addressProblem(url: URL, address: string): string | undefined {
  const reach = reachOfAddress(address)
  if (reach === 'forbidden') return `${url.hostname} resolves to ${address}, a link-local or reserved address`
  if (reach === 'local' && reachOfUrl(url) === 'public') return `${url.hostname} resolves to ${address}, a private or loopback address`
  return undefined
}

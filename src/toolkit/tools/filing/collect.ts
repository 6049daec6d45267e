// Finds and reads the files that `ctk_index` is asked for, and notes each that it leaves out.
import { sep } from 'node:path'
import picomatch from 'picomatch'
import { messageOf, Refusal } from '../../../core/faults.ts'
import type { Entry, Files } from '../../../host/files.ts'
import { decodeText, isBinary } from '../../../text/decode.ts'
import { LIMITS } from '../../store/index.ts'
import { isIgnored, type Rules, rulesAbove, rulesIn } from './ignored.ts'
import { holdsPrivateKey, isSecret } from './secrets.ts'
import { pathWithin } from './sources.ts'

const LONGEST_GLOB = 500
const MOST_WILDCARDS = 4
const MOST_FILES = 2000
const MOST_ENTRIES = 50_000
/** A larger file in a folder is more likely data than a document. It can be filed by name. */
const LARGEST_IN_FOLDER = 5_000_000

const NOT_UTF8 = 'not valid UTF-8: file it with {path, encoding: "gbk"} or its own encoding; "utf-8" accepts damaged bytes'

export interface Collected {
  readonly files: { entry: Entry; text: string }[]
  /** Paths by the reason why they were left out. */
  readonly skipped: Map<string, string[]>
}

/** The folder that a glob starts from, and the rest. Undefined if `path` has no wildcard. */
function splitGlob(path: string): { base: string; glob: string } | undefined {
  const parts = path.replaceAll(sep, '/').replace(/[@+]?\(([\w.-]+(?:\|[\w.-]+)+)\)/g, (_, choices: string) => `{${choices.replaceAll('|', ',')}}`).split('/')
  const at = parts.findIndex(part => /[*?[{]/.test(part))
  if (at < 0) return undefined
  const glob = parts.slice(at).join('/')
  // The matcher backtracks, and each further wildcard in a name multiplies its time.
  const isCostly = glob.split('{').length > MOST_WILDCARDS + 1 || glob.split(/[/,]/).some(part => part.split(/\*+/).length > MOST_WILDCARDS + 1)
  if (glob.length > LONGEST_GLOB || isCostly) throw new Refusal(`Nothing was filed: use a shorter glob, with at most ${MOST_WILDCARDS} * in a name.`)
  // These are common in names, and the matcher would read them as a regular expression.
  return { base: at === 0 ? '.' : `${parts.slice(0, at).join('/')}/`, glob: glob.replace(/[()|+]/g, '\\$&') }
}

export class Collector implements Collected {
  readonly files: Collected['files'] = []
  readonly skipped = new Map<string, string[]>()
  readonly #fs: Files
  readonly #objection: (path: string) => Promise<string | undefined>
  readonly #encoding: string | undefined
  #entries = 0
  #length = 0

  /** `objection` is the host's reason, if any, against reading a path. Without `encoding`, files must be valid UTF-8 or UTF-16. */
  constructor(fs: Files, encoding: string | undefined, objection: (path: string) => Promise<string | undefined>) {
    this.#fs = fs
    this.#encoding = encoding
    this.#objection = objection
  }

  /** Takes a file, a folder or a glob. A path that exists is never read as a glob. */
  async collect(path: string): Promise<Collected> {
    // Windows refuses even to look for a name with `*` in it.
    const found = process.platform === 'win32' && /[*?]/.test(path) ? undefined : await this.#fs.find(path)
    if (found?.type === 'directory') return this.#folder(found, '**')
    if (found) return this.#named(found, path)
    const { base, glob = '' } = splitGlob(path) ?? {}
    const root = base === undefined ? undefined : await this.#fs.find(base)
    if (root?.type !== 'directory') throw new Refusal(`Nothing was filed: ${path} does not exist in ${this.#fs.directory}.`)
    return this.#folder(root, glob)
  }

  /** A file that is asked for by name is as open as it is to `read`. */
  async #named(entry: Entry, asked: string): Promise<Collected> {
    const text = await this.#read(entry, LIMITS.textChars, asked)
    if (typeof text !== 'string') throw new Refusal(`Nothing was filed: ${asked} (${text.reason}).`)
    this.files.push({ entry, text })
    return this
  }

  async #read(entry: Entry, maxBytes: number, asked = entry.path): Promise<string | { reason: string }> {
    if (entry.type !== 'file') return { reason: 'not a regular file' }
    // A link must not hide the file behind it from a hook.
    for (const path of entry.realPath === entry.path ? [asked] : [asked, entry.realPath]) {
      const objection = await this.#objection(path)
      if (objection !== undefined) return { reason: `read was refused: ${objection}` }
    }
    if ((entry.size ?? 0) > maxBytes) return { reason: `over ${Math.round(maxBytes / 1e6)} MB` }
    try {
      const bytes = await this.#fs.bytes(entry, maxBytes)
      if (isBinary(bytes)) return { reason: 'binary' }
      return await decodeText(bytes, { encoding: this.#encoding, fatal: this.#encoding === undefined }).catch(() => ({ reason: NOT_UTF8 }))
    } catch (error) {
      return { reason: `unreadable: ${messageOf(error)}` }
    }
  }

  #skip(entry: Entry, reason: string): void {
    const paths = this.skipped.get(reason) ?? []
    paths.push((pathWithin(this.#fs.directory, entry.path) ?? entry.path) + (entry.type === 'directory' ? '/' : ''))
    this.skipped.set(reason, paths)
  }

  async #folder(root: Entry, glob: string): Promise<Collected> {
    const matches = picomatch(glob, { dot: true, nocase: true, noextglob: true, nonegate: true })
    const depth = glob.includes('**') ? Infinity : glob.split('/').length
    const wanted = new Map<string, Entry>()
    for await (const entry of this.#walk(root, root, await rulesAbove(this.#fs, root), depth, path => matches(path))) {
      wanted.set(entry.realPath, entry)
      if (wanted.size > MOST_FILES) throw new Refusal(`Nothing was filed: that is over ${MOST_FILES} files. Name a smaller folder or a glob.`)
    }
    for (const entry of wanted.values()) {
      const text = await this.#read(entry, LARGEST_IN_FOLDER)
      if (typeof text !== 'string') this.#skip(entry, text.reason)
      else if (holdsPrivateKey(text)) this.#skip(entry, 'may hold secrets')
      else if ((this.#length += text.length) <= LIMITS.textChars) this.files.push({ entry, text })
      else throw new Refusal(`Nothing was filed: that is over ${LIMITS.textChars} characters. Name a smaller folder or a glob.`)
    }
    return this
  }

  async *#walk(root: Entry, folder: Entry, above: Rules[], depth: number, matches: (path: string) => boolean): AsyncGenerator<Entry> {
    const entries = await this.#fs.list(folder).catch((error: unknown) => {
      if (folder === root) throw error
      this.#skip(folder, 'unreadable')
      return []
    })
    if ((this.#entries += entries.length) > MOST_ENTRIES) {
      throw new Refusal(`Nothing was filed: that folder has over ${MOST_ENTRIES} entries. Name a smaller one.`)
    }
    const rules = entries.some(({ name }) => name === '.gitignore') ? [...above, ...await rulesIn(this.#fs, folder.path)] : above
    for (const entry of entries) {
      const isFolder = entry.type === 'directory'
      const inner = pathWithin(root.path, entry.path)!
      if (isFolder ? depth === 1 : !matches(inner)) continue
      if (isIgnored(rules, entry)) this.#skip(entry, 'ignored')
      else if (isSecret(entry)) this.#skip(entry, 'may hold secrets')
      else if (pathWithin(root.realPath, entry.realPath) !== inner) this.#skip(entry, 'link')
      else if (isFolder) yield* this.#walk(root, entry, rules, depth - 1, matches)
      else yield entry
    }
  }
}

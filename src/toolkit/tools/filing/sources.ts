// How filed files are named, and whether they have changed since.
import { isAbsolute, relative, sep } from 'node:path'
import type { Session } from '../../../core/session.ts'
import { type Entry, Files } from '../../../host/files.ts'
import type { Context } from '../../../host/types.ts'
import type { Document, Hit } from '../../store/index.ts'

const FILE_VERSION = 'file:'

/** `path` from `folder` with forward slashes, or undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path)
  return isAbsolute(inner) || inner.split(sep)[0] === '..' ? undefined : inner.replaceAll(sep, '/')
}

export const isFile = ({ version }: Hit): boolean => version?.startsWith(FILE_VERSION) ?? false

/** A file's source is its real path, from the workspace if it lies inside, so that each file has one name. */
export class Sources {
  readonly files: Files
  readonly #workspace: string
  /** Many hits share a file. */
  readonly #found = new Map<string, Promise<Entry | undefined>>()

  constructor(ctx: Context, session: Session, signal: AbortSignal) {
    this.files = new Files(ctx, session.agent, signal)
    this.#workspace = session.workspace
  }

  async #namer(): Promise<(entry: Pick<Entry, 'realPath'>) => string> {
    const root = (await this.files.find(this.#workspace))?.realPath ?? this.#workspace
    return ({ realPath }) => pathWithin(root, realPath) ?? realPath
  }

  async documents(files: readonly { entry: Entry; text: string }[]): Promise<Document[]> {
    const name = await this.#namer()
    return files.map(({ entry, text }) => ({ source: name(entry), text, version: FILE_VERSION + entry.version }))
  }

  /** The source that the model means by `text`, which may be any spelling of a path. */
  async meant(text: string): Promise<string> {
    const entry = await this.files.find(text).catch(() => undefined)
    // The file may have been deleted since.
    const realPath = entry?.realPath ?? (isAbsolute(text) ? text : undefined)
    return (realPath && (await this.#namer())({ realPath })) || text
  }

  /** The source of a file's hit as a path that `read` takes now, with a warning if the excerpt may be stale. */
  async describe({ source, version }: Hit): Promise<{ path: string; warning: string }> {
    if (!this.#found.has(source)) this.#found.set(source, this.files.find(source, this.#workspace).catch(() => undefined))
    const entry = await this.#found.get(source)
    if (!entry) return { path: source, warning: ' (deleted since it was filed)' }
    return {
      path: this.files.directory === this.#workspace ? source : entry.path,
      warning: version === FILE_VERSION + entry.version ? '' : ' (changed since it was filed)',
    }
  }
}

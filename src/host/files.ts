import type { Agent, Context } from './types.ts'

export const READ_TOOL = 'read'

/** The argument of the host's `read` that names the file. */
export const READ_PATH = 'file_path'

interface Target {
  readonly displayPath: string
}

interface Info {
  readonly type: 'file' | 'directory' | 'other'
  readonly size?: number
  /** Changes when the file does. */
  readonly version?: string
}

export interface Entry extends Info {
  /** Absolute, as it was reached. */
  readonly path: string
  /** Absolute, with links followed. */
  readonly realPath: string
  readonly target: Target
}

interface FileService {
  resolve(path: string, options: { cwd?: string; signal?: AbortSignal }): Promise<Target>
  processPath(target: Target): string
  stat(target: Target, signal?: AbortSignal): Promise<Info | undefined>
  listDir(target: Target, signal?: AbortSignal): Promise<(Info & { name: string; target: Target })[]>
  readBytes(target: Target, signal: AbortSignal | undefined, maxBytes: number): Promise<Uint8Array>
  streamText(target: Target, signal?: AbortSignal): Promise<AsyncIterable<string>>
}

/** The host's file system as one agent sees it. It checks no permission. */
export class Files {
  /** What relative paths start from. From 0.2.1 an agent can move away from its workspace. */
  readonly directory: string
  readonly #fs: FileService
  readonly #signal: AbortSignal | undefined

  constructor(ctx: Context, { session }: Agent, signal?: AbortSignal) {
    const fs = ctx.get<FileService>('fs')
    if (!fs) throw new Error('this host has no file service')
    this.#fs = fs
    this.#signal = signal
    this.directory = ctx.get<{ get(of: unknown): string }>('workingDirectory')?.get(session) ?? session.header.cwd ?? process.cwd()
  }

  /** Undefined if nothing is there. */
  async find(path: string, base: string = this.directory): Promise<Entry | undefined> {
    try {
      const target = await this.#fs.resolve(path, { cwd: base, signal: this.#signal })
      const info = await this.#fs.stat(target, this.#signal)
      return info && this.#entry(info, target)
    } catch (error) {
      if ((error as { code?: string }).code === 'FS_NOT_FOUND') return undefined
      throw error
    }
  }

  async list({ target }: Entry): Promise<(Entry & { name: string })[]> {
    return (await this.#fs.listDir(target, this.#signal)).map(child => ({ ...this.#entry(child, child.target), name: child.name }))
  }

  /** Rejects if the file is longer than `maxBytes`. */
  bytes({ target }: Entry, maxBytes: number): Promise<Uint8Array> {
    return this.#fs.readBytes(target, this.#signal, maxBytes)
  }

  /** The first `length` characters of a UTF-8 file. */
  async start({ target }: Entry, length: number): Promise<string> {
    let text = ''
    for await (const chunk of await this.#fs.streamText(target, this.#signal)) {
      text += chunk
      if (text.length >= length) break
    }
    return text.slice(0, length)
  }

  #entry({ type, size, version }: Info, target: Target): Entry {
    return { type, size, version, target, path: target.displayPath, realPath: this.#fs.processPath(target) }
  }
}

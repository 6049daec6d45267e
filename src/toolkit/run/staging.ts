// A stored original reaches a program as a file: a command is too short for it, and a read-only sandbox still reads.
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { boundary } from '../../text/cut.ts'

const PREFIX = 'dsh-frugal-input-'
const SLICE = 1 << 20
/** Longer than any command may run. */
const ABANDONED_MS = 24 * 60 * 60 * 1000

/** The Linux sandbox puts an empty folder over /tmp, which would hide a store that lies there. */
export function stagingFolder(storeDirectory: string): string {
  return process.platform === 'linux' && storeDirectory.startsWith('/tmp/') ? '/var/tmp' : storeDirectory
}

function* slices(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = boundary(text, start + SLICE)
    yield text.slice(start, end)
  }
}

/** Removes what a killed host left behind. Another user's folders stay, and so do those that go meanwhile. */
async function sweep(folder: string): Promise<void> {
  const paths = (await readdir(folder)).filter(name => name.startsWith(PREFIX)).map(name => join(folder, name))
  await Promise.allSettled(paths.map(async path => {
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, { recursive: true })
  }))
}

/** Runs `use` with the path of a private file that holds `text`, and removes the file. */
export async function withStaged<T>(folder: string, text: string, use: (path: string) => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  await sweep(folder)
  const own = await mkdtemp(join(folder, PREFIX))
  try {
    const path = join(own, 'original.txt')
    await writeFile(path, slices(text), { mode: 0o600 })
    return await use(path)
  } finally {
    await rm(own, { recursive: true, force: true, maxRetries: 3 })
  }
}

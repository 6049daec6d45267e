import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** An absolute path, with a leading `~` read as dsh reads it. */
export function expandPath(path: string, base: string = process.cwd()): string {
  return resolve(base, path.replace(/^~(?=$|[\\/])/, () => homedir()))
}

/** A path inside dsh's home folder: `$DSH_HOME`, or `~/.dsh`. */
export function homePath(...segments: string[]): string {
  return join(expandPath(process.env.DSH_HOME?.trim() || '~/.dsh'), ...segments)
}

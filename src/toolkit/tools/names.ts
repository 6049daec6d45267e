import { BRIDGE } from '../../core/prefix.ts'
import type { Session } from '../../core/session.ts'

export const EXECUTE = 'ctk_execute'
export const EXECUTE_FILE = 'ctk_execute_file'
export const BATCH = 'ctk_batch_execute'
export const INDEX = 'ctk_index'
export const SEARCH = 'ctk_search'
export const PURGE = 'ctk_purge'
export const FETCH = 'ctk_fetch_and_index'
export const DOCTOR = 'ctk_doctor'

/** A call as this session's model should write it. */
export function spellCall(session: Session, name: string, args: object): string {
  return session.hidden.has(name) ? `${BRIDGE}(${JSON.stringify({ name, arguments: args })})` : `${name}(${JSON.stringify(args)})`
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

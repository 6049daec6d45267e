export interface StoreOptions {
  directory: string
  /** Bounds the files on disk. Originals and the knowledge base get half each. */
  maxBytes: number
  /** How long an original is kept; 0, the default, is until the cap evicts it. */
  ttlMinutes?: number
}

/** What a worker is started with. */
export interface FileOptions { path: string; maxBytes: number; ttlMinutes: number }

export interface OriginalKey { workspace: string; id: string }

/** Why an id has no text. */
export type Gone = 'evicted' | 'expired' | 'purged' | 'unknown'

export type Lookup = { status: 'found'; text: string } | { status: Gone }

/** The arguments of `ctk_retrieve`. */
export interface PageRequest {
  id: string
  /** The first line, from 1. */
  offset?: number
  /** The first character of that line, from 1. Pages name it when a line is longer than a page. */
  column?: number
  /** How many lines; with `query`, how many matches. */
  limit?: number
  query?: string
}

/** `text` is for the model, whatever the status. */
export interface Page { status: 'found' | Gone; text: string }

export interface Purged { sources: string[]; chunks: number; originals: number }

/** Sizes are the UTF-8 bytes of one workspace's material, but for `diskBytes`, which covers all workspaces. */
export interface Stats {
  originals: number
  originalBytes: number
  sources: number
  chunks: number
  indexedBytes: number
  diskBytes: number
}

export interface Document {
  /** A path, a URL or a label. Filing the same source again replaces it. */
  source: string
  title?: string
  text: string
  /** An opaque stamp that comes back with each hit, such as a file's size and time. */
  version?: string
}

export interface Indexed {
  documents: { source: string; chunks: number; lines: number; bytes: number; replaced: boolean }[]
  /** This workspace's older sources that the size cap pushed out. */
  evicted: string[]
}

export interface SearchRequest {
  workspace: string
  queries: string[]
  /** Excerpts for each query. */
  limit: number
  /** The most UTF-16 units in an excerpt. */
  snippetChars: number
  /** Search only this source, or, if none has this name, those whose name or title contains it. */
  source?: string
}

export interface Hit {
  source: string
  title?: string
  version?: string
  /** The headings above the excerpt, joined with " > ". May be empty. */
  heading: string
  startLine: number
  endLine: number
  /** A slice of the filed text, with an ellipsis where it cuts a line. */
  excerpt: string
}

export interface QueryResult {
  query: string
  hits: Hit[]
  /** How many of its best hits are left out because an earlier query of the same call shows them. */
  repeats: number
}

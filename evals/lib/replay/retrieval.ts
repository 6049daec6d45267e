// Which needed lines a model cannot read, and the call that it would make to get them.
import { readFileSync, statSync } from 'node:fs'
import type { Json, Request } from '../../../harness/request.ts'
import { isVerbatim, isVisible } from '../visible.ts'
import type { Action } from './job.ts'

export interface Fetch { tool: string; args: Json }

interface Range { from: number; to: number }

const MARKER = /\[ctk_retrieve id=([^\s\]]+)\]/
const GAP = /\[lines? (\d+)(?:-(\d+))? (?:omitted|as before)|omitted from lines? (\d+)(?:-(\d+))?\]/g
const REPEAT = /\[lines? (\d+)(?:-(\d+))? as before/g
const HOST_CUT = /(?:Full [\w ]+ stored at|full output): (\S+?)(?:\. |\])/g
/** Lines that a model adds on each side when it reads a part of the host's file. */
const MARGIN = 20

function ranges(text: string, pattern: RegExp): Range[] {
  return [...text.matchAll(pattern)].map(match => match.slice(1).filter(Boolean).map(Number)).map(([from, to = from]) => ({ from, to }))
}

const holding = (among: Range[], line: number): Range | undefined => among.find(({ from, to }) => from <= line && line <= to)

/** Where `line` stands in `text`, counting from 1. */
function lineNumbers(line: string, text: string): number[] {
  return text.split('\n').flatMap((each, index) => (each.split('\r').some(part => part.trim() === line.trim()) ? index + 1 : []))
}

/** Whether the host cut this result, and nothing else changed it. */
export const isHostCut = (shown: string): boolean => !MARKER.test(shown) && shown.search(HOST_CUT) >= 0

/**
 * The needed lines that the newest result does not show. A line under "as before" counts if an earlier result in the
 * conversation shows it. An earlier result alone does not count: it says nothing about this run.
 */
export function missingLines({ needed, result }: Action, request: Request, verbatim: boolean): string[] {
  const shown = request.resultText
  if (verbatim) return needed.filter(line => !isVerbatim(line, shown))
  const repeats = ranges(shown, REPEAT)
  const asBefore = (line: string): boolean => lineNumbers(line, result).some(number => holding(repeats, number))
    && request.messages.some(({ role, text }) => role === 'tool' && pageShows(line, text, isVisible))
  return needed.filter(line => !isVisible(line, shown) && !asBefore(line))
}

/** Whether a fetched page shows `line`, with or without a line number before it. */
export function pageShows(line: string, page: string, shows = isVerbatim): boolean {
  return shows(line, page) || shows(line, page.replace(/^(?:Line )?\d+[:-]/gm, ''))
}

function words(text: string): string[] {
  const pairs = [...text.matchAll(/(?=(\p{sc=Han}{2}))/gu)].map(([, pair]) => pair)
  return [...text.toLowerCase().match(/[a-z\d][\w.-]{2,}[a-z\d]/g) ?? [], ...pairs]
}

/** The longest word that all of `lines` hold and that the user or the model has already written. */
function knownWord(lines: string[], said: string): string | undefined {
  const known = new Set(words(said))
  const shared = words(lines[0]).filter(word => known.has(word) && lines.every(line => line.toLowerCase().includes(word)))
  return shared.toSorted((a, b) => b.length - a.length)[0]
}

function fromStore(id: string, lines: string[], { result }: Action, shown: string, lastPage = ''): Fetch {
  const gaps = ranges(shown, GAP)
  const whole = { from: 1, to: result.split('\n').length }
  const wanted = lines.map(line => lineNumbers(line, result).map(number => holding(gaps, number)).find(Boolean) ?? whole)
  const [, readTo = 0] = /\[Lines \d+-(\d+) of [^\n]*$/.exec(lastPage) ?? []
  const offset = Math.max(Math.min(...wanted.map(gap => gap.from)), Number(readTo) + 1)
  return { tool: 'ctk_retrieve', args: { id, offset, limit: Math.max(...wanted.map(gap => gap.to)) - offset + 1 } }
}

function fromHostFile(path: string, lines: string[]): Fetch {
  const text = readFileSync(path, 'utf8')
  const numbers = lines.flatMap(line => lineNumbers(line, text).slice(0, 1))
  const offset = Math.max(1, Math.min(...numbers) - MARGIN)
  return { tool: 'read', args: { file_path: path, offset, limit: Math.min(2000, Math.max(...numbers) + MARGIN - offset + 1) } }
}

export interface Search {
  lines: string[]
  action: Action
  /** The result as the model got it. */
  shown: string
  /** All that the user and the model have written. */
  said: string
  /** What the earlier fetches for this result gave. */
  pages: string[]
}

/** The next call: one query if the model knows a word for it, then ranges of lines. Undefined if nothing offers the lines. */
export function nextFetch({ lines, action, shown, said, pages }: Search): Fetch | undefined {
  const query = pages.length === 0 ? knownWord(lines, said) : undefined
  const [, id] = MARKER.exec(shown) ?? []
  if (id) {
    if (query) return { tool: 'ctk_retrieve', args: { id, query } }
    const fetch = fromStore(id, lines, action, shown, pages.at(-1))
    return fetch.args.limit > 0 ? fetch : undefined
  }
  const path = [...shown.matchAll(HOST_CUT)].map(([, file]) => file)
    .find(file => statSync(file, { throwIfNoEntry: false })?.isFile() && lines.some(line => isVerbatim(line, readFileSync(file, 'utf8'))))
  if (!path) return undefined
  return query ? { tool: 'grep', args: { pattern: `(?i)${query.replaceAll('.', '\\.')}`, path } } : fromHostFile(path, lines)
}

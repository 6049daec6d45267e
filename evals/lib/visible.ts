// Decides whether a model could read a labelled line in a slimmed text. It shares no code with the slimmers.

const COLOUR = /(?:\x1b|\^\[)\[[\d;:?]*[A-Za-z]/g
const RUNNER_TIME = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z ?/
const STRING = /"(?:[^"\\]|\\.)*"/y

const bare = (line: string): string => line.replace(COLOUR, '').replace(RUNNER_TIME, '').trim()

/** A snapshot's line without its dash, its pointer style and the colon before its children. */
const node = (line: string): string => line.replace(/^- /, '').replace(' [cursor=pointer]', '').replace(/:$/, '')

const minified = (json: string): string => json.replace(/("(?:[^"\\]|\\.)*")|\s+/g, '$1').replaceAll('\\u005b', '[')

/** Reads one value of the slimmer's JSON notation at `start`, and gives it as plain minified JSON. Markers of omissions stay. */
export function decodeJson(text: string, start = 0, labels = new Map<string, string>()): { json: string; end: number } {
  let at = start
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at
    const found = pattern.exec(text)?.[0]
    at += found?.length ?? 0
    return found
  }
  const need = (pattern: RegExp): string => {
    const found = take(pattern)
    if (found === undefined) throw new SyntaxError(`expected ${pattern} at ${at}`)
    return found
  }
  const list = (close: RegExp, item: (index: number) => string): string[] => {
    const items: string[] = []
    while (!take(close)) {
      if (items.length > 0) need(/,/y)
      items.push(item(items.length))
    }
    return items
  }
  const marker = (): string => take(/\[[\w ]+ omitted from lines? [\d-]+\]/y) ?? ''
  const value = (columns: string[] = []): string => {
    take(/\n/y)
    const label = take(/&\d+(?=[[{(t])/y)
    if (label) return labels.set(label.slice(1), value(columns)).get(label.slice(1))
    const omitted = marker()
    if (omitted) return omitted
    if (take(/\*/y)) return labels.get(need(/\d+/y))
    if (take(/\(/y)) return `{${list(/\)/y, index => `${columns[index]}:${value()}`)}}`
    if (take(/\{/y)) return `{${list(/\}/y, () => (take(/…/y) ?? need(STRING)) + need(/:/y) + value())}}`
    const keys = take(/table\(/y) ? list(/\)/y, () => need(STRING)) : []
    if (take(/\[/y)) return `[${list(/\]/y, () => value(keys))}]`
    return (take(STRING) ?? need(/-?\d[\d.eE+-]*|true|false|null/y)) + marker()
  }
  return { json: value().replaceAll('\\u005b', '['), end: at }
}

function decodedValues(text: string): string {
  const labels = new Map<string, string>()
  const values: string[] = []
  let end = 0
  for (const { index } of text.matchAll(/^(?:[[{]|table\()/gm)) {
    if (index < end) continue
    try {
      const decoded = decodeJson(text, index, labels)
      values.push(decoded.json)
      end = decoded.end
    } catch {
      // The line is a marker or other text.
    }
  }
  return values.join('\n')
}

/** The lines of a search or listing with each `~` replaced by the path that it stands for. */
export function withPaths(text: string): string[] {
  const search = text.includes('same file as the line above')
  let prefix = ''
  return text.split('\n').map(line => {
    if (line.startsWith('~')) return prefix + line.slice(1)
    prefix = (search ? /^(?:[A-Za-z]:(?=[\\/]))?[^:]*:/ : /^.*[\\/](?=[^\\/])/).exec(line)?.[0] ?? ''
    return line
  })
}

interface View {
  verbatim: Set<string>
  restored: Set<string>
  json: string
  page: string
}

const views = new Map<string, View>()

function viewOf(text: string): View {
  if (views.has(text)) return views.get(text)
  const kind = /^\[ctk_retrieve id=\S+\] Slimmed ([^.]+)\./.exec(text)?.[1] ?? ''
  const lines = text.split(/\r\n|\r|\n/).map(bare)
  const nodes = lines.flatMap(line => {
    const [, link, address] = /^(.*link(?: ".*")?(?: \[[^\]]*\])*) ([^\s[]\S*)$/.exec(line) ?? []
    return link ? [node(link), `/url: ${address}`] : [node(line)]
  })
  const view = {
    verbatim: new Set(lines),
    restored: new Set(kind === 'page snapshot' ? nodes : kind === 'search' || kind === 'listing' ? withPaths(text).map(bare) : []),
    json: kind.startsWith('JSON') ? decodedValues(text) : '',
    page: kind === 'HTML' ? text.replace(/\s+/g, '') : '',
  }
  if (views.size > 500) views.clear()
  views.set(text, view)
  return view
}

/** Whether `line` is a whole line of `text`, apart from colour, a CI runner's timestamp and blanks at its ends. */
export function isVerbatim(line: string, text: string): boolean {
  return bare(line) === '' || viewOf(text).verbatim.has(bare(line))
}

/**
 * Whether all that `line` says can be read in `text`: verbatim, or in a form that loses nothing of it. Those forms are a snapshot's
 * node with its role, name, state, ref and text; a hit or file under its path; JSON once decoded; and the words of a line of HTML
 * that holds no address or value.
 */
export function isVisible(line: string, text: string): boolean {
  if (isVerbatim(line, text)) return true
  const { restored, json, page } = viewOf(text)
  const wanted = bare(line)
  if (restored.has(wanted) || restored.has(node(wanted))) return true
  if (json) {
    const part = minified(wanted).replace(/,$/, '')
    return /\w$/.test(part) ? [',', '}', ']'].some(next => json.includes(part + next)) : json.includes(part)
  }
  const words = wanted.replace(/<[^>]*>|\s+/g, '')
  return page !== '' && words !== '' && !/ (?:href|src|value|content|name)=/.test(wanted) && page.includes(words)
}

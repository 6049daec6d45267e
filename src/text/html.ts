import type { SelectorDefinition } from 'html-to-text'

export interface HtmlOptions {
  /** Whether a link's address follows its text in brackets. */
  links?: boolean
}

/** Longer pages are refused. */
export const MAX_HTML_LENGTH = 4_000_000
/** The converter recurses, and its parser is quadratic in the depth. */
const MAX_DEPTH = 500
/** Elements that have no end tag, or whose end tag a sibling implies. */
const FLAT = new Set('area base br col dd dt embed hr img input li link meta option p param source td th tr track wbr'.split(' '))
/** Text in which `<` starts no element. */
const NO_MARKUP = /<(script|style)(?=[\s>])[^<>]*(?<!\/)>[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi

const selectors: SelectorDefinition[] = [
  ...['script', 'style', 'noscript', 'template', 'svg'].map(selector => ({ selector, format: 'skip' })),
  ...[1, 2, 3, 4, 5, 6].map(level => ({ selector: `h${level}`, format: 'titled', options: { mark: `${'#'.repeat(level)} ` } })),
  ...['title', 'table', 'tr', 'caption', 'dt', 'dd', 'figcaption', 'summary', 'option'].map(selector => ({
    selector,
    format: 'block',
    options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
  })),
  ...['td', 'th'].map(selector => ({ selector, format: 'cell' })),
  // Without these, 10<sup>6</sup> would read 106, and a struck price would run into the new one.
  ...[['sup', '^'], ['sub', '_'], ['del', '~~'], ['s', '~~'], ['strike', '~~']]
    .map(([selector = '', mark]) => ({ selector, format: 'marked', options: { mark } })),
  { selector: 'img', format: 'described' },
  { selector: 'hr', options: { length: 3 } },
  { selector: 'ul', options: { itemPrefix: '- ' } },
]

/** An end tag closes everything that was opened after its start tag. */
function nestsTooDeeply(html: string): boolean {
  const open: string[] = []
  for (const [, slash, tag = '', rest = ''] of html.replace(NO_MARKUP, '').matchAll(/<(\/?)([a-z][a-z\d-]{0,40})([^<>]{0,2000})/gi)) {
    const name = tag.toLowerCase()
    if (FLAT.has(name) || (rest.endsWith('/') && (name === 'svg' || open.includes('svg') || open.includes('math')))) continue
    if (!slash) open.push(name)
    else if (open.includes(name)) open.length = open.lastIndexOf(name)
    if (open.length > MAX_DEPTH) return true
  }
  return false
}

/** The readable text of a page: `#` before headings, `|` before cells, and no scripts or styles. Throws past the limits. */
export async function htmlToText(html: string, { links = false }: HtmlOptions = {}): Promise<string> {
  if (html.length > MAX_HTML_LENGTH) throw new Error(`the page is longer than ${MAX_HTML_LENGTH} characters`)
  if (nestsTooDeeply(html)) throw new Error(`the page nests more than ${MAX_DEPTH} elements deep`)
  const { convert } = await import('html-to-text')
  const text = convert(html, {
    wordwrap: false,
    baseElements: { selectors: [] },
    selectors: [...selectors, { selector: 'a', options: { ignoreHref: !links, hideLinkHrefIfSameAsText: true } }],
    formatters: {
      titled(element, walk, builder, options) {
        builder.openBlock({ leadingLineBreaks: 2 })
        builder.addInline(options.mark)
        walk(element.children, builder)
        builder.closeBlock({ trailingLineBreaks: 1 })
      },
      marked({ children }, walk, builder, { mark }) {
        if (children.length === 0) return
        const isSimple = children.length === 1 && /^\w+$/.test(children[0]!.data ?? '')
        const [open, close] = mark === '~~' ? [mark, mark] : isSimple ? [mark, ''] : [`${mark}(`, ')']
        builder.addInline(open)
        walk(children, builder)
        builder.addInline(close)
      },
      cell(element, walk, builder) {
        const [only, other] = element.children.filter(child => child.type !== 'text' || child.data?.trim())
        builder.addInline('| ')
        walk(only && !other && (only.name === 'p' || only.name === 'div') ? only.children : element.children, builder)
        builder.addInline(' ')
      },
      described(element, _walk, builder) {
        if (element.attribs?.alt) builder.addInline(`[image: ${element.attribs.alt}]`)
      },
    },
  })
  const lines = text.split('\n').map(line => line.trimEnd())
  return lines.filter((line, index) => line || lines[index - 1]).join('\n').trim().toWellFormed()
}

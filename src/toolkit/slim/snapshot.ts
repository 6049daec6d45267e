import { share } from './clean.ts'
import { sizeOf } from './fit.ts'
import type { Draft, Kept, Source } from './types.ts'

/** A node of Playwright's accessibility tree: indent, role, name, attributes and text. YAML may put the key in single quotes. */
const NODE = /^( *)- ('?)(\/?[a-z]+)( "(?:[^"\\]|\\.)*")?((?: \[[^\]]*\])*)\2(?::(?: (.*))?)?$/
const LOOKS_LIKE_NODE = /^ *- '?(?:\/url:|text:|(?:generic|link|button|list|listitem|paragraph|heading|cell|row|img)(?:$|:$| ["[]))|\[ref=\w+\]/
const CONTROL = /^(?:link|button|tab|checkbox|radio|switch|option|menuitem\w*|textbox|searchbox|combobox|slider|spinbutton|treeitem)$/
/** Roles that say nothing once their children are shown. */
const WRAPPER = /^(?:generic|group|list|listitem|paragraph|rowgroup|none|presentation)$/
/** Wrappers whose parts belong together. A dash before the first part stands for them. */
const ITEM = /^(?:listitem|paragraph)$/
/** Parts of the page so large that indenting them would cost a token on every line. */
const REGION = /^(?:main|article|region|document|navigation|banner|contentinfo|complementary|tabpanel|table|list|generic)$/
const MENU = /^(?:navigation|banner|contentinfo)$/
const DECORATION = /^(?:generic|text|img|strong|emphasis|code|paragraph)$/
const POINTER = ' [cursor=pointer]'
const MAX_NODE_LENGTH = 20_000
/** Past this many bytes, addresses give way to the page's text and controls. */
const ROOM_FOR_ADDRESSES = 30_000

interface Node {
  index: number
  /** Among its parent's children. */
  place: number
  indent: number
  role: string
  name: string
  /** Its attributes, less the ref. */
  state: string
  text: string
  hasRef: boolean
  inMenu: boolean
  children: Node[]
  parent?: Node
}

function parse(lines: string[]): (Node | undefined)[] {
  let open: Node | undefined
  return lines.map((line, index) => {
    const match = line.length <= MAX_NODE_LENGTH ? NODE.exec(line) : null
    if (!match) return undefined
    const [, blanks = '', , role = '', name = '', attributes = '', text = ''] = match
    while (open && open.indent >= blanks.length) open = open.parent
    const state = attributes.replace(/ \[ref=\w+\]/, '')
    const facts = { place: open?.children.length ?? 0, hasRef: state !== attributes, inMenu: open?.inMenu || MENU.test(role) }
    const node: Node = { index, indent: blanks.length, role, name: name.slice(2, -1), state, text, ...facts, children: [], parent: open }
    open?.children.push(node)
    open = node
    return node
  })
}

const unquoted = (text: string): string => text.replace(/^"(.*)"$/, '$1')

/** Whether the node only repeats words from the name of the control that it is part of. */
function echoes(node: Node): boolean {
  if (!DECORATION.test(node.role) || node.state) return false
  let owner = node.parent
  for (let steps = 0; owner && DECORATION.test(owner.role) && steps < 5; steps++) owner = owner.parent
  return !!owner?.name && CONTROL.test(owner.role) && owner.name.includes(node.name) && owner.name.includes(unquoted(node.text))
}

function isScaffolding(node: Node): boolean {
  if (echoes(node)) return true
  return !node.name && !node.text && !node.state && node.children.length > 0 && WRAPPER.test(node.role)
}

const shapeOf = (node: Node | undefined): string => `${node?.role} ${node?.children.map(child => child.role).join()}`

/** Whether the wrapper holds parts that belong together: it says so, or is one of several like cards or rows. */
function isItem(node: Node): boolean {
  if (node.children.length < 2 || echoes(node)) return false
  const siblings = node.parent?.children ?? []
  return ITEM.test(node.role) || [node.place - 1, node.place + 1].some(place => shapeOf(siblings[place]) === shapeOf(node))
}

/** The node's line without its dash and final colon. That a control shows a pointer goes without saying. */
function nodeText(node: Node, line: string): string {
  const text = line.slice(node.indent + 2, !node.text && line.endsWith(':') ? -1 : undefined)
  const pointer = CONTROL.test(node.role) && node.state.includes(POINTER) ? text.indexOf(POINTER, node.name.length) : -1
  return pointer < 0 ? text : text.slice(0, pointer) + text.slice(pointer + POINTER.length)
}

function rankOf(node: Node): number {
  if (/^(?:heading|dialog|alert|alertdialog)$/.test(node.role)) return 3
  return CONTROL.test(node.role) && !/^(?:link|option)$/.test(node.role) ? 2 : 1
}

/** Whether a link's address says something new. A menu's links are followed by their refs. */
function showsAddress(link: Node, address: string, known: Set<string>): boolean {
  const key = `${link.name} ${address}`
  // `#/orders` is a route of a one-page application, not a place in this page.
  const isInPage = /^"#(?![/!])/.test(address) && (link.name !== '' || link.children.length > 1)
  if (isInPage || (link.inMenu && link.hasRef && link.name) || known.has(key)) return false
  known.add(key)
  return true
}

function outline(lines: string[], nodes: (Node | undefined)[], addresses: boolean): Kept[] {
  const kept: Kept[] = []
  const depths = new Map<Node | undefined, number>()
  const known = new Set<string>()
  let itemDepth: number | undefined
  nodes.forEach((node, index) => {
    const line = lines[index] ?? ''
    const last = kept.at(-1)
    const depth = depths.get(node?.parent) ?? 0
    const range = { from: (last?.to ?? 0) + 1, to: index + 1 }
    if (!node) {
      kept.push({ ...range, text: line, rank: line.startsWith(' ') ? 1 : 3, pinned: /^- (?:Page|Console)|^#/.test(line) })
    } else if (node.role === '/url' && last && node.parent?.index === index - 1) {
      if (addresses && showsAddress(node.parent, node.text, known)) last.text += ` ${node.text}`
      last.partial = !addresses
      last.to = range.to
    } else if (isScaffolding(node)) {
      const groups = isItem(node)
      if (groups) itemDepth ??= depth
      depths.set(node, depth + Number(groups))
      if (last) last.to = range.to
    } else {
      depths.set(node, depth + Number(!REGION.test(node.role)))
      const lead = ' '.repeat(Math.min(itemDepth ?? depth, 12)) + (itemDepth === undefined ? '' : '- ')
      kept.push({ ...range, text: lead + nodeText(node, line), rank: rankOf(node) })
      itemDepth = undefined
    }
  })
  return kept
}

/** A page's accessibility tree, without the wrappers and repetition that say nothing. */
export function slimSnapshot({ lines, overflows }: Source): Draft | undefined {
  if (share(lines, LOOKS_LIKE_NODE) < 0.4) return undefined
  const nodes = parse(lines)
  const full = outline(lines, nodes, true)
  const addresses = !overflows || sizeOf(full) <= ROOM_FOR_ADDRESSES
  return {
    kind: 'page snapshot',
    kept: addresses ? full : outline(lines, nodes, false),
    note: `Wrappers, repeats and ${addresses ? 'menu or in-page ' : ''}URLs are left out.`,
  }
}

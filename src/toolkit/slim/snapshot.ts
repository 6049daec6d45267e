import { share } from './clean.ts'
import { sizeOf } from './fit.ts'
import type { Draft, Kept, Source } from './types.ts'

/** A node of Playwright's accessibility tree: indent, role, name, attributes and text. YAML may put the key in single quotes. */
const NODE = /^( *)- ('?)(\/?[a-z]+)( "(?:[^"\\]|\\.)*")?((?: \[[^\]]*\])*)\2(?::(?: (.*))?)?$/
const LOOKS_LIKE_NODE = /^ *- '?(?:\/url:|text:|(?:generic|link|button|list|listitem|paragraph|heading|cell|row|img|code|option)(?:$|:| ["[]))|\[ref=\w+\]/
const CONTROL = /^(?:link|button|tab|checkbox|radio|switch|option|menuitem\w*|textbox|searchbox|combobox|slider|spinbutton|treeitem)$/
/** Roles that say nothing once their children are shown. */
const WRAPPER = /^(?:generic|group|list|listitem|paragraph|rowgroup|none|presentation)$/
const DECORATION = /^(?:generic|text|img|strong|emphasis|code|paragraph)$/
const POINTER = ' [cursor=pointer]'
const MAX_NODE_LENGTH = 20_000
/** Past this many bytes, addresses give way to the page's text and controls. */
const ROOM_FOR_ADDRESSES = 30_000

interface Node {
  index: number
  indent: number
  role: string
  name: string
  /** Its attributes, less the ref. */
  state: string
  text: string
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
    const node: Node = { index, indent: blanks.length, role, name: name.slice(2, -1), state, text, children: [], parent: open }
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
  if (node.name || node.text || node.state || node.children.length === 0 || !WRAPPER.test(node.role)) return false
  // An item or paragraph of several parts shows which of them belong together.
  return node.children.length === 1 || !/^(?:listitem|paragraph)$/.test(node.role)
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

function outline(lines: string[], nodes: (Node | undefined)[], addresses: boolean): Kept[] {
  const kept: Kept[] = []
  const depths = new Map<Node | undefined, number>()
  const knownLinks = new Set<string>()
  let from = 1
  nodes.forEach((node, index) => {
    const last = kept.at(-1)
    const depth = depths.get(node?.parent) ?? 0
    if (node?.role === '/url' && last && node.parent?.index === index - 1 && last.to === index) {
      const link = `${node.parent.name} ${node.text}`
      if (addresses && !node.text.startsWith('"#') && !knownLinks.has(link)) last.text += ` /url: ${node.text}`
      last.partial = !addresses
      knownLinks.add(link)
      last.to = from++
    } else if (node && isScaffolding(node)) {
      depths.set(node, depth)
      if (last) last.to = from++
    } else {
      depths.set(node, depth + 1)
      const line = lines[index] ?? ''
      const text = node ? ' '.repeat(Math.min(depth, 12)) + nodeText(node, line) : line
      const heads = !node && !line.startsWith(' ')
      kept.push({ from, to: index + 1, text, rank: node ? rankOf(node) : heads ? 3 : 1, pinned: /^- (?:Page|Console)|^#/.test(line) })
      from = index + 2
    }
  })
  return kept
}

/** A page's accessibility tree, without the wrappers and repetition that say nothing. */
export function slimSnapshot({ lines, intent, overflows }: Source): Draft | undefined {
  if (intent.output === 'file' || share(lines, LOOKS_LIKE_NODE) < 0.4) return undefined
  const nodes = parse(lines)
  const full = outline(lines, nodes, true)
  const addresses = !overflows || sizeOf(full) <= ROOM_FOR_ADDRESSES
  return {
    kind: 'page snapshot',
    kept: addresses ? full : outline(lines, nodes, false),
    note: `Unnamed wrappers, repeated labels and ${addresses ? 'repeated or in-page ' : ''}link addresses are left out.`,
  }
}

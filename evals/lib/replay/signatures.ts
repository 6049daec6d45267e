// What a request shows about a tool. Only its text is read, as a model would read it.
import type { Json, Request } from '../../../harness/request.ts'
import { mcpName } from './job.ts'

const SHORT_FORM = /^([\w$"?.…, -]*)\)/

const isPlain = (value: Json): boolean => (Array.isArray(value) ? value.every(isPlain) : typeof value !== 'object' || value === null)

const word = (text: string): string => `(?<![\\w-])${text.replace(/[^\w]/g, '\\$&')}(?![\\w-])`

/** Each message that is not the model's own, with the pattern of what `tool` may be called there. */
function mentions({ messages }: Request, tool: string): { text: string; name: string }[] {
  const mcp = mcpName(tool)
  return messages.filter(({ role, text }) => role !== 'assistant' && text.includes(mcp?.short ?? tool)).map(({ text }) => {
    const underServer = mcp && text.includes('mcp__') && text.includes(mcp.server)
    return { text, name: underServer ? `(?:${word(tool)}|${word(mcp.short)})` : word(tool) }
  })
}

/** `form` is what follows the name and its bracket. */
function covers(form: string, args: Json, shortForms: boolean): boolean {
  const [, list] = SHORT_FORM.exec(form) ?? []
  if (list === undefined) return Object.keys(args).every(key => new RegExp(`${word(key)}"?\\??:`).test(form))
  const shown = list.split(',').map(key => key.replace(/["?\s]/g, ''))
  // A name alone does not tell the keys of an object.
  return (shortForms || list === '') && Object.entries(args).every(([key, value]) => shown.includes(key) && isPlain(value))
}

/** Whether the messages show a signature of `tool` that has each of these arguments. */
export function showsSignature(request: Request, tool: string, args: Json, shortForms: boolean): boolean {
  return mentions(request, tool).some(({ text, name }) => [...text.matchAll(new RegExp(`${name}\\(`, 'g'))]
    .some(({ 0: head, index }) => covers(text.slice(index + head.length).split('\n\n', 1)[0], args, shortForms)))
}

/** Whether the exact name of `tool` stands in the prompt or a message, whole or under its server. */
export function showsName(request: Request, tool: string): boolean {
  return new RegExp(word(tool)).test(request.system) || mentions(request, tool).some(({ text, name }) => new RegExp(name).test(text))
}

/** What a model would search for: the server, if it has seen it, and the action in plain words. */
export function searchWords(request: Request, tool: string): string {
  const { server = '', short = tool } = mcpName(tool) ?? {}
  return [request.text.includes(server) ? server : '', short.replace(/[_-]+/g, ' ')].join(' ').trim()
}

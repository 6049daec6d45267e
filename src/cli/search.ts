import { parseArgs } from 'node:util'
import * as z from 'zod'
// As `z.core.toDotPath`, it would bundle all of zod's languages.
import { toDotPath } from 'zod/v4/core'
import { splitName, type ToolSchema } from '../search/tool.ts'
import { ToolSearch } from '../search/tools.ts'
import { oneLine } from '../text/cut.ts'
import { readTextFile } from '../text/file.ts'

const DEFAULT_LIMIT = 6

const Tool = z.object({
  name: z.string().min(1),
  server: z.string().nullish(),
  description: z.string().nullish(),
  inputSchema: z.unknown().optional(),
  input_schema: z.unknown().optional(),
  parameters: z.unknown().optional(),
})
const Catalog = z.object({ server: z.string().nullish(), tools: z.array(Tool) })
const Query = z.object({ id: z.unknown().optional(), query: z.string() })

/** Keeps a number that JavaScript would respell, such as a 19-digit id, as it was written. */
function exactNumbers(_key: string, value: unknown, context?: { source?: string }): unknown {
  const { rawJSON } = JSON as unknown as { rawJSON: (text?: string) => unknown }
  return typeof value === 'number' && String(value) !== context?.source ? rawJSON(context?.source) : value
}

function parse<T>(shape: z.ZodType<T>, text: string, place: string): T {
  try {
    return shape.parse(JSON.parse(text, exactNumbers))
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw new Error(`${place} is not JSON in UTF-8: ${oneLine((error as Error).message)}`)
    const [{ path, message }] = error.issues as [z.core.$ZodIssue]
    throw new Error(`${place}: ${path.length > 0 ? `${toDotPath(path)}: ` : ''}${message}`)
  }
}

/** The tools in a JSON list, or in an object with `tools`. One that has a `server` gets the name that dsh would give it. */
export function readTools(path: string): ToolSchema[] {
  const shape = z.preprocess(value => (Array.isArray(value) ? { tools: value } : value), Catalog)
  const catalog = parse(shape, readTextFile(path), path)
  return catalog.tools.map(tool => {
    const server = tool.server || catalog.server
    return {
      name: server && splitName(tool.name).server === undefined ? `mcp__${server}__${tool.name}` : tool.name,
      description: tool.description ?? '',
      parameters: tool.inputSchema ?? tool.input_schema ?? tool.parameters,
    }
  })
}

function readQueries(path: string): z.infer<typeof Query>[] {
  const text = readTextFile(path)
  if (/^\s*\[/.test(text)) throw new Error(`${path} is a JSON list. Write one {"id", "query"} object on each line instead.`)
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (line.trim() === '') return []
    const { id = at + 1, query } = parse(Query, line, `${path} line ${at + 1}`)
    return [{ id, query }]
  })
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { tools: { type: 'string', multiple: true }, queries: { type: 'string' }, limit: { type: 'string' } },
  })
  if (!values.tools || !values.queries) throw new Error('search needs --tools FILE and --queries FILE.jsonl')
  const limit = Number(values.limit ?? DEFAULT_LIMIT)
  if (!Number.isInteger(limit) || limit < 1) throw new Error(`--limit must be a whole number from 1 up, not "${values.limit}"`)

  // Pooled catalogs repeat tools. A registry holds each name once.
  const tools = [...Map.groupBy(values.tools.flatMap(readTools), tool => tool.name).values()].map(([first]) => first as ToolSchema)
  const search = new ToolSearch(tools)
  for (const { id, query } of readQueries(values.queries)) {
    process.stdout.write(`${JSON.stringify({ id, names: search.search(query, { limit }).map(hit => hit.item.name) })}\n`)
  }
}

// A scripted MCP server. dsh talks to it over the stdio of a child process; its state lives here, where a test can change it.
import { EventEmitter, once } from 'node:events'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import type { Json } from './request.ts'

export interface McpTool { name: string; description?: string; inputSchema?: Json; [field: string]: Json }

export interface Catalog { server: string; instructions?: string; tools: McpTool[] }

/** Text, or the parts of a result. `image` is base64 PNG; `content` and `structuredContent` are sent as they are. */
export type McpResult = string | { text?: string; image?: string; error?: string; delayMs?: number; content?: Json[]; structuredContent?: Json }

export type McpReply = McpResult | ((args: Json) => McpResult | Promise<McpResult>)

export interface McpOptions extends Catalog {
  /** By the server's own tool name. A tool without one echoes its arguments as JSON. */
  replies?: Record<string, McpReply>
  /** Refuses connections until `revive()`. */
  offline?: boolean
  listDelayMs?: number
  /** More keys for the dsh-mcp-client row, such as `toolCallTimeoutMs` or `reconnect`. */
  config?: Json
}

/** A PNG of one pixel, in base64. */
export const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

const pageSize = 500

/** A tool whose parameters are given as JSON Schemas or type names. All are required, except names that end in `?`. */
export function mcpTool(name: string, description: string, parameters: Record<string, Json> = {}): McpTool {
  const properties = Object.fromEntries(Object.entries(parameters)
    .map(([key, schema]) => [key.replace(/\?$/, ''), typeof schema === 'string' ? { type: schema } : schema]))
  return { name, description, inputSchema: { type: 'object', properties, required: Object.keys(parameters).filter(key => !key.endsWith('?')) } }
}

async function toolResult(result: McpResult, signal: AbortSignal): Promise<Json> {
  const { text, image, error, delayMs, content = [], structuredContent }: Json = typeof result === 'string' ? { text: result } : result
  if (delayMs) await sleep(delayMs, undefined, { signal })
  const texts = [text, error].filter(part => part !== undefined).map(part => ({ type: 'text', text: part }))
  const images = image ? [{ type: 'image', mimeType: 'image/png', data: image }] : []
  return { content: [...texts, ...images, ...content], structuredContent, isError: error !== undefined }
}

export class McpServer {
  /** The calls received, in order. `cancelled` is set when the host gives up on one. */
  readonly calls: { name: string; arguments: Json; cancelled?: true }[] = []
  readonly replies: Record<string, McpReply>
  tools: McpTool[]
  listDelayMs: number
  #offline: boolean
  readonly #options: McpOptions
  readonly #links = new Map<Socket, Server>()
  readonly #events = new EventEmitter()
  readonly #listener = createServer({ noDelay: true }, socket => this.#accept(socket))

  constructor(options: McpOptions) {
    this.#options = options
    this.#offline = options.offline ?? false
    this.tools = options.tools
    this.replies = { ...options.replies }
    this.listDelayMs = options.listDelayMs ?? 0
  }

  /** Resolves with the row that attaches this server to dsh. */
  async listen(): Promise<Json> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening')
    const { server: serverName, config } = this.#options
    const args = [join(import.meta.dirname, 'mcp-stdio.mjs'), String((this.#listener.address() as AddressInfo).port)]
    const reconnect = { initialDelayMs: 250, maxDelayMs: 1000, maxAttempts: 1000 }
    return {
      id: `mcp-${serverName}`,
      name: '@deepseek-ai/dsh-mcp-client',
      config: { serverName, transport: 'stdio', command: process.execPath, args, reconnect, ...config },
    }
  }

  /** Changes the list, and resolves when a connected host has it. */
  async setTools(tools: McpTool[]): Promise<void> {
    this.tools = tools
    if (this.#links.size === 0) return
    await Promise.all([this.#listed(), ...[...this.#links.values()].map(server => server.sendToolListChanged())])
  }

  /** Ends the server process, and refuses new connections until `revive()`. */
  die(): void {
    this.#offline = true
    for (const socket of this.#links.keys()) socket.destroy()
    this.#links.clear()
  }

  /** Resolves when the host has reconnected and has the list. */
  async revive(): Promise<void> {
    this.#offline = false
    if (this.#links.size === 0) await this.#listed()
  }

  close(): void {
    this.die()
    this.#listener.close()
  }

  async #listed(): Promise<void> {
    const [server] = await once(this.#events, 'listed', { signal: AbortSignal.timeout(60_000) })
    // The host reads in order, so it has handled the last page by the time it answers a ping sent after it.
    await sleep(0)
    await server.ping()
  }

  #accept(socket: Socket): void {
    socket.on('error', () => socket.destroy()).on('close', () => this.#links.delete(socket))
    if (this.#offline) return void socket.destroy()
    const { server: name, instructions } = this.#options
    const server = new Server({ name, version: '1.0.0' }, { instructions, capabilities: { tools: { listChanged: true } } })
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => this.#page(server, Number(params?.cursor ?? 0)))
    server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => this.#call(params.name, params.arguments ?? {}, signal))
    this.#links.set(socket, server)
    void server.connect(new StdioServerTransport(socket, socket))
  }

  async #page(server: Server, start: number): Promise<Json> {
    if (start === 0) await sleep(this.listDelayMs)
    const end = start + pageSize
    const tools = this.tools.slice(start, end).map(tool => ({ inputSchema: { type: 'object', properties: {} }, ...tool }))
    if (end < this.tools.length) return { tools, nextCursor: String(end) }
    this.#events.emit('listed', server)
    return { tools }
  }

  async #call(name: string, args: Json, signal: AbortSignal): Promise<Json> {
    const record = { name, arguments: args }
    this.calls.push(record)
    signal.addEventListener('abort', () => Object.assign(record, { cancelled: true }))
    const reply = Object.hasOwn(this.replies, name) ? this.replies[name] : JSON.stringify(args)
    return toolResult(typeof reply === 'function' ? await reply(args) : reply, signal)
  }
}

// A real dsh with a scratch home, a scripted model and scripted MCP servers.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { allHosts, isInstalled, namedHosts } from '../scripts/cache.mjs'
import type { Client, Driver } from './driver.ts'
import { isolatedEnvironment, writeHome, writePreset, writeSettings, writeSkill, type HostName, type HostOptions, type Skill } from './home.ts'
import { McpServer } from './mcp.ts'
import { Model, type Conversation } from './model.ts'
import { next } from './next.ts'
import { rc8 } from './rc8.ts'
import type { Json, Request } from './request.ts'
import { remove, scratchDirectory, writeFiles } from './scratch.ts'
import type { Script } from './script.ts'
import { Session, type UserOptions } from './session.ts'
import { stagedProject } from './stage.ts'

const drivers: Record<HostName, Driver> = { rc8, next }

/** The hosts to run: those named in DSH_FRUGAL_HOSTS, or else rc8, and next if it is installed. */
export const hosts = (namedHosts() ?? allHosts.filter(name => name === 'rc8' || isInstalled(name))) as HostName[]

export interface SessionOptions extends UserOptions {
  /** The default is dsh-frugal where a clone is installed and read, and the host's default otherwise. */
  preset?: string
  cwd?: string
  permission?: 'read-only' | 'workspace-write' | 'danger-full-access'
}

export interface CliResult { code: number | null; stdout: string; stderr: string }

export class Host {
  readonly name: HostName
  /** HOME. */
  readonly userHome = scratchDirectory()
  /** DSH_HOME. */
  readonly home = join(this.userHome, '.dsh')
  readonly workspace = join(this.userHome, 'ws')
  readonly model: Model
  /** By server name. */
  readonly mcp: Record<string, McpServer>
  /** The environment of every dsh process. A change applies from the next start. */
  readonly env: Record<string, string> = {}
  /** The address that dsh printed. On next it holds the login token, which changes with each start. */
  url = ''
  /** What `dsh web` has written, over all its starts. */
  stdout = ''
  stderr = ''
  client: Client
  readonly #driver: Driver
  readonly #options: HostOptions
  readonly #installs: string[]
  readonly #bundledProfiles = new Set<string>()
  readonly #sessions = new Map<string, Session>()
  readonly #children = new Set<ChildProcess>()
  #web?: ChildProcess

  constructor(options: HostOptions) {
    this.name = options.host ?? hosts[0]
    if (!isInstalled(this.name)) throw new Error(`The ${this.name} host is not installed. Run "npm run setup".`)
    this.#driver = drivers[this.name]
    this.#options = options
    const { install = this.#driver.defaultInstall } = options
    this.#installs = install === 'both' ? ['clone', 'bundle'] : [install]
    this.model = new Model(options.model)
    this.mcp = Object.fromEntries((options.mcp ?? []).map(server => [server.server, new McpServer(server)]))
  }

  /** Starts the model and the MCP servers, and fills the home. */
  async prepare(): Promise<void> {
    const modelUrl = await this.model.listen()
    Object.assign(this.env, isolatedEnvironment(this.userHome), {
      DSH_HOME: this.home,
      DSH_TELEMETRY_MODE: 'DISABLED',
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: `${modelUrl}/search`,
    }, this.#options.env)
    const servers = await Promise.all(Object.values(this.mcp).map(server => server.listen()))
    writeHome(this.home, this.#driver, this.#options, [...this.#driver.patch(modelUrl), { insert: servers }])
    writeFiles(this.workspace, this.#options.files ?? {})
    if (this.#installs.includes('clone')) writePreset(this.home, 'dsh-frugal', await this.#project())
    await this.#addBundle('web')
  }

  /** Boots `dsh web`, on the same port as before, since the port is part of the system prompt. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0'
    const web = this.#web = this.#spawn(['web', '--no-open', '--host', '127.0.0.1', '--port', port])
    const printedBefore = this.stdout.length
    web.stderr.on('data', chunk => { this.stderr += chunk })
    this.url = await new Promise<string>((resolve, reject) => {
      web.stdout.on('data', chunk => {
        this.stdout += chunk
        const [url] = this.stdout.slice(printedBefore).match(/http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/) ?? []
        if (url) resolve(url)
      })
      web.once('error', reject).once('close', (code, signal) => {
        const message = `dsh web exited with ${signal ?? code}.\n${this.stderr.slice(-4000)}`
        reject(new Error(message))
        for (const { listener } of this.#sessions.values()) {
          listener.error(message)
          listener.status(false)
        }
      })
    })
    this.client = await this.#driver.connect(this.url, id => this.attach(id).listener)
  }

  /** Ends `dsh web` and keeps its home. A turn in progress rejects. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (!this.#children.has(this.#web)) return
    this.#web.kill(signal)
    await once(this.#web, 'close')
  }

  /** Shuts down cleanly, unless already killed, and boots again. Sessions resume with their next turn. */
  async restart(): Promise<void> {
    await this.kill('SIGTERM')
    await this.start()
  }

  /** Ends everything and removes the home. */
  async stop(): Promise<void> {
    for (const server of Object.values(this.mcp)) server.close()
    this.model.close()
    await Promise.all([...this.#children].map(child => child.kill('SIGKILL') && once(child, 'exit')))
    remove(this.userHome)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  async session({ preset, cwd = this.workspace, permission, ...user }: SessionOptions = {}): Promise<Session> {
    const cloned = this.#installs.includes('clone') && this.#driver.defaultInstall === 'clone'
    const session = this.attach(await this.client.create({ cwd, agentPreset: preset ?? (cloned ? 'dsh-frugal' : undefined) }), user)
    if (permission) await session.command(`/permission ${permission}`)
    return session
  }

  /** The handle of a session that was made some other way, such as by `rpc` or in a browser. */
  attach(id: string, options?: UserOptions): Session {
    if (!this.#sessions.has(id)) this.#sessions.set(id, new Session(this, id))
    const session = this.#sessions.get(id)
    Object.assign(session.options, options)
    return session
  }

  /** Scripts a session that has not begun, such as a subagent, by a piece of its prompt. */
  script(prompt: string, script: Script = []): Conversation {
    return this.model.expect(prompt, script)
  }

  /** Runs one job in the headless profile. */
  async headless(prompt: string, script: Script = []): Promise<CliResult & { requests: Request[] }> {
    await this.#addBundle('headless')
    const conversation = this.script(prompt, script)
    const result = await this.cli(['--profile', 'headless', prompt])
    conversation.rethrow()
    return { ...result, requests: conversation.requests }
  }

  /** Runs this host's own `dsh` command in the workspace. */
  async cli(args: string[]): Promise<CliResult> {
    const child = this.#spawn(args)
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
    return { code, stdout, stderr }
  }

  /** Calls the host's own RPC. Names and payloads differ between the hosts. */
  rpc(method: string, payload?: Json): Promise<Json> {
    return this.client.rpc(method, payload)
  }

  /** A signed-in HTTP request to the host. */
  fetch(path: string, init?: RequestInit): Promise<Response> {
    return this.client.fetch(path, init)
  }

  addSkill(skill: Skill): void {
    writeSkill(this.home, skill)
  }

  writeSettings(settings: object | string): void {
    writeSettings(this.home, settings)
  }

  async #project(): Promise<string> {
    return this.#options.project ?? stagedProject()
  }

  async #addBundle(profile: string): Promise<void> {
    if (!this.#installs.includes('bundle') || this.#bundledProfiles.has(profile)) return
    // With `file:` pnpm installs the listed files, as it does for a tarball or a git URL. A bare path is only linked.
    const { code, stdout, stderr } = await this.cli(['plugin', '--profile', profile, 'add', `file:${await this.#project()}`])
    if (code !== 0) throw new Error(`dsh plugin add failed.\n${stdout}${stderr}`)
    this.#bundledProfiles.add(profile)
  }

  #spawn(args: string[]): ChildProcess {
    const [command, ...fixed] = this.#driver.command
    const child = spawn(command, [...fixed, ...args], { cwd: this.workspace, env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8')
    this.#children.add(child.once('close', () => this.#children.delete(child)))
    return child
  }
}

/** With `boot: false` the home is ready for `cli` or `headless`, and `start()` boots the web profile. */
export async function startHost({ boot = true, ...options }: HostOptions & { boot?: boolean } = {}): Promise<Host> {
  const host = new Host(options)
  try {
    await host.prepare()
    if (boot) await host.start()
    return host
  } catch (error) {
    await host.stop()
    throw error
  }
}

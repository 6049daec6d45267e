// The tool lists of real MCP servers: read from a data folder, or asked from the pinned packages and cached.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { parse } from 'yaml'
import * as z from 'zod'
import { cache } from '../scripts/cache.mjs'
import { installNpmPackage } from '../scripts/setup.mjs'
import { isolatedEnvironment } from './home.ts'
import type { Catalog, McpTool } from './mcp.ts'
import type { Json } from './request.ts'
import { remove, scratchDirectory, writeFiles } from './scratch.ts'

interface Pinned { package: string; args?: string[]; env?: Record<string, string> }

const pinned: Record<string, Pinned> = parse(readFileSync(new URL('../fixtures/mcp/servers.yml', import.meta.url), 'utf8'))

export const serverNames = Object.keys(pinned)

const readJson = (path: string): Json => JSON.parse(readFileSync(path, 'utf8'))

/** Installs the package into a scratch folder, and starts it with a scratch home for long enough to list its tools. */
async function listTools(server: string): Promise<Catalog> {
  const { package: specifier, args = [], env } = pinned[server]
  const home = scratchDirectory()
  installNpmPackage(home, specifier)
  const directory = join(home, 'node_modules', specifier.slice(0, specifier.lastIndexOf('@')))
  const [program] = Object.values<string>(readJson(join(directory, 'package.json')).bin)
  const client = new Client({ name: 'dsh-frugal-evals', version: '1.0.0' })
  try {
    await client.connect(new StdioClientTransport({
      command: process.execPath,
      args: [join(directory, program), ...args],
      cwd: home,
      env: { ...isolatedEnvironment(home), TMPDIR: home, ...env },
      stderr: 'ignore',
    }))
    const { tools } = await client.request({ method: 'tools/list' }, z.object({ tools: z.array(z.custom<McpTool>()) }))
    return { server, instructions: client.getInstructions(), tools }
  } finally {
    await client.close()
    remove(home)
  }
}

async function cachedCatalog(server: string): Promise<Catalog> {
  const file = join(cache, 'catalogs', `${pinned[server].package.replace('/', '+')}.json`)
  if (!existsSync(file)) {
    console.error(`Listing the tools of ${pinned[server].package}`)
    writeFiles(dirname(file), { [basename(file)]: JSON.stringify(await listTools(server)) })
  }
  return readJson(file)
}

/** With `data`, reads `mcp-catalogs/SERVER.json` there. Without it, a server that cannot be had is reported and skipped. */
export async function realCatalogs(data?: string, servers = serverNames): Promise<{ catalogs: Catalog[]; skipped: string[] }> {
  if (data) return { catalogs: servers.map(server => readJson(join(data, 'mcp-catalogs', `${server}.json`))), skipped: [] }
  const catalogs: Catalog[] = []
  const skipped: string[] = []
  for (const server of servers) {
    try {
      catalogs.push(await cachedCatalog(server))
    } catch (error) {
      console.error(`Skipped the ${server} server: ${error.message}`)
      skipped.push(server)
    }
  }
  return { catalogs, skipped }
}

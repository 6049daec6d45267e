// The setups that the evals measure.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { realCatalogs, serverNames } from './catalogs.ts'
import type { Skill } from './home.ts'
import type { Catalog } from './mcp.ts'
import { syntheticCatalogs } from './synthetic.ts'

const descriptions: Record<string, string> = parse(readFileSync(new URL('../fixtures/skills.yml', import.meta.url), 'utf8'))

export const skills: Skill[] = Object.entries(descriptions).map(([name, description]) => ({ name, description }))

const servers = { none: [], seed: ['chrome-devtools', 'tavily'], heavy: serverNames }

export type SetupName = keyof typeof servers

/** Spread it into the options of `startHost`. A figure measured with servers `skipped` is too low. */
export interface Setup { mcp: Catalog[]; skills: Skill[]; skipped: string[] }

/** `data` is the folder given with `--data`. `tools` adds synthetic servers until there are that many MCP tools. */
export async function loadSetup(name: SetupName, { data, tools = 0 }: { data?: string; tools?: number } = {}): Promise<Setup> {
  const { catalogs, skipped } = await realCatalogs(data, servers[name])
  const padding = syntheticCatalogs(tools - catalogs.flatMap(catalog => catalog.tools).length)
  return { mcp: [...catalogs, ...padding], skills: name === 'none' ? [] : skills, skipped }
}

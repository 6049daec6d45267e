// The files that keep sessions of our preset resumable once Frugal has gone.
import { readFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { type Manifest, PACKAGE } from './installs.ts'
import { INHERIT_SERVICES } from './presets.ts'

const LABEL = {
  name: 'Frugal (removed)',
  description: 'The stock agent, kept so that older Frugal sessions can be resumed. Frugal 已卸载，此项仅用于恢复旧会话。',
  order: 99,
}

/**
 * One folder that is both a folder preset and a bundle. It copies no rows of the host, so it survives upgrades.
 * It has our package's name, so that installing the bundle again replaces it and the preset is never declared twice.
 * The script comes first and the manifest last: written in this order over a clone, the folder mounts at every moment.
 */
export function stubFiles(from: string): Map<string, string | Buffer> {
  const manifest = {
    name: PACKAGE,
    version: '0.0.0',
    description: LABEL.description,
    private: true,
    type: 'module',
    frugalStub: true,
    exports: { '.': './stub.mjs', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' } },
  } satisfies Omit<Manifest, 'dsh'> & Record<string, unknown>
  return new Map<string, string | Buffer>([
    ['stub.mjs', readFileSync(new URL(import.meta.resolve('#dist/stub.js')))],
    ['agent.cordis.yml', stringify([{ id: 'frugal-stub', name: './stub.mjs', inject: INHERIT_SERVICES, config: { from } }])],
    ['cordis.patch.yml', stringify([{ insert: [{ id: 'frugal-stub', name: PACKAGE, config: { from, declare: LABEL } }] }])],
    ['preset.yml', stringify(LABEL)],
    ['package.json', `${JSON.stringify(manifest, undefined, 2)}\n`],
  ])
}

// All that `dsh-frugal uninstall` leaves: it keeps the preset's id alive with the rows of the host's own preset.
import { type HostPlugin, warn } from '../host/plugin.ts'
import { declarePreset, inheritPreset } from '../host/presets.ts'

export interface StubConfig {
  readonly from: string
  /** Given by the stub's bundle row. Without it the stub runs as a folder preset's row. */
  readonly declare?: object
}

export default {
  name: 'dsh-frugal/stub',
  inject: [],
  apply(ctx, row) {
    const { from, declare } = row as StubConfig
    return declare ? declarePreset(ctx, () => from, () => declare, error => warn(String(error))) : inheritPreset(ctx, from)
  },
} satisfies HostPlugin

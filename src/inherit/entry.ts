// The preset's first row. It mounts the installed host's own preset, whose rows change with each release.
import { loadBase } from '../core/settings.ts'
import type { HostPlugin } from '../host/plugin.ts'
import { INHERIT_SERVICES, inheritPreset } from '../host/presets.ts'

export default {
  name: 'dsh-frugal/inherit',
  inject: INHERIT_SERVICES,
  apply: (ctx, row) => inheritPreset(ctx, loadBase(row)),
} satisfies HostPlugin

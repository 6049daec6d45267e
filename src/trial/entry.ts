// The row with which `dsh-frugal doctor` asks a scratch dsh whether an install mounts.
import type { HostPlugin } from '../host/plugin.ts'
import { probe, type ProbeConfig } from '../host/probe.ts'

export default { name: 'dsh-frugal/trial', inject: [], apply: (ctx, row) => probe(ctx, row as ProbeConfig) } satisfies HostPlugin

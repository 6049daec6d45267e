import type { Context } from './types.ts'

/** The services that every row of ours waits for. */
export const HOST_SERVICES: readonly string[] = ['tools', 'systemPrompt']

/** The module shape that dsh's loader mounts. */
export interface HostPlugin {
  readonly name: string
  readonly inject: readonly string[]
  apply(ctx: Context, config: unknown): void | Promise<void>
}

export function provideService(ctx: Context, name: string, service: unknown): void {
  ctx.provide(name, service)
}

export function useService<T>(ctx: Context, name: string): T {
  return ctx.get<T>(name)!
}

/** Runs `dispose` when the row is unloaded. */
export function onUnload(ctx: Context, dispose: () => unknown): void {
  ctx.effect(() => dispose)
}

/** The stock profiles print no log, so this goes to the terminal. Standard output is a headless job's answer. */
export function warn(message: string): void {
  process.stderr.write(`dsh-frugal: ${message}\n`)
}

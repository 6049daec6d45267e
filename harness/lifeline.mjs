// A host plugin that ends dsh once the test process is gone, so that a killed run leaves nothing running.
export const name = 'harness-lifeline'

export function apply(ctx, { pid }) {
  const timer = setInterval(() => {
    try {
      process.kill(pid, 0)
    } catch {
      process.exit(1)
    }
  }, 1000).unref()
  ctx.effect(() => () => clearInterval(timer))
}

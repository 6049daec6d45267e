import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'harness/scratch.ts',
    // Tests boot real hosts, often on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
})

import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { fixture } from './support.ts'

const run = (input, ...args) => spawnSync(process.execPath, ['src/cli/entry.ts', 'slim', ...args], { input, encoding: 'utf8' })

it('prints what the model would see, and the saving apart from it', () => {
  const { stdout, stderr } = run('', 'fixtures/outputs/go.txt')
  expect(stdout).toContain('got 4217, want 4218')
  expect(stderr).toMatch(/test run: about \d+ tokens where stock dsh sends \d+ \(9\d% saved\)/)
})

it("reads PowerShell's UTF-16 like UTF-8", () => {
  const utf16 = Buffer.from(`\uFEFF${fixture('go.txt').replaceAll('\n', '\r\n')}`, 'utf16le')
  expect(run(utf16, '-').stdout).toBe(run(fixture('go.txt'), '-').stdout)
})

it('says why a text is unchanged, and refuses what is not text', () => {
  expect(JSON.parse(run('hello', '-', '--json').stdout)).toMatchObject({ skipped: 'small', text: 'hello' })
  expect(run(`${'a'.repeat(9000)}\0`, '-').status).toBe(1)
  expect(run('a\0b', '-')).toMatchObject({ status: 1, stderr: expect.stringContaining('is not text') })
})

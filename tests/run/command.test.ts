import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { scratchDirectory } from '../../harness/index.ts'
import { runChecks } from '../../src/toolkit/checks.ts'
import { commandFor, LONGEST_COMMAND, quote } from '../../src/toolkit/run/command.ts'
import { hasPython, runIn, shells } from './support.ts'

const AWKWARD = `it's "q" $HOME $(touch x) \`touch x\` ’;touch x;‘ \\ %PATH% !! 中文 🧪`

for (const shell of shells) {
  describe.skipIf(!shell.present)(`programs in ${shell.name}`, () => {
    const cwd = scratchDirectory({ 'lib.mjs': 'export const seven = 7' })
    const run = async program => runIn(shell, await commandFor(program, shell.dialect), cwd)
    const printed = async program => (await run(program)).stdout.trim()
    const literal = JSON.stringify(AWKWARD)

    it.each([
      ['javascript', `const path = require('path'); console.log(await Promise.resolve(${literal})) // the end`],
      ['javascript', `#!/usr/bin/env node\r\nimport { seven } from './lib.mjs'\r\nif (seven) console.log(${literal})`],
      ['esm', `const { seven } = await import('./lib.mjs'); if (seven) console.log(${literal})`],
      ['typescript', `enum Kind { A }\nconst text: string = ${literal}\nconsole.log(Kind.A === 0 && text)`],
      ...(hasPython ? [['python', `def f():\n    return text\ntext = ${literal}\nprint(f())`]] : []),
    ])('passes %s code as data', async (language, code) => {
      expect(await printed({ language, code })).toBe(AWKWARD)
      expect(existsSync(join(cwd, 'x'))).toBe(false)
    })

    it('passes a path as data, and reads UTF-8 with a mark and UTF-16', async () => {
      const file = join(cwd, `-a b'c’$(touch x);中.txt`)
      writeFileSync(file, '\ufeff退款', 'utf16le')
      expect(await printed({ language: 'javascript', file, code: 'console.log(FILE_PATH, FILE_CONTENT)' })).toBe(`${file} 退款`)
      if (hasPython) expect(await printed({ language: 'python', file, code: 'print(FILE_CONTENT)' })).toBe('退款')
      writeFileSync(file, '\ufeff退款')
      expect(await printed({ language: 'esm', file, code: 'console.log(FILE_CONTENT.length)' })).toBe('2')
      expect(await printed({ language: 'shell', file, code: 'echo "$FILE_PATH"' })).toBe(file)
      expect(existsSync(join(cwd, 'x'))).toBe(false)
    })

    it.each(hasPython ? ['javascript', 'python'] : ['javascript'])('tells %s when a file is not UTF-8', async language => {
      const file = join(cwd, 'gbk.txt')
      writeFileSync(file, Buffer.from([0xcd, 0xcb, 0xbf, 0xee]))
      expect((await run({ language, file, code: 'FILE_CONTENT' })).stderr).toContain('not valid UTF-8')
    })

    it.each(['javascript', 'esm'])('fails when %s throws, with the line number', async language => {
      const { status, stderr } = await run({ language, code: '\n\nthrow new Error("boom")' })
      expect(status).toBe(1)
      expect(stderr).toMatch(/(?:code\.js|\[eval1\]):3\b/)
    })

    it('quotes any text', async () => {
      const units = fc.constantFrom(..."'\"`$\\‘’‚‛“”;&|(){}<>#*! \na中🧪")
      const samples = await fc.sample(fc.string({ unit: units }), { seed: 1, numRuns: 100 })
      const command = samples.map(text => `echo ${quote(`[${text}]`, shell.dialect)}`).join('\n')
      expect(runIn(shell, command, cwd).stdout.replaceAll('\r', '')).toBe(samples.map(text => `[${text}]\n`).join(''))
    })

    it('runs code just under the limit', async () => {
      const code = `console.log('${'a'.repeat(LONGEST_COMMAND[shell.dialect] - 500)}'.length > 0)`
      expect(await printed({ language: 'esm', code })).toBe('true')
    })

    it('passes the self-checks', async () => {
      const checks = await runChecks(async command => runIn(shell, command).stdout, { check: async () => {} }, shell.dialect)
      expect(checks.filter(check => check.ok).map(check => check.name))
        .toEqual(['shell', 'javascript', 'esm', 'typescript', ...(hasPython ? ['python'] : []), 'store'])
    })
  })
}

describe('commands', () => {
  it('leaves shell code as it is, for hooks to read', async () => {
    expect(await commandFor({ language: 'shell', code: 'rm -rf build' }, 'bash')).toBe('rm -rf build')
  })

  it.each([
    ['javascript', '中'.repeat(50_000), 'bash', /too long/],
    ['shell', '"'.repeat(16_000), 'pwsh', /too long/],
    ['shell', 'echo \0', 'bash', /NUL/],
    ['typescript', 'const a: = 1', 'bash', /does not parse/],
  ])('refuses %s that no command can carry (%#)', async (language, code, dialect, message) => {
    await expect(commandFor({ language, code }, dialect)).rejects.toThrow(message)
  })

  it('fails a check whose error only quotes the probe, and gives the cause', async () => {
    const checks = await runChecks(async command => `not found: ${command}`, { check: () => Promise.reject(new Error('disk full')) })
    expect(checks.filter(check => check.ok)).toEqual([])
    expect(checks.at(-1).detail).toBe('disk full')
  })
})

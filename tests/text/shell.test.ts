import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { splitCommand } from '../../src/text/shell.ts'

const outline = (command, dialect) => splitCommand(command, dialect)?.map(({ word, output }) => `${word}:${output}`).join(' ')

it.each([
  ['mkdir out; curl -s http://127.0.0.1:$PORT/big | wc -c', 'mkdir:terminal curl:pipe wc:terminal'],
  ['command -v wget', 'command:terminal'],
  ['git commit -m "drop curl; wget x" # curl', 'git:terminal'],
  ['A=1 sudo -u me env B=2 timeout -s KILL 5 /usr/bin/CURL.exe x', 'curl:terminal'],
  ['a > f; b 2>/dev/null; c 2>&1; d &> f; e >&2; f 1>>f', 'a:file b:terminal c:terminal d:file e:terminal f:file'],
  ['a &&\n b \\\n c || d &', 'a:terminal b:terminal d:terminal'],
  ["cat > f <<'E'\ncurl it's\nE\nls", 'cat:file ls:terminal'],
  ['x=$(curl a | jq .); echo "$(wget b)" `id` $((1 > 2)) ${y:-z}', 'curl:pipe jq:captured wget:captured id:captured echo:terminal'],
  ['(a; b) | c; { d; } > f', 'a:pipe b:pipe c:terminal d:file'],
  ['for u in a b; do curl $u; done | wc', 'curl:pipe wc:terminal'],
  ['if ! a; then b; else c; fi', 'a:terminal b:terminal c:terminal'],
  ["bash -lc 'curl a' > f", 'curl:file'],
  ['diff <(curl a) b', 'curl:captured diff:terminal'],
  ['echo "open', undefined],
  ['case a in a) b;; esac', undefined],
  ['('.repeat(100), undefined],
])('bash: %s', (command, expected) => {
  expect(outline(command, 'bash')).toBe(expected)
})

it.each([
  ['& "C:\\Program Files\\curl.exe" a | Select-Object -First 5', 'curl:pipe select-object:terminal'],
  ['$r = Invoke-WebRequest a; $s=iwr b', 'invoke-webrequest:captured iwr:captured'],
  ['iwr a `\n -UseBasicParsing *> out.txt', 'iwr:file'],
  ['(iwr a).Content', 'iwr:captured .content:terminal'],
  ['if (Test-Path a) { iwr b }', 'test-path:terminal iwr:terminal'],
  ["@'\ncurl it's\n'@ | Set-Content a; iwr b -Headers @{ A = 'c' }", expect.stringMatching(/:pipe set-content:terminal iwr:terminal$/)],
])('PowerShell: %s', (command, expected) => {
  expect(outline(command, 'pwsh')).toEqual(expected)
})

it('gives arguments without quotes, and redirections apart from them', () => {
  expect(splitCommand(`a | curl -H 'A: b' "c\\"d"e\\ f '' 2>&1 <in`)[1]).toEqual({
    word: 'curl', args: ['-H', 'A: b', 'c"de f', ''], output: 'terminal', fed: true,
    redirections: [{ operator: '2>&', target: '1' }, { operator: '<', target: 'in' }],
  })
})

it('reads back any quoted arguments', async () => {
  await fc.assert(fc.property(fc.array(fc.string({ unit: 'binary-ascii' })), args => {
    expect(splitCommand(['run', ...args.map(arg => `'${arg.replaceAll("'", "'\\''")}'`)].join(' '))[0].args).toEqual(args)
    expect(splitCommand(['run', ...args.map(arg => `'${arg.replaceAll("'", "''")}'`)].join(' '), 'pwsh')[0].args).toEqual(args)
  }), { seed: 5 })
})

it('gives segments or undefined for any text', async () => {
  const unit = fc.constantFrom(...'a =$@(){}<>|&;\'"`\\\n#2', 'do', 'for ', 'sh -c ', 'sudo ')
  await fc.assert(fc.property(fc.string({ unit, maxLength: 30 }), fc.constantFrom('bash', 'pwsh'), (command, dialect) => {
    expect((splitCommand(command, dialect) ?? []).every(segment => typeof segment.word === 'string')).toBe(true)
  }), { seed: 5, numRuns: 3000 })
})

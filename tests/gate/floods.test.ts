import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findFloods } from '../../src/toolkit/gate/floods.ts'

const U = 'https://docs.example.com/a'

describe('the gate rule', () => {
  it.each([
    `curl ${U}`, `curl -fsSL "${U}" 2>&1`, `curl -s ${U} 2>/dev/null`, `curl -sm5 -A Mozilla --retry=2 -X GET ${U}`, `curl -o - ${U}`,
    `cd docs && sudo /usr/bin/CURL.exe ${U}; echo done`, `FOO=1 timeout 5 curl --url ${U}`, `bash -c 'curl ${U}'`,
    `wget -qO- ${U}`, `wget -q -O - ${U}`, `wget --output-document=- ${U}`, `pwsh -c "iwr ${U}"`,
  ])('stops %s', command => {
    expect(findFloods(command, 'bash').map(flood => flood.url)).toEqual([U])
  })

  it.each([
    `Invoke-WebRequest -Uri ${U} -UseBasicParsing`, `irm '${U}'`, `(iwr ${U}).Content`, `curl.exe -sL ${U}`, `wget -Uri ${U}`, `& curl ${U} -useb`,
  ])('stops %s in PowerShell', command => {
    expect(findFloods(command, 'pwsh').map(flood => flood.url)).toEqual([U])
  })

  it.each([
    'command -v wget', 'git commit -m "drop curl"', 'curl --version', `echo curl ${U}`, `# curl ${U}`, `cat <<EOF\ncurl ${U}\nEOF`, 'python -c "import wget"',
  ])('lets a mere mention pass: %s', command => {
    expect(findFloods(command, 'bash')).toEqual([])
  })

  it.each([
    `mkdir out; curl -s ${U} | wc -c`, `curl ${U} > a`, `curl -o a ${U}`, `curl -sLO ${U}`, `x=$(curl ${U})`, `wget ${U}`, `wget -qO a ${U}`,
    `curl -I ${U}`, `curl -r 0-99 ${U}`, `curl -d a=1 ${U}`, `curl -XPOST ${U}`, `curl -u a:b ${U}`, `curl -H "Authorization: x" ${U}`,
    `curl -x http://proxy.example.com ${U}`, `curl "${U}?access_token=1"`, 'curl https://a:b@example.com', `curl "${U}/$PAGE"`, 'curl ftp://example.com/a',
    'curl http://127.0.0.1:$PORT/big', 'curl localhost:3000', 'curl http://[::1]/', 'curl 192.168.1.4/status', 'curl http://api:8080/', `curl "${U}`,
  ])('lets a bounded, local or special request pass: %s', command => {
    expect(findFloods(command, 'bash')).toEqual([])
  })

  it.each([
    `iwr ${U} -OutFile a`, `$r = irm ${U}`, `irm ${U} | Select-Object -First 1`, `(iwr ${U}).StatusCode`, `irm ${U} -Method Post`, 'Get-Command curl',
  ])('lets %s pass in PowerShell', command => {
    expect(findFloods(command, 'pwsh')).toEqual([])
  })

  it('never throws, and never stops a command that has no remote name', async () => {
    const word = fc.constantFrom('curl', 'wget', 'iwr', '-O', '-', '--', '-s', '-H', '"', "'", '(', ')', '|', ';', '$', 'http://', 'localhost', '[', '=')
    await fc.assert(fc.asyncProperty(fc.array(word), fc.constantFrom('bash', 'pwsh'), async (words, dialect) => {
      expect(findFloods(words.join(' '), dialect)).toEqual([])
    }), { seed: 1, numRuns: 1000 })
  })
})

import { describe, expect, it } from 'vitest'
import { addressProblem, reachOfUrl, urlProblem } from '../../src/toolkit/fetch/address.ts'

const url = text => new URL(text)
const PUBLIC = url('https://example.com/')
const LOCAL = url('http://localhost:3000/')

describe('the address rules', () => {
  it.each([
    ['public', ['example.com', 'localhost.example.com', '93.184.216.34', '[2606:4700::1]', '198.18.0.7', '[64:ff9b::5db8:d822]']],
    ['local', ['localhost', 'LOCALHOST.', 'a.localhost', 'nas', 'nas.local', '127.1', '2130706433', '0x7f.1', '0.0.0.0', '10.1.2.3', '172.16.0.1',
      '192.168.0.1', '100.64.0.1', '[::1]', '[::ffff:127.0.0.1]', '[fd00::1]', '[64:ff9b::7f00:1]']],
    ['forbidden', ['169.254.1.1', '0xa9fe0101', '[fe80::1]', '[::ffff:169.254.1.1]', '[64:ff9b::a9fe:101]', '100.100.100.200', '[fd00:ec2::254]',
      '224.0.0.1', '255.255.255.255', '[2002:7f00:1::]']],
  ])('knows each spelling of a %s host', (reach, names) => {
    expect(names.filter(name => reachOfUrl(url(`http://${name}/`)) !== reach)).toEqual([])
  })

  it.each([['file:///a', /only http/], ['http://a:b@example.com', /password/], ['http://169.254.1.1', /link-local/]])('refuses %s', (text, problem) => {
    expect(urlProblem(url(text))).toMatch(problem)
  })

  it('lets no public page redirect to a local one', () => {
    expect(urlProblem(LOCAL, PUBLIC)).toMatch(/private or loopback/)
    expect([urlProblem(LOCAL), urlProblem(LOCAL, LOCAL), urlProblem(PUBLIC, LOCAL)]).toEqual([undefined, undefined, undefined])
  })

  it('checks what a name resolves to', () => {
    expect(addressProblem(PUBLIC, '10.0.0.1')).toBe('example.com resolves to 10.0.0.1, a private or loopback address')
    expect(addressProblem(LOCAL, 'fe80::1%eth0')).toMatch(/link-local/)
    expect([addressProblem(LOCAL, '::1'), addressProblem(PUBLIC, '93.184.216.34')]).toEqual([undefined, undefined])
  })
})

import { describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks, skills } from '../../harness/index.ts'
import { bridged, filler, sharedHost, turnUntil } from './support.ts'

const BODY = 'Always sort the socks by colour.'

describe.each(hosts)('skills on %s', name => {
  const shared = sharedHost({ host: name, skills: [...skills, { name: 'laundry', description: 'Washes and folds clothes.', body: BODY }] })
  const count = (request, text) => request.text.split(text).length - 1

  it('lists names once, and gives descriptions and instructions on demand', async () => {
    const session = await shared.host.session()
    const [first, found, loaded] = await session.turn('go', [bridged('skill_search', { query: 'fold clothes' }), bridged('skill_load', { name: 'laundry' })])
    expect(first.text).toContain('laundry')
    expect(first.text).not.toContain('Washes and folds clothes.')
    expect(found.resultText).toContain('- laundry: Washes and folds clothes.')
    expect(loaded.resultText).toContain(BODY)
    expect(count(loaded, 'Skills:')).toBe(1)
  })

  it.each([
    ['the skill tool', 'go', [call('skill', { name: 'laundry' })]],
    ['skill_load', 'go', [bridged('skill_load', { name: 'laundry' })]],
    ['/name', '/laundry please', []],
  ])('brings a skill loaded by %s back once after compaction', async (_, text, steps) => {
    const session = await shared.host.session()
    expect(count((await session.turn(text, steps)).at(-1), BODY)).toBe(1)
    await session.turn(filler)
    await session.compact()
    await session.turn('next')
    const [later] = await session.turn('and next')
    expect([count(later, BODY), count(later, 'pdf, ')]).toEqual([1, 1])
  })

  it('appends the list again when a skill is added', async () => {
    const session = await shared.host.session()
    await session.turn('go')
    shared.host.addSkill({ name: 'ironing', description: 'Presses shirts.' })
    const request = await turnUntil(session, ({ text }) => text.includes('ironing'))
    expect(request.text).not.toContain('Presses shirts.')
    expect(prefixBreaks(session.requests)).toEqual([])
  })
})

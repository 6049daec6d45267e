import { describe, expect, it } from 'vitest'
import { firstChange } from '../../src/ledger/watch.ts'
import { request, result, tool, user } from './parts.ts'

const [hello, output] = [user('hello', { kind: 'plugin', plugin: 'notes' }), result('c', 'long output')]
const base = { system: 'One.\n\nTwo.\n\nThree.', tools: [tool('a'), tool('b')], messages: [hello, output] }
const change = fields => firstChange(request(base), request({ ...base, ...fields }))

describe('firstChange', () => {
  it('finds none in a longer request, nor in an equal copy', () => {
    expect(change({ messages: [hello, output, user('more')] })).toBeUndefined()
    expect(change(structuredClone(base))).toBeUndefined()
  })

  it.each([
    [{ model: 'n', system: '' }, 'model', 'the model changed from m to n'],
    [{ system: 'One.\n\nPlan first.\n\n\nTwo.\n\nThree.', tools: [] }, 'system', 'the system section "Plan first." was added'],
    [{ system: `${base.system}\n\nFour.` }, 'system', 'the system section "Four." was added'],
    [{ system: 'One.\n\nThree.' }, 'system', 'the system section "Two." was removed'],
    [{ system: 'One.\n\nTwo!\n\nThree.' }, 'system', 'the system section "Two." changed'],
    [{ tools: [tool('b', 'New.'), tool('c')], messages: [] }, 'tools', 'tools: added c; removed a; changed b'],
    [{ tools: [tool('b'), tool('a')] }, 'tools', 'the tools changed their order'],
    [{ messages: [user('Summary', { kind: 'plugin', compactionId: 'x' })] }, 'compaction', 'compaction put a summary in place of the history from message 1'],
    [{ messages: [hello, { ...output, content: [{ type: 'text', text: 'long…' }] }] }, 'compaction', 'the tool result in message 2 was pruned'],
    [{ messages: [user('other'), output] }, 'messages', 'message 1, from notes, was replaced'],
    [{ messages: [hello] }, 'messages', 'message 2, from tool, was removed'],
  ])('names the first part that changed: case %#', (fields, cause, detail) => {
    expect(change(fields)).toEqual({ cause, detail })
  })

  it('keeps its detail to one short line, whatever the names', () => {
    const tools = Array.from({ length: 5000 }, (_, at) => tool(`x\n${'y'.repeat(200)}${at}`))
    expect(change({ tools }).detail).toMatch(/^.{1,240}$/)
  })
})

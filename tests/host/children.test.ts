import { describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks } from '../../harness/index.ts'
import { bridged, plugin, run, sharedHost, shell, shop } from './support.ts'

const ORDER = 'mcp__shop__get_order'

describe.each(hosts)('child agents on %s', name => {
  const shared = sharedHost({ host: name, mcp: [shop()], plugins: [plugin('probe')] })

  async function delegate(prompt, steps, tool = 'subagent') {
    const child = shared.host.script(prompt, [...steps, 'finished'])
    const parent = await shared.host.session()
    await parent.turn('first')
    await parent.turn('delegate', [bridged(tool, { description: 'Child', prompt })])
    return child.answered()
  }

  it.each(['subagent', 'subagent_fork'])('serves a child of %s like its parent', async tool => {
    const requests = await delegate(`Look it up for ${tool}`, [call('tool_search', { query: 'order' }), bridged(ORDER, { sku: 'C' })], tool)
    expect(requests[0].toolNames).not.toContain(ORDER)
    expect(requests[0].toolNames.includes('report')).toBe(name === 'rc8')
    expect(requests[0].text.split('- shop (6)')).toHaveLength(2)
    expect(requests[2].resultText).toBe('{"sku":"C"}')
    expect(prefixBreaks(requests)).toEqual([])
  })

  it('hides nothing from a child that may not use the loading tools', async () => {
    const [first, called] = await delegate(`[allow read,${ORDER}]`, [call(ORDER, { sku: 'D' })])
    expect(first.toolNames).toEqual(expect.arrayContaining(['read', ORDER]))
    expect(first.text).not.toContain('<tool-context>')
    expect(called.resultText).toBe('{"sku":"D"}')
  })

  it('declares everything to a child that is denied only the bridge', async () => {
    const [first] = await delegate('[deny tool_call]', [])
    expect(first.toolNames).toContain(ORDER)
    expect(first.toolNames).not.toContain('tool_search')
  })

  it('neither shows nor runs a tool that the child is denied', async () => {
    const wipe = 'mcp__shop__wipe_table'
    const requests = await delegate(`[deny ${wipe}]`, [call('tool_search', { query: 'erase a table' }), bridged(wipe), bridged('wipe_table'), call(wipe)])
    expect(requests[1].resultText + requests[1].latest.at(-1).text).not.toContain('wipe_table')
    expect(requests.slice(2).map(request => request.results[0].isError)).toEqual([true, true, true])
    expect(shared.host.mcp.shop.calls.map(made => made.name)).not.toContain('wipe_table')
  })

  const noisy = run(`node -e "for (let n = 1; n <= 3000; n++) console.log('fetched item ' + n)"`)

  it('drops nothing from the output of a child that cannot retrieve it', async () => {
    const [, printed] = await delegate(`[allow ${shell}]`, [run(`node -e "for (let n = 1; n <= 3000; n++) console.log('item ' + n)"`)])
    expect(printed.resultText.match(/^item \d+$/gm)).toHaveLength(3000)
  })

  it('lets a child retrieve what was slimmed', async () => {
    const retrieve = ({ resultText }) => call('ctk_retrieve', { id: resultText.match(/\[ctk_retrieve id=(\w+)\]/)[1], offset: 1500, limit: 1 })
    const [, , retrieved] = await delegate(`[allow ${shell},ctk_retrieve]`, [noisy, retrieve])
    expect(retrieved.resultText).toContain('fetched item 1500')
  })
})

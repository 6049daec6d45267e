// PANEL_SHOTS=DIR saves screenshots there. docs/panel.png is one of them.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { countTokens } from '../../evals/lib/tokens.ts'
import { chromiumPath, launchBrowser, openPage } from '../../harness/browser.ts'
import { call, hosts, mcpTool, startHost } from '../../harness/index.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const server = (name, subject, verbs) => ({
  server: name,
  tools: verbs.map(verb => mcpTool(verb, `Runs ${verb.replaceAll('_', ' ')} on ${subject}, and returns the outcome.`, { target: 'string' })),
})
const mcp = [
  server('browser', 'a web page in the browser', ['take_screenshot', 'navigate_page', 'click', 'fill_form', 'list_pages', 'take_snapshot']),
  server('github', 'a GitHub repository', ['create_issue', 'list_issues', 'get_pull_request', 'merge_pull_request', 'list_branches']),
  server('postgres', 'the SQL database', ['execute_sql', 'list_tables', 'describe_table']),
]

/** Makes Frugal's next reading of the conversation fail, when the user says "break". */
const saboteur = `export function apply(ctx) {
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.content[0]?.text !== 'break') return
    const { session } = agent
    session.deriveMessages = () => { delete session.deriveMessages; throw new Error(${JSON.stringify(MARKUP)}) }
  })
}`

function post(host, payload, init = {}) {
  const [path, method] = host.name === 'rc8' ? ['/dsh-frugal/panel', 'panel'] : ['/api/dsh-frugal/panel', 'dsh-frugal/panel']
  return host.fetch(path, { method: 'POST', body: JSON.stringify({ type: 'client-request', rpcId: '1', method, payload }), ...init })
}
const ask = async (host, payload) => (await (await post(host, payload)).json()).result.value
const stateOf = async (host, session) => (await ask(host, { sessionId: session.id })).value?.state
const pocket = (state, id) => state.pockets.find(each => each.id === id)

describe.each(hosts)("the panel's endpoint on %s", name => {
  let host, session
  beforeAll(async () => {
    host = await startHost({ host: name, mcp })
    session = await host.session()
    await session.turn('Hello')
  })
  afterAll(() => host?.stop())

  it('holds a request until the session changes', async () => {
    const { value: { state, tag } } = await ask(host, { sessionId: session.id })
    expect(state.ledger.session.steps).toBe(1)
    const held = ask(host, { sessionId: session.id, seen: tag })
    await (await host.session()).command('/pocket')
    expect(await Promise.race([held, sleep(700, 'held')])).toBe('held')
    await session.turn('Again')
    expect((await held).value.tag).not.toBe(tag)
  })

  it('refuses a foreign Origin, and changes nothing', async () => {
    const lock = { sessionId: session.id, set: { pocket: 'github', action: 'lock' } }
    expect((await post(host, lock, { headers: { origin: 'https://elsewhere.invalid' } })).status).toBe(403)
    if (name === 'next') expect((await post(host, lock, { headers: { cookie: '' } })).status).toBe(401)
    expect(pocket(await stateOf(host, session), 'github').state).toBe('closed')
    expect((await post(host, { sessionId: session.id }, { headers: { origin: new URL(host.url).origin } })).status).toBe(200)
  })

  it('names what is wrong with a request', async () => {
    expect((await ask(host, { sessionId: 7 })).error).toContain('sessionId')
    expect((await ask(host, { sessionId: 'session-none' })).error).toMatch(/not found/i)
    expect((await ask(host, { sessionId: session.id, set: { pocket: 'nowhere', action: 'lock' } })).error).toContain('nowhere')
    expect((await post(host, {}, { body: '{' })).status).toBe(400)
  })

  it('has nothing for a session that Frugal leaves as stock', async () => {
    const stock = await host.session({ preset: name === 'rc8' ? 'standard' : 'ptc' })
    await stock.turn('Hello')
    expect(await ask(host, { sessionId: stock.id })).toEqual({ value: null })
  })

  it('shows the figures and a lock after a restart, before the next turn', async () => {
    const { value: { state } } = await ask(host, { sessionId: session.id, set: { pocket: 'github', action: 'lock' } })
    expect(pocket(state, 'github').state).toBe('locked')
    await host.restart()
    // A clone mounts, and gets its route, with the first session that uses it.
    await host.session()
    const resumed = await stateOf(host, session)
    expect(pocket(resumed, 'github').state).toBe('locked')
    expect(resumed.ledger.session).toEqual(state.ledger.session)
    expect(resumed.ledger.faults).toEqual([])
  })
})

it.runIf(hosts.includes('rc8'))('hands the route to the clone when the bundle is unloaded', async () => {
  await using host = await startHost({ host: 'rc8', install: 'both', mcp })
  const [standard, frugal] = [await host.session({ preset: 'standard' }), await host.session()]
  for (const session of [standard, frugal]) await session.turn('Hello')
  expect((await stateOf(host, standard)).ledger.mode).toBe('active')
  appendFileSync(join(host.home, 'cordis.patch.yml'), '- {id: frugal-ledger, disabled: true}\n')
  await expect.poll(() => ask(host, { sessionId: standard.id }), { timeout: 30_000 }).toEqual({ value: null })
  expect((await stateOf(host, frugal)).ledger).toMatchObject({ mode: 'active', faults: [] })
})

if (!chromiumPath) console.warn('Skipping the browser tests of the panel: there is no Chromium on PATH.')

describe.runIf(chromiumPath)('the panel in a browser', () => {
  let browser
  beforeAll(async () => { browser = await launchBrowser() })
  afterAll(() => browser?.close())

  const homeFiles = { 'settings.yaml': 'ui-onboarding: {welcomeNoticeVersion: 2026-08-13.1}\n' }
  const pillOf = page => page.locator('.frugal-pill')
  const panelOf = page => page.locator('.frugal-panel')
  const shows = (locator, text) => locator.filter({ hasText: text }).waitFor()
  const shoot = (page, name) => process.env.PANEL_SHOTS && page.screenshot({ path: join(process.env.PANEL_SHOTS, `${name}.png`) })

  async function send(page, text) {
    await page.locator('textarea').fill(text)
    await page.keyboard.press('Enter')
  }

  /** A session that the page lists, with a turn behind it. */
  async function listed(host, agentPreset, text = 'Hello') {
    const { workspace } = await host.rpc('workspace.create', { path: host.workspace })
    const { sessionId } = await host.rpc('session.create', { workspaceId: workspace.workspaceId, agentPreset })
    const session = host.attach(sessionId)
    await session.turn(text)
    await host.rpc('session.rename', { sessionId, title: `On ${agentPreset} ${text}` })
    return session
  }
  const visit = (page, title) => page.getByRole('treeitem', { name: title }).click()

  describe.runIf(hosts.includes('rc8'))('on rc8', () => {
    it('goes from a clone through the picker to a turn, the panel and a lock', async () => {
      await using host = await startHost({ host: 'rc8', mcp, homeFiles, model: { countTokens } })
      await host.rpc('workspace.create', { path: host.workspace })
      const { page, errors } = await openPage(browser, host, { deviceScaleFactor: process.env.PANEL_SHOTS ? 1.5 : 1 })
      await page.getByRole('button', { name: 'Standard mode' }).click()
      // The button changes at once, and a message sent before the preset has mounted starts the session as Standard.
      await Promise.all([page.waitForResponse(/agentPreset\.select/), page.getByRole('menuitem', { name: /^Frugal/ }).click()])
      await page.getByRole('button', { name: /^Frugal/ }).waitFor()
      host.script('Take a screenshot', [
        call('tool_call', { name: 'mcp__browser__navigate_page', arguments: { target: 'checkout' } }),
        call('tool_call', { name: 'mcp__browser__take_screenshot', arguments: { target: 'checkout' } }),
        call('bash', { command: 'for i in $(seq 900); do echo "GET /cart 200 in $((i % 9)) ms"; done', description: 'Read the access log' }),
        'The checkout page loads, and the log has no errors.',
      ])
      await send(page, 'Take a screenshot of the checkout page in the browser')
      await page.getByText('The checkout page loads').waitFor()
      await shows(page.locator('[data-subcalls]').last(), 'take_screenshot')

      await page.reload()
      await shows(pillOf(page), /Frugal saved ≈[\d.]+K tok/)
      await pillOf(page).click()
      const bars = panelOf(page).locator('.frugal-chart > div')
      await expect.poll(() => bars.count()).toBe(4)
      const [panel, composer, pill] = await Promise.all([panelOf(page), page.locator('textarea'), pillOf(page)].map(each => each.boundingBox()))
      expect(panel.y + panel.height).toBeLessThan(composer.y)
      expect(pill.y).toBeGreaterThan(composer.y + composer.height)

      const row = id => panelOf(page).getByRole('listitem').filter({ has: page.getByText(id, { exact: true }) })
      const presses = [['Hold', 'postgres', 'Held'], ['Release', 'postgres', 'Closed'], ['Hold', 'browser', 'Held'], ['Lock', 'postgres', 'Locked']]
      for (const [button, id, state] of presses) {
        await page.getByRole('button', { name: `${button} ${id}` }).click()
        await shows(row(id).locator('.frugal-state'), state)
      }
      await shows(panelOf(page), 'freed only at the next compaction')
      const { items } = await host.rpc('session.list')
      const session = host.attach(items.find(item => !item.blank).sessionId)
      const [, locked] = await session.play(() => send(page, 'Is the postgres database slow too?'), [
        call('bash', { command: 'echo "slow queries: 0"', description: 'Count slow queries' }),
        'No. There were no slow queries.',
      ])
      expect(locked.text).not.toContain('Runs execute sql')
      await expect.poll(() => bars.count(), { timeout: 30_000 }).toBe(6)
      await page.mouse.move(0, 0)
      await shoot(page, 'en-light')
      const colour = () => panelOf(page).evaluate(element => getComputedStyle(element).backgroundColor)
      const light = await colour()
      await page.emulateMedia({ colorScheme: 'dark' })
      await expect.poll(colour).not.toBe(light)
      await shoot(page, 'en-dark')
      expect(errors).toEqual([])
      await page.close()
    })

    describe('with the bundle and two generations of the clone', () => {
      let host, sessions
      beforeAll(async () => {
        host = await startHost({ host: 'rc8', install: 'both', mcp, homeFiles, plugins: [{ source: saboteur }] })
        sessions = [await listed(host, 'standard'), await listed(host, 'dsh-frugal', 'first')]
        appendFileSync(join(host.home, '.agent-presets/dsh-frugal/agent.cordis.yml'), '\n# edited\n')
        sessions.push(await listed(host, 'dsh-frugal', 'second'))
        await listed(host, 'code')
      })
      afterAll(() => host?.stop())

      it('has one pill, which follows the session on screen and is quiet while nothing happens', async () => {
        const { page, errors } = await openPage(browser, host)
        for (const [index, title] of ['On standard', 'On dsh-frugal first', 'On dsh-frugal second'].entries()) {
          for (let turn = 0; turn < index; turn++) await sessions[index].turn('More')
          await visit(page, title)
          await page.locator('.frugal-pill[aria-expanded=false]').click()
          await expect.poll(() => page.locator('.frugal-chart > div').count()).toBe(index + 1)
          expect(await pillOf(page).count()).toBe(1)
          expect((await stateOf(host, sessions[index])).ledger.faults).toEqual([])
        }
        const asked = []
        page.on('request', request => request.url().endsWith('/panel') && asked.push(request))
        await sleep(1500)
        expect(asked.length).toBeLessThanOrEqual(1)
        await Promise.all([page.waitForResponse(response => response.url().endsWith('/panel')), visit(page, 'On code')])
        expect(await pillOf(page).count()).toBe(0)
        expect(errors).toEqual([])
        await page.close()
      })

      it("speaks Chinese, and turns red with the server's reason as text", async () => {
        const { page } = await openPage(browser, host, { locale: 'zh-CN', colorScheme: 'dark' })
        await visit(page, 'On standard')
        await pillOf(page).filter({ hasText: '已省' }).click()
        await shows(panelOf(page), '下次压缩才释放')
        await shoot(page, 'zh-dark')
        await sessions[0].turn('break')
        await shows(pillOf(page), MARKUP)
        await shows(panelOf(page).getByRole('alert'), MARKUP)
        expect(await page.locator('img[src=x]').count()).toBe(0)
        const [red, green] = (await pillOf(page).evaluate(element => getComputedStyle(element).color)).match(/\d+/g).map(Number)
        expect(red).toBeGreaterThan(2 * green)
        await page.emulateMedia({ colorScheme: 'light' })
          await shoot(page, 'zh-light-degraded')
        await page.close()
      })

      it('goes on after a restart of the host, without a reload', async () => {
        const { page } = await openPage(browser, host)
        await visit(page, 'On dsh-frugal first')
        await pillOf(page).click()
        await host.kill('SIGTERM')
        await shows(panelOf(page), 'Reconnecting')
        await host.start()
        await shows(panelOf(page), 'Net estimates')
        await sessions[1].turn('Back')
        await expect.poll(() => page.locator('.frugal-chart > div').count(), { timeout: 30_000 }).toBe(3)
        await page.close()
      })

      it("leaves the host's page working when the panel fails", async () => {
        const { page } = await openPage(browser, host)
        await page.route('**/dsh-frugal/panel', route => {
          const result = { ok: true, value: { value: { state: { ledger: null }, tag: 'x' } } }
          const { rpcId, payload } = route.request().postDataJSON()
          if (!payload.seen) return route.fulfill({ json: { type: 'server-response', rpcId, result } })
        })
        const crash = page.waitForEvent('console', message => message.text().includes('slot entry crashed'))
        await visit(page, 'On dsh-frugal second')
        await crash
        const [request] = await sessions[2].play(() => send(page, 'Are you there?'))
        expect(request.text).toContain('Are you there?')
        await page.close()
      })
    })
  })

  // The PyPI build lacks a package that its conversation view needs, so its page stops after loading the modules.
  it.runIf(hosts.includes('next'))('is loaded by the page of next, and is not among the modules that fail', async () => {
    await using host = await startHost({ host: 'next' })
    const { page, errors } = await openPage(browser, host)
    await page.getByText('Failed to load plugins').or(page.getByRole('textbox')).first().waitFor()
    expect(await page.evaluate(() => JSON.stringify(globalThis.__DSH_BOOT__))).toContain('"dsh-frugal"')
    expect(await page.locator('body').innerText()).not.toContain('dsh-frugal')
    expect(errors).toEqual([])
    await page.close()
  })
})

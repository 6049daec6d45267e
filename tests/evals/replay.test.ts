import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { loadJobs, replay, serversOf, startReplayer, toJob } from '../../evals/lib/replay.ts'
import { actionsOf } from '../../evals/lib/replay/job.ts'
import { call, hosts } from '../../harness/index.ts'

const shellJob = (command, text, needed = []) => toJob('shell', [
  { role: 'user', text: 'Run it.' },
  { role: 'assistant', text: '', tool: 'bash', args: { command, description: 'Run it' } },
  { role: 'tool', text, needed },
])

const passes = Array.from({ length: 4000 }, (_, index) => `ok ${index + 1} keeps the order of the rows`)
const longRun = shellJob('npm test', ['TAP version 13', ...passes, '1..4000', '# pass 4000', ''].join('\n'), [passes[99]])

describe.each(hosts)('a replay on stock %s', name => {
  let replayer
  beforeAll(async () => { replayer = await startReplayer({ host: name, install: 'none' }) })
  afterAll(() => replayer?.host.stop())

  it('gives each recorded result back as it was, in the recorded number of steps', async () => {
    for (const job of loadJobs().filter(each => serversOf(each).length === 0)) {
      const { session, bill } = await replayer.play(job)
      const summaries = job.turns.filter(turn => turn.summary).length
      expect(session.requests.flatMap(request => request.results.map(({ text }) => text))).toEqual(actionsOf(job).map(action => action.result))
      expect(bill.steps).toBe(actionsOf(job).length + job.turns.length + summaries)
    }
  })

  it('executes no command, recorded or not', async () => {
    const { session } = await replayer.play(shellJob('touch ran', 'out\n[stderr]\nerr\n[exit code: 3]'))
    expect(session.requests[1].resultText).toBe('out\n[stderr]\nerr\n[exit code: 3]')
    const [, after] = await session.turn('Again.', [call('bash', { command: 'touch ran', description: 'Touch' })])
    expect(after.resultText).toContain('The recording holds no result')
    expect(existsSync(join(replayer.host.workspace, 'ran'))).toBe(false)
  })

  it('pays for a needed line that the host cut', async () => {
    const { requests, extraSteps, lost } = await replayer.play(longRun)
    expect(requests[1].resultText).not.toContain(passes[99])
    expect(requests[2].resultText).toContain(passes[99])
    expect([extraSteps.map(step => step.cause), lost]).toEqual([['retrieval'], []])
  })
})

it('pays for a needed line that Frugal left out', async () => {
  const { host, requests, extraSteps, lost } = await replay(longRun)
  await host.stop()
  expect(requests[1].resultText).toContain('[ctk_retrieve id=')
  expect(requests.at(-1).resultText).toContain(passes[99])
  expect([extraSteps.map(step => step.cause), lost]).toEqual([['retrieval'], []])
})

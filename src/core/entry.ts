// The row that provides the `frugal` service and holds all of our listeners on the host.
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { assembleFor, shapeAssemblies } from '../host/assembly.ts'
import { restoreShellOutput } from '../host/output.ts'
import { HOST_SERVICES, type HostPlugin, provideService, warn } from '../host/plugin.ts'
import { declarePreset } from '../host/presets.ts'
import { declaredBy, editSteps, endsTurn, loggedMessageId, onSessionEvent, onToolsChange, onUserText } from '../host/steps.ts'
import { checkCalls, editResults, restoreFailures } from '../host/tools.ts'
import type { Context, Execution, Message } from '../host/types.ts'
import { readTextFile } from '../text/file.ts'
import { registerBridge } from './bridge.ts'
import { Calls } from './calls.ts'
import { Faults } from './faults.ts'
import { Prefix } from './prefix.ts'
import { Frugal, SERVICE } from './service.ts'
import type { Session } from './session.ts'
import { loadBase, loadSections, loadSettings } from './settings.ts'

async function prepareStep(frugal: Frugal, prefix: Prefix, session: Session, given: readonly Message[]): Promise<readonly Message[]> {
  let step = { session, visible: [] as Message[], mayHaveLost: false, entering: [...given] }
  try {
    step.visible = session.messages()
    step.mayHaveLost = session.notice(step.visible, given)
    if (session.mode === 'active') {
      session.refreshMarks(step.visible, step.mayHaveLost)
      await frugal.run(session, 'step', step)
      await frugal.run(session, 'lateStep', step)
    }
    const ours = session.mode === 'active' ? session.flush() : undefined
    if (ours) step.entering.push(ours)
  } catch (error) {
    frugal.degrade(session, 'preparing a step', error)
  }
  if (session.mode === 'degraded') {
    step = { ...step, entering: [...given] }
    prefix.restore(session)
  }
  await frugal.run(session, 'stepReady', step)
  return step.entering
}

function watchSteps(ctx: Context, frugal: Frugal): void {
  const prefix = new Prefix(ctx, frugal)
  onToolsChange(ctx, () => prefix.registryChanged())
  onUserText(ctx, (agent, text) => prefix.heard(agent, text))
  shapeAssemblies(ctx, (agent, assembly, hook) => prefix.shape(agent, assembly, hook))
  editSteps(ctx, async (agent, entering) => {
    const session = frugal.sessionOf(agent)
    return session ? prepareStep(frugal, prefix, session, entering) : entering
  })
  onSessionEvent(ctx, (hostSession, event) => {
    const session = frugal.sessions.get(hostSession)
    if (!session) return
    session.logged(loggedMessageId(event))
    if (declaredBy(event)?.some(name => session.hidden.has(name))) {
      frugal.degrade(session, 'hiding tools', 'a hidden tool was declared all the same')
    }
    frugal.tell(session, 'event', session, event)
    if (endsTurn(event) && session.mode !== 'stock') frugal.tell(session, 'turnEnd', session)
  })
}

function watchCalls(ctx: Context, frugal: Frugal): void {
  const calls = new Calls(frugal)
  /** A listener that throws would replace the call's result, so a fault here changes nothing. */
  async function served<T>(exec: Execution, act: (session: Session) => Promise<T>): Promise<T | undefined> {
    const session = frugal.sessionOf(exec.agent)
    try {
      return session && session.mode !== 'stock' ? await act(session) : undefined
    } catch (error) {
      frugal.faults.record(`calling ${exec.name}`, error)
      return undefined
    }
  }
  checkCalls(ctx, exec => served(exec, session => calls.before(session, exec)))
  editResults(ctx, (exec, result, rewritten) => served(exec, session => calls.after(session, exec, result, rewritten)))
  restoreShellOutput(ctx, exec => served(exec, session => calls.wantsWhole(session, exec)), (exec, cut) => calls.restored(exec, cut))
  restoreFailures(ctx)
  registerBridge(ctx, frugal, calls)
}

export default {
  name: 'dsh-frugal',
  inject: HOST_SERVICES,
  apply(ctx, row) {
    const faults = new Faults(warn)
    const frugal = new Frugal(faults, agent => assembleFor(ctx, agent))
    frugal.settings = frugal.configured(() => loadSettings(row), loadSections)
    watchSteps(ctx, frugal)
    watchCalls(ctx, frugal)
    provideService(ctx, SERVICE, frugal)
    const label = (): object => parse(readTextFile(fileURLToPath(import.meta.resolve('#preset.yml'))))
    declarePreset(ctx, () => loadBase(row), label, error => faults.record('declaring the preset', error))
  },
} satisfies HostPlugin

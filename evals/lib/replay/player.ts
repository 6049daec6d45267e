// The scripted model. It makes a job's recorded calls in order, and spends the steps that its context forces on it.
import { call, type Player, type Reply, type Request } from '../../../harness/index.ts'
import type { Json } from '../../../harness/request.ts'
import { mcpName, type Action, type Turn } from './job.ts'
import { isHostCut, missingLines, nextFetch, pageShows } from './retrieval.ts'
import { searchWords, showsName, showsSignature } from './signatures.ts'

export interface Rules {
  /** Whether `name(required, …)` is enough for a call that uses only the arguments it shows. */
  shortForms: boolean
  /** Whether a needed line must stand in the result as it was. */
  verbatim: boolean
}

export const usualRules: Rules = { shortForms: true, verbatim: false }
export const strictRules: Rules = { shortForms: false, verbatim: true }

/** A step that the recording does not hold. `call` counts the job's recorded calls from 1. */
export interface ExtraStep { cause: 'signature' | 'retrieval' | 'refusal'; call: number; tool: string; detail: string }

export interface LostLine { call: number; tool: string; line: string }

const MOST_FETCHES = 12

/** Yields replies. When it resumes, `#request` is the request that followed. */
type Steps = Generator<Reply, void>

export class ScriptedModel {
  readonly extraSteps: ExtraStep[] = []
  readonly lost: LostLine[] = []
  readonly #rules: Rules
  readonly #cue: (action: Action) => () => boolean
  #request: Request
  #calls = 0
  #said = ''

  /** `cue` prepares the recorded result, and returns a test of whether the call reached its tool. */
  constructor(cue: (action: Action) => () => boolean, rules = usualRules) {
    this.#cue = cue
    this.#rules = rules
  }

  player(turn: Turn): Player {
    const steps = this.#turn(turn)
    return request => {
      this.#request = request
      return steps.next().value || undefined
    }
  }

  * #turn({ summary, prompt, actions, answer }: Turn): Steps {
    this.#said = `${summary ?? this.#said}\n${prompt}`
    for (const [index, action] of actions.entries()) {
      this.#calls++
      this.#said += `\n${action.text}\n${Object.values(action.args).join('\n')}`
      yield* this.#learn(action)
      yield* this.#run(action)
      yield* this.#recover(action, actions[index + 1])
    }
    yield answer
  }

  #call(tool: string, args: Json): ReturnType<typeof call> {
    const { toolNames } = this.#request
    return toolNames.includes(tool) || !toolNames.includes('tool_call') ? call(tool, args) : call('tool_call', { name: tool, arguments: args })
  }

  #spend(cause: ExtraStep['cause'], { tool }: Action, detail: string): void {
    this.extraSteps.push({ cause, call: this.#calls, tool, detail })
  }

  /** The calls that could bring a signature, in the order a model would try them. */
  #lookups(tool: string): [string, Json][] {
    const request = this.#request
    const server = mcpName(tool)?.server
    if (showsName(request, tool)) return [['tool_load', { names: [tool] }]]
    return [['tool_search', { query: searchWords(request, tool) }], ['tool_load', { scope: server ? `mcp:${server}` : 'dsh:' }]]
  }

  * #learn(action: Action): Steps {
    const { tool, args } = action
    const tried = new Set<string>()
    while (!this.#request.toolNames.includes(tool) && !showsSignature(this.#request, tool, args, this.#rules.shortForms)) {
      const lookup = this.#lookups(tool).find(each => !tried.has(JSON.stringify(each)))
      if (!lookup) throw new Error(`No signature of ${tool} came after ${[...tried].join(', ')}. The last result: ${this.#request.resultText}`)
      tried.add(JSON.stringify(lookup))
      this.#spend('signature', action, `${lookup[0]} ${JSON.stringify(lookup[1])} for (${Object.keys(args).join(', ')})`)
      yield this.#call(...lookup)
    }
  }

  /** A refused call is made again, since the recording holds no result for any other. */
  * #run(action: Action): Steps {
    const reached = this.#cue(action)
    yield { text: action.text, calls: [this.#call(action.tool, action.args)] }
    if (!reached()) {
      this.#spend('refusal', action, this.#request.resultText.slice(0, 100))
      yield this.#call(action.tool, action.args)
    }
    const { resultText } = this.#request
    if (!reached() || (resultText.startsWith('Error:') && !action.result.includes(resultText.slice(0, 40)))) {
      throw new Error(`Call ${this.#calls}, of ${action.tool}, did not give its recorded result: ${resultText.slice(0, 500)}`)
    }
  }

  * #recover(action: Action, following?: Action): Steps {
    const shown = this.#request.resultText
    const inRecording = (line: string): boolean => isHostCut(shown) && following !== undefined && pageShows(line, following.result)
    let lines = missingLines(action, this.#request, this.#rules.verbatim).filter(line => !inRecording(line))
    const pages: string[] = []
    const tried = new Set<string>()
    while (lines.length > 0 && pages.length < MOST_FETCHES) {
      const fetch = nextFetch({ lines, action, shown, said: this.#said, pages })
      if (!fetch || tried.has(JSON.stringify(fetch))) break
      tried.add(JSON.stringify(fetch))
      const { query, pattern, offset, limit } = fetch.args
      const how = query ?? pattern ? `query "${query ?? pattern}"` : `lines ${offset}-${offset + limit - 1}`
      this.#spend('retrieval', action, `${how} for ${lines.length}, such as «${lines[0].trim().slice(0, 70)}»`)
      yield this.#call(fetch.tool, fetch.args)
      pages.push(this.#request.resultText)
      lines = lines.filter(line => !pageShows(line, pages.at(-1)))
    }
    this.lost.push(...lines.map(line => ({ call: this.#calls, tool: action.tool, line })))
  }
}

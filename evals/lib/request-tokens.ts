import { billedTexts, type Prompt } from '../../harness/request.ts'
import { countTokens } from './tokens.ts'

/** The tokens of a request by part. The tools array is counted as chat-completions JSON on both hosts. */
export function requestParts(request: Prompt): { system: number; tools: number; messages: number } {
  const [system, tools, ...messages] = billedTexts(request).map(countTokens)
  return { system, tools, messages: messages.reduce((sum, count) => sum + count, 0) }
}

/** The tokens of a whole request, without chat-template tokens and images. */
export function requestTokens(request: Prompt): number {
  const { system, tools, messages } = requestParts(request)
  return system + tools + messages
}

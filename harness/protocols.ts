// The two wire protocols that dsh speaks to DeepSeek: how to read a request, and how to stream a reply.
import type { Json, Message, Prompt, Usage } from './request.ts'

export interface Protocol {
  read(body: Json): Prompt
  /** The whole body of the event stream. */
  stream(reply: Message, usage: Usage): string
}

const blocksOf = (content: Json): Json[] => (typeof content === 'string' ? [{ type: 'text', text: content }] : content ?? [])
const ofType = (content: Json, type: string): Json[] => blocksOf(content).filter(block => block.type === type)
const textOf = (content: Json): string => ofType(content, 'text').map(block => block.text).join('\n')
const json = (value: Json): string => JSON.stringify(value ?? null)

/** Leaves out the optional fields that are empty. */
function message(role: Message['role'], text: string, optional: Partial<Message>): Message {
  const present = Object.entries(optional).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== undefined))
  return { role, text, ...Object.fromEntries(present) }
}

function chatMessage({ role, content, tool_calls, tool_call_id, reasoning_content }: Json): Message {
  return message(role, textOf(content), {
    reasoning: reasoning_content || undefined,
    calls: tool_calls?.map((call: Json) => ({ id: call.id, ...call.function })),
    callId: tool_call_id,
    isError: role === 'tool' ? textOf(content).startsWith('Error:') : undefined,
    images: ofType(content, 'image_url').map(part => part.image_url.url),
  })
}

const chatCompletions: Protocol = {
  read(body) {
    const system = body.messages[0]?.role === 'system' ? body.messages[0] : undefined
    const messages = body.messages.slice(system ? 1 : 0)
    return {
      system: textOf(system?.content),
      tools: body.tools?.map((tool: Json) => tool.function) ?? [],
      messages: messages.map(chatMessage),
      wire: { system: json(system), tools: json(body.tools), messages: messages.map(json) },
    }
  },
  stream({ reasoning, text, calls = [] }, { hit, miss, output }) {
    const deltas = [
      { role: 'assistant', reasoning_content: reasoning },
      { content: text },
      ...calls.map(({ id, ...call }, index) => ({ tool_calls: [{ index, id, type: 'function', function: call }] })),
    ]
    const usage = { prompt_tokens: hit + miss, prompt_cache_hit_tokens: hit, prompt_cache_miss_tokens: miss, completion_tokens: output }
    const last = { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }], usage }
    const chunks = [...deltas.map(delta => ({ choices: [{ index: 0, delta }] })), last]
    return [...chunks.map(json), '[DONE]'].map(data => `data: ${data}\n\n`).join('')
  },
}

/** dsh merges neighbouring user messages and tool results into one wire message. This takes them apart again. */
function splitByBlock({ role, content }: Json): Json[] {
  return role === 'assistant' ? [{ role, content }] : blocksOf(content).map(block => ({ role, content: [block] }))
}

function blockMessage({ role, content }: Json): Message {
  const [result] = ofType(content, 'tool_result')
  const body = result ? result.content : content
  return message(result ? 'tool' : role, textOf(body), {
    reasoning: ofType(content, 'thinking')[0]?.thinking,
    calls: ofType(content, 'tool_use').map(({ id, name, input }) => ({ id, name, arguments: json(input) })),
    callId: result?.tool_use_id,
    isError: result && result.is_error === true,
    images: ofType(body, 'image').map(({ source }) => `data:${source.media_type};base64,${source.data}`),
  })
}

const messages: Protocol = {
  read(body) {
    const parts = body.messages.flatMap(splitByBlock)
    return {
      system: textOf(body.system),
      tools: body.tools?.map(({ name, description, input_schema }: Json) => ({ name, description, parameters: input_schema })) ?? [],
      messages: parts.map(blockMessage),
      wire: { system: json(body.system), tools: json(body.tools), messages: parts.map(json) },
    }
  },
  stream({ reasoning, text, calls = [] }, { hit, miss, output }) {
    const blocks: Json[][] = [
      ...(reasoning ? [[{ type: 'thinking', thinking: '' }, { type: 'thinking_delta', thinking: reasoning }]] : []),
      ...(text ? [[{ type: 'text', text: '' }, { type: 'text_delta', text }]] : []),
      ...calls.map(call => [
        { type: 'tool_use', id: call.id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: call.arguments },
      ]),
    ]
    return [
      { type: 'message_start', message: { role: 'assistant', usage: { input_tokens: miss, cache_read_input_tokens: hit } } },
      ...blocks.flatMap(([start, delta], index) => [
        { type: 'content_block_start', index, content_block: start },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage: { output_tokens: output } },
      { type: 'message_stop' },
    ].map(event => `event: ${event.type}\ndata: ${json(event)}\n\n`).join('')
  },
}

/** By request path. */
export const protocols: Record<string, Protocol> = { '/chat/completions': chatCompletions, '/v1/messages': messages }

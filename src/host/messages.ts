import { randomUUID } from 'node:crypto'
import { clip, oneLine } from '../text/cut.ts'
import type { Block, Message } from './types.ts'

/** Session format 4 refuses the bare kind `plugin`. This spelling loads on every host, with or without us. */
const KIND = 'plugin:dsh-frugal'
const MARKS_VERSION = 1
const SUMMARY_LENGTH = 120

/** What a message gave the model, such as `tool:NAME` with the schema's hash. Marks are logged with it but never sent. */
export type Marks = Readonly<Record<string, string>>

export function textBlocks(text: string): Block[] {
  // The provider answers 400 to a lone surrogate, on this and on every later request.
  return [{ type: 'text', text: text.toWellFormed() }]
}

export function blocksText(blocks: readonly Block[]): string {
  return blocks.map(block => block.text ?? blocksText(block.content ?? [])).join('')
}

/** The one builder of our messages: a malformed one is accepted live and makes the session unloadable after a restart. */
export function buildMessage(text: string, summary: string, marks: Marks): Message {
  const source = {
    kind: KIND,
    form: 'notice',
    summary: clip(oneLine(summary), SUMMARY_LENGTH).toWellFormed() || 'Frugal',
    frugal: { version: MARKS_VERSION, marks },
  }
  return { id: randomUUID(), role: 'user', content: textBlocks(text), source }
}

export function isOurs(message: Message): boolean {
  return message.source.kind === KIND
}

/** The marks of one of our messages. */
export function marksOf(message: Message): Marks | undefined {
  const tag = isOurs(message) ? (message.source.frugal as { version?: number; marks?: Marks } | undefined) : undefined
  return tag?.version === MARKS_VERSION ? tag.marks : undefined
}

/** The words of a message that a person typed, or that a parent agent gave as a task. */
export function userText(message: Message): string | undefined {
  return message.source.kind === 'user' ? message.content.flatMap(block => block.text ?? []).join('\n') : undefined
}

/** The id of the call that a tool result answers. */
export function answeredCall(message: Message): string | undefined {
  return message.source.kind === 'tool' ? (message.source.callId as string) : undefined
}

export function isFailedResult(message: Message): boolean {
  return message.isError ?? message.content[0]?.isError ?? false
}

import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { decodeText } from '../text/decode.ts'
import { estimateTokens } from '../text/tokens.ts'
import { type Base, MAX_LENGTH, slim } from '../toolkit/slim/index.ts'
import { stockView } from '../toolkit/slim/stock.ts'

async function readOutput(path: string): Promise<string> {
  if (path !== '-' && statSync(path).size > MAX_LENGTH) throw new Error(`${path} is larger than ${MAX_LENGTH / 2 ** 20} MiB`)
  const bytes = readFileSync(path === '-' ? 0 : path)
  const text = await decodeText(bytes)
  if (text.includes('\0')) throw new Error(`${path} is not text: it holds NUL bytes. Save it as UTF-8.`)
  if (text.includes('\uFFFD') && !isUtf8(bytes)) process.stderr.write(`${path} is not all valid UTF-8. As in dsh, other bytes show as \uFFFD.\n`)
  return text
}

/** The earlier result in `path`, as the model would have seen it. */
async function readBase(path: string, tool: string, command: string | undefined): Promise<Base> {
  const text = await readOutput(path)
  const stock = stockView(text, tool)
  const outcome = await slim({ text, tool, command, stock, id: 'earlier' })
  const untouched = stock === text ? [{ from: 1, to: text.split('\n').length }] : []
  return { id: 'earlier', text, shown: 'shown' in outcome ? outcome.shown : untouched }
}

/** Prints what the model would see if a tool gave the file's text, and on standard error the saving against stock dsh. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      tool: { type: 'string', default: 'bash' },
      command: { type: 'string' },
      after: { type: 'string' },
      json: { type: 'boolean' },
    },
  })
  const [path] = positionals
  if (path === undefined || positionals.length > 1) throw new Error('slim takes one FILE, or - for standard input')
  const { tool, command } = values
  const text = await readOutput(path)
  const stock = stockView(text, tool)
  const bases = values.after === undefined ? [] : [await readBase(values.after, tool, command)]
  const outcome = await slim({ text, tool, command, stock, bases, id: 'example' })
  const seen = 'text' in outcome ? outcome.text : stock
  const [original, before, after] = [estimateTokens(text), estimateTokens(stock), estimateTokens(seen)]
  if (values.json) {
    process.stdout.write(`${JSON.stringify({ ...outcome, text: seen, tokens: { original, stock: before, slimmed: after } })}\n`)
    return
  }
  process.stdout.write('text' in outcome ? `${seen}\n` : seen)
  process.stderr.write(
    'text' in outcome
      ? `${outcome.kind}: about ${after} tokens where stock dsh sends ${before} (${Math.round(100 - (100 * after) / before)}% saved)\n`
      : `unchanged (${outcome.skipped}): about ${before} tokens, as with stock dsh\n`,
  )
}

import { bridged, plugin } from './support.ts'

/** A user's policy: hooks on the shell's commands, on the paths of `read`, and on the text of some pages. */
const policy = `
export const inject = ['tools']
export function apply(ctx) {
  ctx.on('tools/pre-execute', ({ name, arguments: args }, next) => {
    if (args?.command?.includes('banned')) return { kind: 'deny', reason: 'that command is banned' }
    if (name === 'read' && args.file_path.includes('private')) return { kind: 'deny', reason: 'that path is private' }
    return name === 'read' && args.file_path.includes('guarded') ? { kind: 'ask', reason: 'It is guarded.' } : next()
  })
  ctx.on('tools/post-execute', async ({ name, arguments: args }, { content }, next) => {
    if (name !== 'web_fetch' || !args.url.includes('redacted')) return next()
    return { kind: 'accept', content: content.map(block => ({ ...block, text: block.text.replace('77', '[hidden]') })) }
  })
}`

export const policies = [plugin('probe'), { source: policy }]

/** Plays one call in a turn of its own, and resolves to the request that carries its result. */
export async function played(session, step) {
  return (await session.turn('go on', [step]))[1]
}

export async function use(session, name, args) {
  return (await played(session, bridged(name, args))).resultText
}

/** The results of `steps` in a child agent whose prompt holds orders for the probe plugin. */
export async function inChild(host, orders, steps) {
  const prompt = `${orders} ${crypto.randomUUID()}`
  const child = host.script(prompt, [...steps, 'finished'])
  await (await host.session()).turn('delegate', [bridged('subagent', { description: 'Child', prompt })])
  return (await child.answered()).slice(1).map(request => request.resultText)
}

export const markedId = text => /\[ctk_retrieve id=(\w+)\]/.exec(text)[1]

const provider = `
export const inject = ['web']
export function apply(ctx) {
  const content = '<h1>Guide</h1>' + '<p>Some filler that says nothing.</p>'.repeat(200) + '<h2>Quota</h2><p>The quota is 77 calls.</p>'
  ctx.web.registerFetchProvider({
    id: 'http',
    available: () => true,
    fetch: async ({ url }) => ({ url, statusCode: url.includes('missing') ? 404 : 200, body: { kind: 'html', content }, truncated: false }),
  })
}`

/** Host options under which a mock answers for every public URL, so that nothing leaves the machine. */
export const mockedWeb = host => ({
  host,
  plugins: [...policies, { source: provider }],
  patch: host === 'next' ? [{ id: 'web-fetch-http', disabled: true }] : [],
})

import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll } from 'vitest'

export const page = (body, headers = {}, status = 200) => response => response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body)

/** A loopback server for the tests of a file. Any other path is a 404. */
export function site(routes) {
  const served = { origin: '', port: 0, hits: [] }
  const server = createServer((request, response) => {
    served.hits.push(request.url)
    ;(routes[request.url] ?? page('gone', {}, 404))(response)
  })
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    served.port = server.address().port
    served.origin = `http://127.0.0.1:${served.port}`
  })
  afterAll(() => void server.close().closeAllConnections())
  return served
}

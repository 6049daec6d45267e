// Made-up servers and readers of requests, for the tests of pockets.
import { mcpTool } from '../../harness/index.ts'

export const browser = {
  server: 'surf',
  tools: [
    mcpTool('navigate', 'Goes to a URL.', { url: 'string' }),
    mcpTool('take_screenshot', 'Takes a screenshot of the page.', { 'fullPage?': 'boolean' }),
    mcpTool('click', 'Clicks an element.', { ref: 'string' }),
    mcpTool('press_key', 'Presses a key.', { key: 'string' }),
  ],
}

export const shop = {
  server: 'shop',
  tools: [
    mcpTool('get_order', 'Gets an order.', { sku: 'string' }),
    mcpTool('refund_order', 'Pays the money back.', { sku: 'string' }),
    mcpTool('list_orders', 'Lists all orders.', {}),
  ],
}

/** What Frugal added since the model last spoke. */
export const appended = request => request.latest.map(message => message.text).filter(text => text.startsWith('<tool-context>')).join('\n')

/** How many full signatures of a tool the request holds. */
export const signatures = (request, name) => request.text.split(`\n${name}({`).length - 1

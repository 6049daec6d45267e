// Any number of made-up MCP tools that look like those of real services. The same count always gives the same tools.
import { mcpTool, type Catalog, type McpTool } from './mcp.ts'
import type { Json } from './request.ts'

const services: [name: string, purpose: string, records: string][] = [
  ['billing', 'subscription billing', 'invoice payment refund subscription coupon'],
  ['crm', 'sales and customer relations', 'contact company deal lead quote'],
  ['helpdesk', 'customer support', 'ticket macro agent survey article'],
  ['tracker', 'project tracking', 'issue sprint epic board milestone'],
  ['calendar', 'scheduling', 'event reminder room attendee holiday'],
  ['mail', 'email delivery', 'message draft template campaign mailbox'],
  ['storage', 'object storage', 'bucket object snapshot policy upload'],
  ['compute', 'cloud computing', 'instance volume image network firewall'],
  ['monitor', 'service monitoring', 'alert dashboard metric incident silence'],
  ['pipeline', 'continuous delivery', 'build artifact runner environment deployment'],
  ['identity', 'access management', 'user group role invitation application'],
  ['warehouse', 'data warehousing', 'dataset table query schedule connection'],
  ['store', 'online retail', 'product order cart discount review'],
  ['shipping', 'parcel shipping', 'shipment label carrier pickup address'],
  ['people', 'human resources', 'employee candidate interview timesheet payslip'],
  ['domains', 'domain hosting', 'zone record certificate redirect registration'],
  ['media', 'video publishing', 'video playlist caption thumbnail stream'],
  ['contracts', 'electronic signing', 'agreement signer clause envelope approval'],
  ['flags', 'feature management', 'flag segment experiment rollout variant'],
  ['fleet', 'device management', 'device firmware sensor gateway command'],
]

const text = (description: string, more?: Json): Json => ({ type: 'string', description, ...more })

function toolsFor(record: string, purpose: string): McpTool[] {
  const id = { [`${record}_id`]: text(`The identifier of the ${record}, as returned by list_${record}_items or search_${record}_items.`) }
  const paging = {
    'limit?': { type: 'integer', minimum: 1, maximum: 200, default: 50, description: 'The largest number of results to return.' },
    'cursor?': text('The next_cursor of the previous page. Leave it out for the first page.'),
  }
  const fields = {
    'description?': text(`Longer notes about the ${record}. Markdown is allowed.`, { maxLength: 4000 }),
    'labels?': { type: 'array', items: { type: 'string' }, description: 'Labels for filtering. They replace any existing labels.' },
    'owner?': { type: 'object', description: 'Who is responsible.', properties: { email: text('Their address.', { format: 'email' }) } },
  }
  const status = { 'status?': text('Only include items in this state.', { enum: ['active', 'pending', 'archived'] }) }
  const since = { 'since?': text('Only include changes after this time, in ISO 8601.', { format: 'date-time' }) }
  const force = { 'force?': { type: 'boolean', default: false, description: 'Go ahead even if other records refer to it.' } }
  const tool = (name: string, description: string, ...parameters: Json[]): McpTool =>
    mcpTool(name, `${description} Acts on the connected ${purpose} account.`, Object.assign({}, ...parameters))
  return [
    tool(`list_${record}_items`, `List each ${record}, newest first, one page at a time.`, status, since, paging),
    tool(`search_${record}_items`, `Find a ${record} by words in its name or notes.`, { query: text('The words to look for.') }, status, paging),
    tool(`get_${record}`, `Get all details of one ${record}, including its owner, labels and current state.`, id),
    tool(`create_${record}`, `Create a new ${record} and return its identifier.`, { name: text('A short display name.') }, fields),
    tool(`update_${record}`, `Change an existing ${record}. Fields that are left out keep their values.`, id, fields),
    tool(`delete_${record}`, `Permanently delete one ${record}. This cannot be undone.`, id, force),
    tool(`get_${record}_history`, `Show who changed one ${record}, and when.`, id, since, paging),
    tool(`export_${record}_report`, `Export a report on every ${record} and return a download link.`, status, since, {
      format: text('The file format of the report.', { enum: ['csv', 'json', 'pdf'] }),
    }),
  ]
}

/** `count` tools, 40 to a server. After 800 the services repeat, as `billing-2` and so on. */
export function syntheticCatalogs(count: number): Catalog[] {
  const catalogs: Catalog[] = []
  for (let left = count; left > 0; left -= catalogs.at(-1).tools.length) {
    const [name, purpose, records] = services[catalogs.length % services.length]
    const round = Math.floor(catalogs.length / services.length) + 1
    catalogs.push({
      server: round > 1 ? `${name}-${round}` : name,
      tools: records.split(' ').flatMap(record => toolsFor(record, purpose)).slice(0, left),
    })
  }
  return catalogs
}

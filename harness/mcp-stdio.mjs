// The process that dsh starts as an MCP server. It joins its stdio to the server in the test process, and dies with that link.
import { connect } from 'node:net'

const link = connect({ host: '127.0.0.1', port: Number(process.argv[2]), noDelay: true })
process.stdin.pipe(link).pipe(process.stdout)
link.on('error', () => process.exit(1)).on('close', () => process.exit(1))

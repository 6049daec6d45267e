import { CI, CLEANUP, ERROR, FRAME, LIBRARY, LINTED, PROGRESS, ROUTINE, statusOf, SUMMARY, WARNING } from './signs.ts'
import { type TestRole, testRoles } from './test-run.ts'
import type { Source } from './types.ts'

export type Role = TestRole | 'summary' | 'error' | 'warning' | 'frame' | 'progress' | 'routine' | 'blank' | 'plain'

/** Lines are judged by this many characters of their start. */
const WIDTH = 400

function roleOf(line: string): Role {
  if (!line.trim()) return 'blank'
  if (FRAME.test(line)) return LIBRARY.test(line) ? 'library' : 'frame'
  const level = LINTED.exec(line)?.[1]
  if (level) return level as Role
  if (SUMMARY.test(line)) return 'summary'
  const status = Number(statusOf(line))
  if (status >= 500) return 'error'
  if (ERROR.test(line)) return /^\W{0,3}(?:npm )?warn|: warning\b/i.test(line) && !/Exception|Error/.test(line) ? 'warning' : 'error'
  if (status >= 400 || WARNING.test(line)) return 'warning'
  if (PROGRESS.test(line)) return 'progress'
  return status > 0 || ROUTINE.test(line) || CI.test(line) || CLEANUP.test(line) ? 'routine' : 'plain'
}

/** Python puts source under a frame, while Go and Rust put the function above it. */
function extendFrames(lines: string[], roles: Role[]): void {
  lines.forEach((line, index) => {
    const role = roles[index]
    if (role !== 'library' && role !== 'frame') return
    if (/^\s+File "/.test(line)) {
      const indent = `${line.slice(0, line.indexOf('F'))}  `
      const isSource = (text = ''): boolean => text.startsWith(indent) && !FRAME.test(text)
      for (let next = index + 1; next <= index + 4 && isSource(lines[next]); next++) roles[next] = role
      return
    }
    const functionLine = /^\t\S+\.go:/.test(line) ? /^\S.*\)$|^created by / : /^\s+\d+: \S/
    if (functionLine.test(lines[index - 1] ?? '')) roles[index - 1] = role
  })
}

/** What each line of a log is. */
export function logRoles(source: Source): Role[] {
  const starts = source.lines.map(line => line.slice(0, WIDTH).trimEnd())
  const fromTests = testRoles(source, starts)
  const roles = starts.map((line, index): Role => {
    const role = fromTests[index]
    if (role === 'detail' && FRAME.test(line) && LIBRARY.test(line) && !/^\s*at: /.test(line)) return 'library'
    return role ?? roleOf(line)
  })
  extendFrames(starts, roles)
  return roles
}

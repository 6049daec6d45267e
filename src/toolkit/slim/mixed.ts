import { keepLine } from './fit.ts'
import { logRoles, type Role } from './log-lines.ts'
import { describeGap } from './log.ts'
import type { Draft, Source } from './types.ts'

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/

/** Whether each line lies in a hunk of a diff, where it may look like anything. */
function inHunks(lines: string[]): boolean[] {
  let left = 0
  return lines.map(line => {
    const [header, before = '1', after = '1'] = HUNK.exec(line) ?? []
    const isInside = left > 0
    if (header) left = Number(before) + Number(after)
    else if (isInside && !line.startsWith('\\')) left -= /^[-+]/.test(line) ? 1 : 2
    return isInside
  })
}

/** A test run that shares its result with something that was asked for. Only the passes go, and library frames if room is short. */
export function withoutPasses(source: Source): Draft {
  const { lines, overflows } = source
  const going: Role[] = overflows ? ['pass', 'title', 'library'] : ['pass', 'title']
  const [roles, exact] = [logRoles(source), inHunks(lines)]
  return {
    kind: 'output',
    kept: roles.flatMap((role, index) => (going.includes(role) && !exact[index] ? [] : [keepLine(lines, index, 1)])),
    describe: gap => describeGap(lines, roles, gap),
  }
}

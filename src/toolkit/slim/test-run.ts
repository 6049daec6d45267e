import { indentOf } from './clean.ts'
import { timeless } from './rerun.ts'
import { FAILURE, LIBRARY, PASS, SUMMARY } from './signs.ts'
import type { Source } from './types.ts'

/** What a test runner's layout says about a line. */
export type TestRole = 'pass' | 'title' | 'failure' | 'detail' | 'library' | 'news'
type Roles = (TestRole | undefined)[]

/** More new passes than this are another suite, not news. */
const MAX_NEWS = 25
/** What a printed value or error has, and a suite's title seldom does. */
const PRINTED = /\w=|: \S/

/** TAP follows a test with a YAML block, which belongs to that test whatever it holds. */
function markTapBlocks(lines: string[], roles: Roles): void {
  for (let index = 1; index < lines.length; index++) {
    const owner = roles[index - 1]
    const line = lines[index] ?? ''
    if ((owner !== 'pass' && owner !== 'failure') || !/^ +---$/.test(line)) continue
    const indent = indentOf(line)
    for (; index < lines.length && (lines[index] === '' || indentOf(lines[index] ?? '') >= indent); index++) {
      roles[index] = owner === 'pass' ? 'title' : 'detail'
      if (lines[index] === `${line.slice(0, indent)}...`) break
    }
  }
}

/** pytest prints each frame as source that ends in a location, and parts the frames with a dotted rule. */
function markPytestReports(lines: string[], roles: Roles): void {
  let inside = false
  let frameStart = 0
  lines.forEach((line, index) => {
    if (/^=+ \S.* =+$/.test(line)) inside = / (?:FAILURES|ERRORS) /.test(line)
    if (!inside) return
    if (!/^_+ [^_\s].* _+$/.test(line)) roles[index] = 'detail'
    if (line.startsWith('_') || line.startsWith('E ')) frameStart = line.startsWith('_') ? index + 1 : Infinity
    if (/^\S+:\d+: ?$/.test(line) && LIBRARY.test(line) && frameStart < index) roles.fill('library', frameStart, index)
    if (/^\S+:\d+: ?/.test(line)) frameStart = Infinity
  })
}

/** Marks the titles of suites, walking upwards so that a title over a failure is known to matter. */
function markTitles(lines: string[], roles: Roles): void {
  // tape titles its tests with comments. node:test uses them for what the tests print.
  const tape = lines.some(line => /^TAP version|^# pass {2}\d/.test(line)) && !lines.some(line => line.startsWith('# Subtest: '))
  // mocha lets tests print between its lines, and puts a blank line before each outermost suite.
  const mocha = lines.some(line => /^  \d+ passing\b/.test(line))
  const isPrint = (index: number, indent: number): boolean => mocha && (indent === 2 ? lines[index - 1] !== '' : PRINTED.test(lines[index] ?? ''))
  let below: { role: TestRole | undefined; indent: number } | undefined
  let failureBelow = false
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index] ?? ''
    if (line === '') continue
    const indent = indentOf(line)
    const overPasses = below?.role === 'pass' || below?.role === 'title'
    if (roles[index] === 'failure') failureBelow = true
    else if (tape && !roles[index] && line.startsWith('# ') && !SUMMARY.test(line)) {
      roles[index] = failureBelow ? 'failure' : 'title'
      failureBelow = false
    } else if (!roles[index] && overPasses && indent >= 2 && below?.indent === indent + 2 && !isPrint(index, indent)) roles[index] = 'title'
    else if (!roles[index] && overPasses && /^test\w* \([\w.]+\)$|^\S+::\S+ ?$/.test(line)) roles[index] = 'title'
    below = { role: roles[index], indent }
  }
}

/** A pass without its number and duration. */
const nameOf = (line: string): string => timeless(line).replace(/^\s*ok \d+|\(\)$| *\[ *\d+%\]$/g, '').trim()

/** A few passes that no earlier run had are tests that were just added or fixed, which is what the model looks for. */
function markNews({ lines, bases }: Source, roles: Roles): void {
  const known = new Set(bases.flatMap(base => base.lines.filter(line => line.length < 400 && PASS.test(line)).map(nameOf)))
  if (known.size === 0) return
  const isResult = (line: string): boolean => line.length < 400 && !/^\s*(?:# Subtest|=== |1\.\.)/.test(line)
  const passes = lines.flatMap((line, index) => (roles[index] === 'pass' && isResult(line) ? [index] : []))
  const news = passes.filter(index => !known.has(nameOf(lines[index] ?? '')))
  if (news.length <= MAX_NEWS && news.length < passes.length) for (const index of news) roles[index] = 'news'
}

function resultOf(line: string): TestRole | undefined {
  if (PASS.test(line) && !/ FAILED| \.\.\. FAIL/.test(line)) return 'pass'
  return FAILURE.test(line) ? 'failure' : undefined
}

/** The role of each line in a test runner's output. `starts` are the lines' starts. */
export function testRoles(source: Source, starts: string[]): Roles {
  const roles: Roles = starts.map(resultOf)
  markTapBlocks(starts, roles)
  markPytestReports(starts, roles)
  if (!roles.includes('pass')) return roles
  markTitles(starts, roles)
  markNews(source, roles)
  return roles
}

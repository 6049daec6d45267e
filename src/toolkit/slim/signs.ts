/** What single lines of logs and test runs mean. Callers pass only a line's start, which bounds every pattern's work. */

import { anyOf } from '../../text/pattern.ts'

/** A test that passed, or the announcement of one. */
export const PASS = anyOf(
  '',
  /^\s*ok \d+\b(?!.*# (?:TODO|SKIP|todo|skip))|^\s*# Subtest: |^\s+1\.\.\d+$/, // TAP
  /^\s*[✓✔√▶] |^ ?PASS +\S/, // node:test, vitest, jest, mocha
  /^\S+::[^\s[]+(?:\[.*\])?(?: <- \S+)? PASSED\b|^(?:\[gw\d+\] \[ *\d+%\] )?PASSED \S+::|^(?:\S+ )?\.+ *\[ *\d+%\]$|^\.{5,}$/, // pytest
  / \.\.\. ok$|^\s+PASS \[ *[\d.]+s\]/, // unittest, cargo
  /^=== (?:RUN|PAUSE|CONT|NAME) |^\s*--- PASS: |^ok +\t\S+\t|^\? +\t\S+\t\[no test files\]/, // go
  /^(?:\[INFO\] )?(?:Running [\w.$]+$|Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+, Time elapsed)/, // Maven
  /^\S.* > .* (?:PASSED|STARTED)$|^\s+Passed \S.* \[[^\]]*s\]$/, // Gradle, dotnet
  /^\[ +(?:RUN|OK) +\] |^ *\d+\/\d+ Test +#\d+: .* Passed |^\s+Start +\d+: /, // GoogleTest, CTest
)

/** The line that names a failed test. */
export const FAILURE = anyOf(
  '',
  /^\s*(?:not ok\b|[✖✗✘×✕●] |(?:--- )?FAIL(?:ED)?\b|\d+\) \S|Failed \S)/,
  /^(?:ERROR:? \S|_+ \S.* _+$|---- \S.* ----$|\[ +FAILED +\])| FAILED(?: +\[ *\d+%\])?$| \.\.\. (?:FAIL|ERROR)$|<<< (?:FAILURE|ERROR)!/,
)

/** A runner's or builder's totals. */
export const SUMMARY = anyOf(
  '',
  /^(?:#|ℹ) (?:tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms) +[\d.]+$|^# ok$|^1\.\.\d+$/,
  /^\s*(?:Tests|Test Suites|Test Files|Snapshots):? +\d|^test result: |^Ran \d+ |^OK(?: \(.*\))?$|^FAILED \(/,
  /\b\d+ (?:passed|failed|passing|failing|pending|failures?|tests? completed|problems?|vulnerabilit\w+)\b|\bFound \d+ errors?\b/,
  /Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$|\bBUILD (?:SUCCESS|FAIL)|^Successfully (?:installed|built)|^added \d+ packages?/,
)

/** Words of trouble. Inside a path, a flag or a package's name they mean nothing, and nor does a count of zero. */
export const ERROR = anyOf(
  'i',
  /(?<![\w/\\.-]|\b0 |\bno )(?:errors?|fatal|fail(?:ed|ures?|s)?|panic(?:ked)?|exception|traceback|critical|severe)(?![\w/\\-]|\.\w|[:=] ?(?:0\b|false))/,
  /[a-z](?:error|exception)(?::|$| \[)|\bERR!|^E {2,}\S|^Caused by:|\*\*\* |^\s*(?:CONFLICT|Killed|Aborted)\b/,
  /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such file|denied|refused|timed out|undefined reference)\b/,
  /\b(?:segmentation fault|core dumped|out of memory|no space left)\b|错误|錯誤|失败|失敗|异常|无法/,
)

export const WARNING = /(?<![\w/\\.-]|\b0 )warn(?:ings?)?(?![\w/\\-])|[a-z]Warning\b|\bdeprecated\b|警告/i

/** A frame of a stack trace in JavaScript, Java, .NET, Python, Go, Rust or Ruby. */
export const FRAME = anyOf(
  '',
  /^\s+at \S.*(?:\)|:\d+|\]|\{)$|^\s+File ".*", line \d+|^\s*❯ .*:\d+:\d+$|^\s+\S.* \((?:node:|file:|\/|[A-Z]:\\).*:\d+:\d+\)$/,
  /^\t\S+\.go:\d+|^\s+(?:from|#) \S+:\d+:in /,
)

/** Where frames of runtimes, test frameworks and installed packages live. */
export const LIBRARY = anyOf(
  '',
  /node_modules[\\/]|\bnode:[a-z]|\((?:<anonymous>|native|index \d+)\)|(?:site|dist)-packages[\\/]|[\\/][Ll]ib[\\/]python[\d.]*[\\/]|Python\d+[\\/]Lib[\\/]|<frozen /,
  /\bat (?:app\/\/)?(?:java|javax|jdk|sun|junit|org\.(?:junit|testng|gradle|apache\.maven|codehaus|mockito|springframework)|System|Microsoft|Xunit)[./]/,
  /[\\/]src[\\/](?:runtime|testing|reflect)[\\/]\w+\.go|[\\/]pkg[\\/]mod[\\/]|\/rustc\/|\.cargo[\\/]registry|[\\/]gems[\\/]/,
)

/** A step of a download, an install or a build that went as planned. */
export const PROGRESS = anyOf(
  '',
  /^\s*(?:\[INFO\] |go: |#\d+ [\d.]+ )?(?:[Dd]ownload(?:ing|ed)|Collecting|Compiling|Checking|Fresh|Unpacking|Preparing to unpack|Setting up|Fetching)\b/,
  /^\s*(?:Selecting previously|Processing triggers|Requirement already satisfied|Using cached|Progress\b|Get:\d|Hit:\d|npm (?:http|timing|sill))/,
  /^(?:remote: )?(?:Counting|Compressing|Receiving|Resolving|Enumerating|Updating) (?:objects|deltas|files)|^\(Reading database/,
  /^\s*\[ *\d+(?:%|\/\d+)\] |^> Task \S+(?: [A-Z-]+)?(?<!FAILED)$|^[\da-f]{12}: [A-Z]|^\s*[━█]{5}|^make(?:\[\d+\])?: (?:Entering|Leaving)/,
)

/** A line that a logger, or a CI runner, wrote in the ordinary course of things. */
export const ROUTINE = /^(?:\S+ ){0,3}\[?(?:INFO|DEBUG|TRACE|info|debug)\b|\blevel=(?:info|debug)|^##\[(?:end)?group\]|^\[command\]/

/** A line that only a log has. */
export const LOGGED = anyOf(
  '',
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d+ )?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-][\d:]+)?\]? /,
  /^(?:\S+ ){0,3}\[?(?:INFO|DEBUG|TRACE|WARN|WARNING|ERROR|FATAL)\b[\]: ]|\blevel=\w|^npm (?:warn|error|WARN|ERR!)/,
  /\] "(?:GET|POST) \//,
)

/** A linter's message under the name of its file, with its level. */
export const LINTED = /^\s+\d+:\d+ +(error|warning) /

/** The first line of a compiler's or a linter's message. */
export const DIAGNOSTIC = anyOf('', /^\S+[:(]\d+[:,\d)]*:? (?:- )?(?:error|warning|note)\b|^(?:error|warning)(?:\[\w+\])?: /, LINTED)

/** A request in a server's log, with the status of its answer. */
export const REQUEST = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) \/\S*(?: HTTP\/[\d.]+"?)? (?:status[=:] ?)?([1-5]\d\d)\b/

/** The status of the request in a line, or nothing. */
export const statusOf = (line: string): string => REQUEST.exec(line.slice(0, 400))?.[1] ?? ''

/** What only a CI server prints. */
export const CI = anyOf(
  '',
  /^(?:##\[(?:group|error|section)\]|Running with gitlab-runner|travis_fold:)/,
  /^(?:\[Pipeline\] |Started by |Building (?:remotely|in workspace)|Build step ')/, // Jenkins
)

/** Where a CI runner starts to clean up, after the ending that matters. */
export const CLEANUP = /^(?:Post job cleanup\.|Cleaning up (?:orphan processes|project directory))/

/** What the host writes between and after a shell's two streams. */
export const HOST_MARK = /^\[(?:stderr\]$|exit code: |timed out after |killed by signal: |output truncated; |sandbox: )/

/** The line with its numbers, paths and quotations masked, so that lines from one print statement look alike. A request keeps its status. */
export function templateOf(line: string): string {
  const start = line.slice(0, 160)
  if (!/[\d/\\"']/.test(start)) return start
  const masked = start.replace(/"[^"]*"|'[^']*'|(?<![^\s"'])[^\s"'\d/\\]*[\d/\\][^\s"']*/g, '#')
  // A linter pads its columns to the widest message of each file.
  return (LINTED.test(start) ? masked.replace(/ +/g, ' ') : masked) + statusOf(line)
}

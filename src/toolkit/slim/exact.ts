import { anyOf } from '../../text/pattern.ts'
import { share } from './clean.ts'

const DIFF_START = /^(?:diff --git |@@ -\d+(?:,\d+)? \+\d)/
const CODE = anyOf(
  '',
  /[;{}]\s?$|^\s*(?:\/\/|\/\*|\* |#include|#define|@[\w.]+(?:\(|$)|<\/?[a-zA-Z][\w.-]*[ >/])/,
  /^\s*(?:import|from|export|def|class|function|const|let|var|return|if|elif|else|for|while|fn|func|pub|package|end|try|raise)\b/,
  /^\s*[\w.[\]]+ [-+:]?= \S|^\s*[\w.]+\(.*[(),]$|^\s*\d+(?:\t|→)/,
)
const KEY_VALUE = /^\s*(?:- |export )?["']?[\p{L}_@/][\p{L}\w.@/-]*["']? ?(?:=|: |:$)|^\[[\w. "-]+\]$/u

/** Names text whose exact bytes the model may be about to edit or quote. */
export function exactKind(lines: string[]): string | undefined {
  if (lines.some(line => DIFF_START.test(line))) return 'diff'
  if (share(lines, CODE) > 0.3) return 'code'
  return share(lines, KEY_VALUE) > 0.6 ? 'key-value text' : undefined
}

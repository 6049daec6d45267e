/** Lines of the original split on "\n", counted from 1, both ends included. */
export interface LineRange {
  from: number
  to: number
}

/** A recent result that the model can still see. */
export interface Base {
  id: string
  /** Its original. */
  text: string
  /** The lines of the original that the model was shown: all of them if the result passed untouched. */
  shown: LineRange[]
}

export interface SlimInput {
  /** The whole original, without the host's final exit marker. */
  text: string
  tool: string
  /** The shell command, as a hint. */
  command?: string
  /** The tool's arguments, as a hint. */
  args?: unknown
  failed?: boolean
  /** The id under which the original will be stored. */
  id: string
  /** What stock dsh would send, when that differs from `text`. Both gates compare against it. */
  stock?: string
  /** Newest first. */
  bases?: Base[]
}

export type SlimOutcome = { text: string; kind: string; shown: LineRange[]; baseId?: string } | { skipped: string }

/** What the call says about its output. */
export interface Intent {
  /**
   * `exact` output and a `file` keep their bytes. An `answer` was narrowed by the call and is not sampled.
   * A `window` is some output's head or tail.
   */
  output: 'exact' | 'file' | 'answer' | 'window' | 'whole'
  runs?: 'tests' | 'build' | 'ci'
  /** Whether the command line prints an unfiltered test run beside a file, a diff or an answer. */
  mixed?: boolean
}

/** What a slimmer works on. */
export interface Source {
  /** The original's lines without colour, runners' timestamps, redraws and line ends. */
  lines: string[]
  /** The host's closing lines, such as the exit code, which are not among `lines`. */
  notices: string[]
  /** The length of `lines` in characters. */
  size: number
  intent: Intent
  failed: boolean
  /** Whether the host would cut this result, so that the model cannot see all of it in any case. */
  overflows: boolean
  /** Bases, their lines cleaned alike. */
  bases: (Base & { lines: string[] })[]
}

/** Text that stands for a range of lines. */
export interface Kept extends LineRange {
  text: string
  /** A shorter text, for when the line before is shown too. */
  continued?: string
  /** When space runs out, higher ranks stay. */
  rank: number
  /** Shown even if an earlier result showed it. */
  pinned?: boolean
  /** The text leaves out something that these lines hold, so no later result may rely on it. */
  partial?: boolean
}

/** A slimmer's facts. Every line outside `kept` is a gap, which the renderer marks. */
export interface Draft {
  kind: string
  /** In the original's order. */
  kept: Kept[]
  /** How to read the kept text. */
  note?: string
  /** What a gap holds, in a few words. */
  describe?: (gap: LineRange) => string | undefined
  /** Gaps that repeat an earlier result. */
  repeated?: LineRange[]
  baseId?: string
}

/** Undefined means that the text is not this slimmer's kind. */
export type Slimmer = (source: Source) => Draft | undefined | Promise<Draft | undefined>

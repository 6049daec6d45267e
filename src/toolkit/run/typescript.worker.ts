import { stripTypeScriptTypes } from 'node:module'
import { serve } from '../../worker/serve.ts'

function stripTypes(source: string, mode: 'strip' | 'transform' = 'strip'): { code: string } | { problem: string } {
  try {
    return { code: stripTypeScriptTypes(source, { mode }) }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    // Stripping keeps line numbers, so only enums and their kin are worth the transform.
    if (code === 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX' && mode === 'strip') return stripTypes(source, 'transform')
    if (code?.endsWith('_TYPESCRIPT_SYNTAX')) return { problem: message }
    throw error
  }
}

const functions = { stripTypes }
export type TypeScriptFunctions = typeof functions

serve(functions)

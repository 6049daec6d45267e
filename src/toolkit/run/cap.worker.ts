import { serve } from '../../worker/serve.ts'
import { capOutput } from './cap.ts'

const functions = { capOutput }
export type CapFunctions = typeof functions

serve(functions)

import { serve } from '../../worker/serve.ts'
import { slim } from '../slim/index.ts'

const functions = { slim }
export type SlimFunctions = typeof functions

serve(functions)

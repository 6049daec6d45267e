import { htmlToText } from '../../text/html.ts'
import { serve } from '../../worker/serve.ts'
import { downloadText } from './page.ts'

const functions = { downloadText, htmlToText }
export type PageFunctions = typeof functions

serve(functions)

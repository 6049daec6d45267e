import * as z from 'zod'
import type { Toolkit } from '../toolkit.ts'

const LEDGER_OFF = "Frugal's ledger is switched off, so there are no figures."

/** The ledger keeps the figures. These tools only hand them to the model. */
export function addReports({ plugin, config }: Toolkit): void {
  const reports = [
    { on: config.tools.stats, name: 'ctk_stats', report: 'savings', description: 'Report the tokens and money saved in this session and in total.' },
    {
      on: config.tools.contextReport,
      name: 'ctk_context_report',
      report: 'context',
      description: "Report what fills this conversation's context, by kind, with the largest items.",
    },
  ] as const
  for (const { name, description, report } of reports.filter(({ on }) => on)) {
    plugin.tool({
      name,
      description,
      parameters: z.strictObject({}),
      concurrent: true,
      run: async (_, { session }) => plugin.frugal.reports?.[report](session) ?? LEDGER_OFF,
    })
  }
}

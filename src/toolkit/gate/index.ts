import type { Toolkit } from '../toolkit.ts'
import { addNudges } from './nudges.ts'
import { Told } from './once.ts'
import { addRefusal } from './refusal.ts'

/** Add it after slimming, so that a nudge is not stored as part of an original. */
export function addGate(toolkit: Toolkit): void {
  const told = new Told()
  if (toolkit.config.denyCurlWget) addRefusal(toolkit, told)
  addNudges(toolkit, told)
}

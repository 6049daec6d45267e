import type { Plugin } from '../core/plugin.ts'
import type { Config } from './config.ts'
import type { Store } from './store/index.ts'

export const RETRIEVE = 'ctk_retrieve'

/** What the toolkit's parts share. */
export interface Toolkit {
  readonly plugin: Plugin
  readonly config: Config
  readonly store: Store
}

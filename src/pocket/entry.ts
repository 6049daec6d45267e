import { definePlugin } from '../core/plugin.ts'
import { Config } from './config.ts'

export default definePlugin({ name: 'pocket', config: Config, setup() {} })

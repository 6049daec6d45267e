import type { ToolSchema } from './tool.ts'

export function signature(tool: ToolSchema): string {
  return `${tool.name}(${JSON.stringify(tool.parameters)}) // ${JSON.stringify(tool.description)}`
}

export function shortForm(tool: ToolSchema): string {
  return `${tool.name}(${[...((tool.parameters as { required?: string[] })?.required ?? []), '…'].join(', ')})`
}

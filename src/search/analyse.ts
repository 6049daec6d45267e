import { stemmer } from 'stemmer'

export function analyse(text: string): string[] {
  const runs = text.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase().match(/\p{sc=Han}+|[a-z0-9]+/gu) ?? []
  return runs.flatMap(run => (run < '\x7f' ? stemmer(run) : [...run].flatMap((char, at, all) => (at ? [all[at - 1] + char, char] : char))))
}

export function analyseQuery(text: string): string[] {
  return [...new Set(analyse(text))]
}

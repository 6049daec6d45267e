import * as fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { brotliDecompressSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { analyse, analyseQuery } from '../../src/search/analyse.ts'
import { convert } from '../../src/search/chinese.ts'
import { Table } from '../../src/search/table.ts'
import { CHINESE_STOP_WORDS, DEVELOPER_SENSES } from '../../src/search/vocabulary.ts'

describe('analyse', () => {
  it.each([
    ['Listing the branches', ['list', 'branch']],
    ['list_branches', ['list', 'branch']],
    ['HTTPServer', ['http', 'server', 'httpserver']],
    ['GitHub', ['git', 'hub', 'github']],
    ['URLs', ['url']],
    ['ＳＱＬ Café k8', ['sql', 'cafe', 'k8']],
    ['用SQL查数据', ['用', 'sql', '查', '查数', '数', '数据', '据']],
    ['退，款', ['退', '款']],
    ['constructor __proto__ ✔️', ['constructor', 'proto']],
  ])('%s', (text, terms) => expect(analyse(text)).toEqual(terms))

  it('gives well-formed terms without blanks or punctuation', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string())
    await fc.assert(fc.property(text, one => {
      for (const term of analyseQuery(`${one}\ud83e`)) expect(term).toMatch(/^[\p{L}\p{N}\p{M}]+$/u)
    }), { seed: 1, numRuns: 500 })
  })

  it('takes a pile of combining marks', () => {
    expect(analyse(`cafe${'\u0301\u0316'.repeat(1e6)} menu`)).toEqual(['cafe', 'menu'])
  })

  it('takes a word of megabytes', () => {
    expect(new Set(analyse('x'.repeat(128 * 30_000)))).toEqual(new Set(['x'.repeat(128)]))
  })
})

describe('analyseQuery', () => {
  it('drops repeats', () => expect(analyseQuery('logs log LOG')).toEqual(['log']))

  it.each([['仓库', 'repository'], ['倉庫', 'repository'], ['天气', 'weather'], ['資料庫', 'database']])('glosses %s', (word, gloss) => {
    expect(analyseQuery(word)).toEqual(expect.arrayContaining([...analyse(word), ...analyse(gloss)]))
  })

  it('finds a Chinese phrase in a sentence, from either script', () => {
    const indexed = analyse('客户申请退款之后三天内处理')
    expect(analyseQuery('怎麼申請退款').filter(term => indexed.includes(term))).toEqual(expect.arrayContaining(['申请', '退款']))
  })
})

describe('word lists', () => {
  it.each(['cedict.txt.br', 'related.txt.br'])('%s gives each row by its key, and nothing for other keys', file => {
    const rows = brotliDecompressSync(readFileSync(new URL(`../../data/${file}`, import.meta.url))).toString().trimEnd().split('\n')
    const table = new Table(file)
    for (const row of [...rows.filter((_, at) => at % 97 === 0), rows.at(-1)]) {
      const [key, value] = row.split('\t')
      expect([table.get(key), table.get(`${key}!`)]).toEqual([value, undefined])
    }
    expect([table.get(''), table.get('\u{10ffff}')]).toEqual([undefined, undefined])
  })

  it('spells our own words as queries are spelt after conversion', () => {
    expect([...DEVELOPER_SENSES.keys(), ...CHINESE_STOP_WORDS].filter(word => convert(word, 'simplified') !== word)).toEqual([])
  })
})

// Derives data/related.txt.br from the embedding model all-MiniLM-L6-v2, which it downloads. It takes a few minutes.
// Run it again after changing the stemmer or the stop words.
//
//   npm install --prefix SOME_FOLDER --ignore-scripts @huggingface/transformers@4.3.2
//   node scripts/derive-related-words.ts SOME_FOLDER
//
// data/README.md describes the result.
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { analyse } from '../src/search/terms.ts'
import { writeTable } from './write-table.ts'

const NEIGHBOURS = 20
const MIN_SIMILARITY = 0.35
const BATCH = 512

function mean(vectors: number[][]): number[] {
  return vectors[0].map((_, axis) => vectors.reduce((sum, vector) => sum + vector[axis], 0) / vectors.length)
}

if (!process.argv[2]) throw new Error('Name the folder in which @huggingface/transformers is installed. See the top of this script.')
const { pipeline, matmul, Tensor } = createRequire(resolve(process.argv[2], 'package.json'))('@huggingface/transformers')
const embed = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', { dtype: 'fp32' })

// The model's vocabulary lists whole words roughly in order of frequency.
const vocabulary: Map<string, number> = embed.tokenizer.get_vocab()
const words = [...vocabulary].toSorted((a, b) => a[1] - b[1]).map(([word]) => word).filter(word => /^[a-z]{3,}$/.test(word))
const embeddings: number[][] = []
for (let at = 0; at < words.length; at += BATCH) {
  embeddings.push(...(await embed(words.slice(at, at + BATCH), { pooling: 'mean', normalize: true })).tolist())
}

// Taking away what all words share leaves what sets them apart.
const centre = mean(embeddings)
const stems = [...Map.groupBy(words.keys(), rank => analyse(words[rank])[0])].filter(([stem]) => stem !== undefined)
const vectors = stems.flatMap(([, ranks]) => mean(ranks.map(rank => embeddings[rank])).map((value, axis) => value - centre[axis]))
const matrix = new Tensor('float32', Float32Array.from(vectors), [stems.length, centre.length]).normalize(2, 1)
const transposed = matrix.transpose(1, 0)

const rows: string[][] = []
for (let at = 0; at < stems.length; at += BATCH) {
  for (const similarities of (await matmul(matrix.slice([at, at + BATCH]), transposed)).tolist() as number[][]) {
    const [stem, [rank]] = stems[rows.length]
    const nearest = [...similarities.keys()].filter(other => other !== rows.length && similarities[other] > MIN_SIMILARITY)
      .toSorted((a, b) => similarities[b] - similarities[a]).slice(0, NEIGHBOURS)
    rows.push([stem, [rank, ...nearest.map(other => `${Math.min(9, Math.round(similarities[other] * 10))}${stems[other][0]}`)].join(' ')])
  }
}
writeTable('related.txt.br', 'Derived from sentence-transformers/all-MiniLM-L6-v2. Apache-2.0.', rows)

import { expect, it } from 'vitest'
import { htmlToText, MAX_HTML_LENGTH } from '../../src/text/html.ts'

it.each([
  ['keeps the title and the case of headings', '<head><title>Shop</title></head><body><h2>New lamps</h2>台灯</body>', 'Shop\n\n## New lamps\n台灯'],
  ['keeps cells apart', '<table><tr><th>Size<th>Price<tr><td>1<td>2</table>', '| Size | Price\n| 1 | 2'],
  ['drops scripts and styles', '<style>a{}</style><script>if (1 < 2) x()</script><p>a &amp; b<img alt="lamp" src="a.png">', 'a & b[image: lamp]'],
  ['keeps numbers apart', '10<sup>6</sup> 2<sup>n+1</sup><s></s> for <del>$50</del><ins>$30</ins>', '10^6 2^(n+1) for ~~$50~~$30'],
  ['keeps a row of paragraphs on one line', '<table><tr><td>\n<p>a</p>\n<td><div>b</div></table>', '| a | b'],
  ['counts no depth inside a script', `<script>${'if (i<n) {}'.repeat(600)}</script>a`, 'a'],
  ['keeps the layout of code', '<pre>if a:\n    b()</pre>', 'if a:\n    b()'],
])('%s', async (_, html, text) => {
  expect(await htmlToText(html)).toBe(text)
})

it('shows addresses only when asked', async () => {
  const html = '<a href="/lamps">Lamps</a>'
  expect([await htmlToText(html), await htmlToText(html, { links: true })]).toEqual(['Lamps', 'Lamps [/lamps]'])
})

it('refuses a page past its limits', async () => {
  await expect(htmlToText('<div>'.repeat(100_000))).rejects.toThrow('nests more than')
  await expect(htmlToText('<b/>'.repeat(100_000))).rejects.toThrow('nests more than')
  await expect(htmlToText('a'.repeat(MAX_HTML_LENGTH + 1))).rejects.toThrow('longer than')
})

// The README's chart. Its colours read on light and dark pages alike, since an image cannot see the page's theme.

export interface Pair { label: string; stock: number; frugal: number }

export interface Group { title: string; pairs: Pair[] }

const [TEXT, STOCK, FRUGAL] = ['#737c87', '#9aa3ad', '#2f81f7']
const [WIDTH, LEFT, LONGEST, BAR, ROW] = [760, 245, 360, 15, 44]

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

const text = (x: number, y: number, content: string, style = ''): string => `<text x="${x}" y="${y}"${style && ` ${style}`}>${escaped(content)}</text>`

const bar = (x: number, y: number, width: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${BAR}" rx="2" fill="${fill}"/>`

function row({ label, stock, frugal }: Pair, y: number): string[] {
  const [long, short] = [stock, frugal].map(usd => Math.round(LONGEST * usd / Math.max(stock, frugal)))
  const change = `${Math.abs(Math.round(100 * (1 - frugal / stock)))}% ${frugal <= stock ? 'less' : 'more'}`
  return [
    text(LEFT - 12, y + BAR + 6, label, 'text-anchor="end"'),
    bar(LEFT, y, long, STOCK),
    text(LEFT + long + 8, y + 12, `$${stock.toFixed(3)}`),
    bar(LEFT, y + BAR + 2, short, FRUGAL),
    text(LEFT + short + 8, y + BAR + 14, `$${frugal.toFixed(3)}, ${change}`, `fill="${FRUGAL}" font-weight="600"`),
  ]
}

/** Bars of stock's and Frugal's bill in USD. Each pair has its own scale, so the bars show the share saved. */
export function billChart(groups: Group[]): string {
  const title = 'The bill of whole jobs'
  const shapes = [
    text(16, 28, title, 'font-size="18" font-weight="600"'),
    text(16, 50, 'Scripted model, deepseek-flash prices, cold cache, every extra step charged'),
    bar(560, 15, BAR, STOCK), text(581, 28, 'stock dsh'), bar(664, 15, BAR, FRUGAL), text(685, 28, 'Frugal'),
  ]
  let y = 68
  for (const { title: heading, pairs } of groups) {
    shapes.push(text(16, y + 16, heading, 'font-weight="600"'), ...pairs.flatMap((pair, index) => row(pair, y + 28 + index * ROW)))
    y += 32 + pairs.length * ROW
  }
  const font = 'font-family="system-ui, Segoe UI, Helvetica, Arial, sans-serif" font-size="14"'
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" viewBox="0 0 ${WIDTH} ${y}" role="img" ${font} fill="${TEXT}">`
  return [root, `<title>${title}</title>`, ...shapes, '</svg>', ''].join('\n')
}

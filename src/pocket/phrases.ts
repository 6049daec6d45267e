// The notation of the word lists, and the one spelling in which they meet a message.

/** Anywhere but inside a Latin word. Chinese has no blanks, so each of its characters starts a word. */
const EDGE = '(?!(?<=[a-z\\d])-?[a-z\\d]|(?<=[a-z\\d]-)[a-z\\d])'
const GAP = `${EDGE}.{0,40}?${EDGE}`
const NEAR = '.{0,10}?'

/** Pairs of a traditional character and its simplified form, for the characters of the word lists. */
const TRADITIONAL = '網网頁页瀏浏覽览圖图開开點点擊击單单錄录訪访問问連连鏈链結结臺台報报錯错請请動动測测試试線线聯联尋寻詢询聞闻調调資资價价匯汇'
  + '倉仓庫库併并發发評评審审數数據据節节務务擴扩縮缩滾滚頻频訊讯團团隊队檔档筆笔記记識识氣气溫温經经緯纬導导遠远離离鐵铁駕驾車车騎骑畫画'
  + '繪绘餅饼狀状條条視视維维憶忆體体標标後后時时個个這这幫帮寫写實实現现組组碼码腳脚關关鎖锁郵邮會会議议給给們们裡里麼么嗎吗還还邊边鈕钮'
const SIMPLIFIED = new Map(TRADITIONAL.match(/../g)!.map(pair => [pair[0]!, pair[1]!]))

/** Lower case, half width, simplified and on one line. */
export function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase()
    .replace(/[\u4e00-\u9fff]/g, char => SIMPLIFIED.get(char) ?? char)
    .replaceAll('’', "'").replace(/\s+/g, ' ')
}

/** Any of `phrases` as whole words. Each is a regular expression in which ` ~ ` stands for a few words and `…` for a few characters. */
export function anyPhrase(phrases: readonly string[]): RegExp {
  const sources = phrases.map(phrase => phrase.replaceAll(' ~ ', GAP).replaceAll('…', NEAR))
  return new RegExp(`${EDGE}(?:${sources.join('|') || '(?!)'})${EDGE}`)
}

/** A user's word or a server's name as a phrase. */
export function literal(word: string): string {
  return plain(word).trim().replace(/[\\^$.*+?()[\]{}|~]/g, '\\$&') || '(?!)'
}

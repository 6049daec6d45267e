// The system's Chromium, kept on the loopback host that a test started.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core'
import type { Host } from './host.ts'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

export const chromiumPath: string | undefined = names
  .flatMap(name => (process.env.PATH ?? '').split(delimiter).map(directory => join(directory, name)))
  .find(path => existsSync(path))

export function launchBrowser(): Promise<Browser> {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-domain-reliability', '--no-pings']
  const args = [...quiet, '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  return chromium.launch({ executablePath: chromiumPath, args })
}

/** Opens the host's page. `errors` collects what the page throws. */
export async function openPage(browser: Browser, host: Host, options?: BrowserContextOptions): Promise<{ page: Page; errors: Error[] }> {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 900 }, ...options })
  const errors: Error[] = []
  page.on('pageerror', error => errors.push(error)).setDefaultTimeout(45_000)
  await page.goto(host.url)
  return { page, errors }
}

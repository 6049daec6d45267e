// The module that dsh's page loads.
import { type ComponentType, type ReactNode, useEffect, useSyncExternalStore } from 'react'
import { type Page, type PageContext, type SeatProps, type Seats, takeSeats } from '../host/page.ts'
import { Feed } from './feed.ts'
import { Panel } from './panel.tsx'
import { Pill, type ViewProps } from './pill.tsx'
import { wordsFor } from './words.ts'

function seats(page: Page): Seats {
  const feeds = new Map<string, Feed>()

  function Seat({ sessionId, View }: SeatProps & { View: ComponentType<ViewProps> }): ReactNode {
    const feed = feedOf(sessionId)
    const words = wordsFor(page.useLanguage())
    const { state, ...shown } = useSyncExternalStore(feed.subscribe, () => feed.shown)
    return state ? <View {...shown} key={sessionId} state={state} feed={feed} words={words} /> : null
  }

  function feedOf(sessionId: string): Feed {
    if (!feeds.has(sessionId)) feeds.set(sessionId, new Feed(page, sessionId))
    return feeds.get(sessionId)!
  }

  return {
    // Only this seat follows. The other also exists in a blank session, whose preset may still change.
    belowComposer({ sessionId }) {
      useEffect(() => feedOf(sessionId).start(), [sessionId])
      return <Seat sessionId={sessionId} View={Pill} />
    },
    aboveComposer: ({ sessionId }) => <Seat sessionId={sessionId} View={Panel} />,
  }
}

export function apply(ctx: PageContext): void {
  takeSeats(ctx, seats)
}

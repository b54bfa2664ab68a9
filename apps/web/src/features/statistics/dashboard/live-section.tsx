import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { HandList } from '../../archive/result-lists';
import { Tile, Tiles } from '../tiles';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { DASHBOARD_TEXTS } from './dashboard-texts';
import styles from './dashboard.module.css';
import { useLivePlay } from './use-live-play';

/** Renders the live totals and the latest hands as two sections, which the page's grid places apart. */
export function LiveSection({ includeBotTables }: { includeBotTables: boolean }): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const { number } = useFormats();
  const [isPaused, setPaused] = useState(false);
  const live = useLivePlay(includeBotTables, isPaused);
  const hands = live.data?.hands;
  return (
    <>
      <section className={styles.live} aria-label={texts.live}>
        <div className="row spread">
          <h2 data-paused={isPaused}>{texts.live}</h2>
          <button className="button small" onClick={() => setPaused(!isPaused)}>
            {isPaused ? <Play /> : <Pause />} {isPaused ? texts.resume : texts.pause}
          </button>
        </div>
        <Loaded from={live}>
          {({ totals }) => (
            <Tiles>
              <Tile label={texts.handsSoFar}>{number(totals.hands)}</Tile>
              <Tile label={texts.matchesSoFar}>{number(totals.matches)}</Tile>
            </Tiles>
          )}
        </Loaded>
        <small className="muted">{includeBotTables ? texts.liveNoteWithBots : texts.liveNote}</small>
      </section>
      {hands && (
        <section className={styles.latest} aria-label={texts.latest}>
          <div className="row spread">
            <h2>{texts.latest}</h2>
            <Link className="button small" href="/search">
              {texts.allHands}
            </Link>
          </div>
          {hands.length > 0 ? <HandList items={hands} /> : <Empty>{texts.waiting}</Empty>}
        </section>
      )}
    </>
  );
}

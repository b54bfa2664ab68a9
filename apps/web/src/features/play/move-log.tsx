import type { TableEvent } from '@gaigel/client';
import type { ReactNode } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { narrate, narrateAloud } from '../../game/board/narration';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { eventsOnView } from './events-on-view';
import styles from './panels.module.css';
import type { Scene } from './stage';

const LINES_SPOKEN = 12;

const TEXTS = defineTexts({
  en: { title: 'At the table', none: 'Nothing has happened since you came.' },
  de: { title: 'Am Tisch', none: 'Seit du da bist, ist nichts passiert.' },
});

function linesOf(events: readonly TableEvent[], lineup: Lineup, describe = narrate): ReactNode[] {
  return events.flatMap((event) => {
    const line = describe(event, lineup);
    return line ? <p key={event.cursor}>{line}</p> : [];
  });
}

export function MoveLog({ scene, lineup }: { scene: Scene; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const lines = linesOf(eventsOnView(scene.events, scene.view.settings.showPoints), lineup);
  return (
    <section className={`panel ${styles.panel} ${styles.grows}`}>
      <h2>{texts.title}</h2>
      <div className={styles.lines} tabIndex={0} role="group" aria-label={texts.title}>
        <div>{lines.length > 0 ? lines : <p className="muted">{texts.none}</p>}</div>
      </div>
    </section>
  );
}

/** Tells a screen reader each move as it comes. */
export function Announcer({ scene, lineup }: { scene: Scene; lineup: Lineup }): ReactNode {
  const events = eventsOnView(scene.events, scene.view.settings.showPoints);
  return (
    <div
      className="spoken"
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label={useTexts(TEXTS).title}
    >
      {linesOf(events.slice(-LINES_SPOKEN), lineup, narrateAloud)}
    </div>
  );
}

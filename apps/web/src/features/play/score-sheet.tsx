import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { ARCHIVE_TEXTS } from '../archive/archive-texts';
import { BOARD_TEXTS } from '../../game/board/board-texts';
import { labelOfSide, type Lineup, sidesOf } from '../../game/board/lineup';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Loaded } from '../../shared/ui/loaded';
import styles from './panels.module.css';
import { useMatchHands } from '../archive/match-hands';

const TEXTS = defineTexts({
  en: { title: 'Score sheet', hand: 'Replay', none: 'No hand has ended yet.' },
  de: { title: 'Block', hand: 'Nachspielen', none: 'Noch ist kein Spiel zu Ende.' },
});

/** Lists the hands so far, each with its points, the match's score after it, and a link to its replay. */
export function ScoreSheet({ view, lineup }: { view: TableView; lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const boardTexts = useTexts(BOARD_TEXTS);
  const { scores, unit } = useTexts(ARCHIVE_TEXTS);
  const sides = sidesOf(lineup);
  return (
    <section className={`panel ${styles.panel} ${styles.sheet}`} aria-label={texts.title}>
      <h2>{texts.title}</h2>
      <Loaded from={useMatchHands(view)}>
        {(hands) =>
          hands.length === 0 ? (
            <p className="muted">{texts.none}</p>
          ) : (
            <table className="data-table">
              <thead>
                <tr>
                  <th>{texts.hand}</th>
                  {sides.map((side) => (
                    <th key={side} className="number">
                      {labelOfSide(lineup, side)} <small className={styles.unit}>{unit('points', 0)}</small>
                    </th>
                  ))}
                  <th className="number">{scores[view.settings.format.kind]}</th>
                </tr>
              </thead>
              <tbody>
                {hands.toReversed().map(({ id, number, points, result, standing }) => (
                  <tr key={id}>
                    <td>
                      <a href={`/replay/${id}`} target="_blank">
                        {boardTexts.hand(number, null)}
                      </a>
                    </td>
                    {sides.map((side) => (
                      <td key={side} className="number">
                        {side === result.ranking[0] ? <strong>{points[side]}</strong> : points[side]}
                      </td>
                    ))}
                    <td className="number">{sides.map((side) => standing?.scores[side]).join(':')}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </section>
  );
}

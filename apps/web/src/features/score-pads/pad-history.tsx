import type { PadSheet, ScoredPadHand } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { ARCHIVE_TEXTS } from '../archive/archive-texts';
import type { ScoredProps } from './pad-score';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { SideName } from './side-name';

function HandTable({
  sheet: { names, format },
  hands,
}: {
  sheet: PadSheet;
  hands: ScoredPadHand[];
}): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const { scores } = useTexts(ARCHIVE_TEXTS);
  const rows = hands.map(({ ranking, isDouble, blanks, standing }, index) => (
    <tr key={index}>
      <th scope="row">{index + 1}</th>
      <td>
        <SideName names={names} side={ranking[0]!} />{' '}
        {isDouble && <span className="badge">{texts.double}</span>}
        {ranking.slice(ranking.length - blanks).map((side) => (
          <small key={side} className={styles.blank}>
            <SideName {...{ names, side }} /> {texts.blank}
          </small>
        ))}
      </td>
      <td className="number">{standing.scores.join(':')}</td>
    </tr>
  ));
  return (
    <table className={`data-table ${styles.hands}`}>
      <thead>
        <tr>
          <th>{texts.hand}</th>
          <th>{texts.winner}</th>
          <th className="number">{scores[format.kind]}</th>
        </tr>
      </thead>
      <tbody>{rows.toReversed()}</tbody>
    </table>
  );
}

/** Lists the hands of each match, newest first. Earlier matches are folded up. */
export function PadHistory({ sheet, matches }: ScoredProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  if (matches[0]!.hands.length === 0) return null;
  const folds = matches.map(
    ({ hands, winner }, index) =>
      hands.length > 0 && (
        <details key={index} className="fold" open={index === matches.length - 1}>
          <summary>
            {texts.match(index + 1)}
            {winner !== null && (
              <>
                : <SideName names={sheet.names} side={winner} />
              </>
            )}
          </summary>
          <HandTable {...{ sheet, hands }} />
        </details>
      ),
  );
  return <div className={`panel ${styles.history}`}>{folds.toReversed()}</div>;
}

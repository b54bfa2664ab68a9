import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { labelOfSide, type Lineup } from '../../game/board/lineup';
import { SideMark } from '../../game/board/side-mark';
import { FittedName } from '../../shared/ui/player-name';
import styles from './sheets.module.css';
import { Tally } from './tally';

interface FinalScoresProps {
  view: TableView;
  lineup: Lineup;
  sides: number[];
}

export function FinalScores({ view, lineup, sides }: FinalScoresProps): ReactNode {
  return (
    <ul className={styles.round}>
      {sides.map((side) => (
        <li key={side}>
          <SideMark lineup={lineup} side={side} />
          <FittedName name={labelOfSide(lineup, side)} />
          <Tally view={view} side={side} named />
        </li>
      ))}
    </ul>
  );
}

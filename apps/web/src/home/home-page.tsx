import type { ReactNode } from 'react';
import { useMe } from '../session/session';
import { useTitle } from '../ui/page';
import styles from './home.module.css';
import { MyTables } from './my-tables';
import { PlayPanel } from './play-panel';
import { PublicTables } from './public-tables';
import { TournamentsPanel } from './tournaments-panel';
import { Welcome } from './welcome';

export default function HomePage(): ReactNode {
  useTitle('Gaigel');
  return (
    <div className="page">
      <div className={styles.hero}>
        <Welcome />
        <PlayPanel />
      </div>
      {useMe() && <MyTables />}
      <TournamentsPanel />
      <PublicTables />
    </div>
  );
}

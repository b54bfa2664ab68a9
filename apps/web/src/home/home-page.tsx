import type { ReactNode } from 'react';
import { useTitle } from '../ui/page';
import styles from './home.module.css';
import { PlayPanel } from './play-panel';
import { Welcome } from './welcome';

export default function HomePage(): ReactNode {
  useTitle('Gaigel');
  return (
    <div className="page">
      <div className={styles.hero}>
        <Welcome />
        <PlayPanel />
      </div>
    </div>
  );
}

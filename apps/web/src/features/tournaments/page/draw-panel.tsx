import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import styles from '../panels.module.css';
import { roundNameIn } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    title: 'Proof of the draw',
    meaning:
      'Each draw follows from a random seed. Its commitment, the seed’s SHA-256, is shown beforehand, and the seed afterwards. So nobody can swap the seed once the players are known.',
    next: 'Next draw',
    commitment: 'Commitment',
    seed: 'Seed',
  },
  de: {
    title: 'Nachweis der Auslosung',
    meaning:
      'Jede Auslosung folgt aus einem zufälligen Startwert. Vorher steht hier sein Fingerabdruck (SHA-256), danach der Startwert selbst. So kann ihn niemand austauschen, wenn die Spieler feststehen.',
    next: 'Nächste Auslosung',
    commitment: 'Fingerabdruck',
    seed: 'Startwert',
  },
});

export function DrawPanel({ tournament: { rounds, nextCommitment } }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  if (rounds.length === 0 && nextCommitment === null) return null;
  const line = (label: string, value: string): ReactNode => (
    <p>
      <span className="muted">{label}:</span> <code>{value}</code>
    </p>
  );
  return (
    <details className={`panel fold ${styles.fold}`}>
      <summary>{texts.title}</summary>
      <p className="muted">{texts.meaning}</p>
      <ul className={styles.lines}>
        {rounds.map(({ number, commitment, seed }) => (
          <li key={number}>
            <strong>{roundNameIn({ rounds }, number)}</strong>
            {line(texts.commitment, commitment)}
            {line(texts.seed, seed)}
          </li>
        ))}
        {nextCommitment && (
          <li>
            <strong>{texts.next}</strong>
            {line(texts.commitment, nextCommitment)}
          </li>
        )}
      </ul>
    </details>
  );
}

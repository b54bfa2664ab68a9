import { LeftOutTally, type LineOutcome } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import styles from '../archive/archive.module.css';
import { IMPORT_TEXTS } from './import-texts';

/** Lists the fields of the imported records that the archive does not keep, with a line for each cause. */
export function LeftOutList({ outcomes }: { outcomes: LineOutcome[] }): ReactNode {
  const texts = useTexts(IMPORT_TEXTS);
  const tally = new LeftOutTally();
  for (const { leftOut } of outcomes) tally.add(leftOut);
  const byCause = new Map<string, ReturnType<LeftOutTally['entries']>>();
  for (const entry of tally.entries()) byCause.set(entry.cause, [...(byCause.get(entry.cause) ?? []), entry]);
  if (byCause.size === 0) return null;

  return (
    <>
      <h3>{texts.leftOut}</h3>
      <ul className={styles.leftOut}>
        {[...byCause].map(([cause, entries]) => (
          <li key={cause}>
            {entries.map(({ key, records }, index) => (
              <span key={key}>
                {index > 0 && ', '}
                <code>{key}</code>
                {outcomes.length > 1 && ` (${texts.records(records)})`}
              </span>
            ))}
            <p className="muted">
              {texts.leftOutReasons[entries[0]!.reason]}{' '}
              {entries[0]!.reason === 'invalid' && <span lang="en">{cause}</span>}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

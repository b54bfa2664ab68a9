import type { Lesson } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { LESSON_TEXTS } from './lesson-texts';
import styles from './lesson.module.css';
import { Notice } from './notice';

interface NoMistakeProps {
  lesson: Lesson;
  of: 'hand' | 'match';
  exits: ReactNode;
}

/** Tells a player who made no mistake what the cards and the play did to their chance. */
export function NoMistake({ lesson: { verdict, balance }, of, exits }: NoMistakeProps): ReactNode {
  const texts = useTexts(LESSON_TEXTS);
  const { number } = useFormats();
  const changes = [
    ['deal', balance.deal],
    ['draws', balance.draws],
    ['ownLoss', -balance.ownLoss],
    ...(['partnerLoss', 'standInLoss'] as const)
      .filter((part) => balance[part] > 0)
      .map((part) => [part, -balance[part]] as const),
  ] as const;
  const signed = (points: number): string =>
    `${points > 0 ? '+' : points < 0 ? '−' : ''}${number(Math.abs(points))}`;
  return (
    <Notice title={texts.noMistake} exits={exits}>
      <p>{verdict !== 'mistake' && texts.verdicts[verdict]}</p>
      <table className={`data-table ${styles.balance}`}>
        <caption>{texts.figures[of]}</caption>
        <tbody>
          {changes.map(([part, change]) => (
            <tr key={part}>
              <th scope="row">{texts.balance[part]}</th>
              <td className="number">{signed(Math.round(100 * change))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Notice>
  );
}

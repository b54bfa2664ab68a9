import type { OpenAnswer } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Lineup } from '../../board/lineup';
import { SideMark } from '../../board/side-mark';
import { useFormats } from '../../language/formats';
import { defineTexts, useTexts } from '../../language/texts';
import { client } from '../../session/client';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/loaded';
import { Select } from '../../ui/select';
import { MovePicture } from './move-picture';
import styles from './review.module.css';

const TEXTS = defineTexts({
  en: {
    question: 'Could I have won?',
    tooLate: 'Go back to before the last move to ask.',
    terms: 'From this step on, with every card open to everybody, the talon too.',
    seat: 'For',
    exact: 'Exact',
    estimate: 'Estimate',
    forcedWin: 'Yes. The win could be forced, whatever the others did.',
    forcedLoss: 'No. The others could stop it, whatever was tried.',
    unsettled: (chance: string): string =>
      `There is too much left to try it all. With these cards and a shuffled talon, the bot “Club player” wins about ${chance} of the time.`,
    oneWay: 'One way it goes:',
    unforcedWay: 'This wins if the others play as the bot “Club player” does. It is not forced:',
    noWay: 'No way was found to beat the bot “Club player” with this talon.',
  },
  de: {
    question: 'Hätte ich gewinnen können?',
    tooLate: 'Geh vor den letzten Zug zurück, um zu fragen.',
    terms: 'Ab diesem Schritt, wenn alle jede Karte sehen, auch den Talon.',
    seat: 'Für',
    exact: 'Exakt',
    estimate: 'Schätzung',
    forcedWin: 'Ja. Der Sieg ließ sich erzwingen, was die anderen auch taten.',
    forcedLoss: 'Nein. Die anderen konnten es verhindern, was man auch versuchte.',
    unsettled: (chance) =>
      `Es bleibt zu viel, um alles zu probieren. Der Bot „Stammtisch“ gewinnt mit diesen Karten bei gemischtem Talon zu etwa ${chance}.`,
    oneWay: 'So kann es laufen:',
    unforcedWay: 'So gewinnt man, wenn die anderen wie der Bot „Stammtisch“ spielen. Erzwungen ist es nicht:',
    noWay: 'Mit diesem Talon fand sich kein Weg, den Bot „Stammtisch“ zu schlagen.',
  },
});

interface QuestionProps {
  handId: string;
  step: number;
  lineup: Lineup;
}

export function CouldHaveWon({ isOver, ...question }: QuestionProps & { isOver: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  // The step is kept, so that a replay which is playing does not ask anew at each one.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  return (
    <>
      <button
        className="button small"
        aria-disabled={isOver}
        title={isOver ? texts.tooLate : undefined}
        onClick={() => isOver || setAskedAt(question.step)}
      >
        {texts.question}
      </button>
      {askedAt !== null && (
        <Dialog title={texts.question} onClose={() => setAskedAt(null)}>
          <Question {...question} step={askedAt} />
        </Dialog>
      )}
    </>
  );
}

function Question({ handId, step, lineup }: QuestionProps): ReactNode {
  const texts = useTexts(TEXTS);
  const [seat, setSeat] = useState(lineup.viewpoint);
  const answer = useQuery({
    queryKey: ['could-have-won', handId, seat, step],
    queryFn: () => client.reviews.couldHaveWon(handId, { seat, step }),
    staleTime: Infinity,
  });
  return (
    <>
      <Select
        label={texts.seat}
        hint={texts.terms}
        value={seat}
        options={lineup.seats.map(({ name }, number) => [number, name])}
        onChange={setSeat}
      />
      <Loaded from={answer}>{(found) => <Answer {...found} lineup={lineup} />}</Loaded>
    </>
  );
}

function Answer({ verdict, chance, line, lineup }: OpenAnswer & { lineup: Lineup }): ReactNode {
  const texts = useTexts(TEXTS);
  const { percent } = useFormats();
  const isExact = verdict !== 'unsettled';
  const lineLabel = isExact ? texts.oneWay : texts.unforcedWay;
  return (
    <>
      <p role="status">
        <span className="badge">{isExact ? texts.exact : texts.estimate}</span>{' '}
        <b>{isExact ? texts[verdict] : texts.unsettled(percent(chance))}</b>
      </p>
      <p className="muted">{line.length > 0 ? lineLabel : texts.noWay}</p>
      {line.length > 0 && (
        <ol className={styles.pictures} aria-label={lineLabel} tabIndex={0}>
          {line.map(({ seat, move }, place) => (
            <li key={place}>
              <MovePicture move={move} />
              <small className={styles.mover}>
                <SideMark lineup={lineup} side={lineup.seats[seat]!.side} /> {lineup.seats[seat]!.name}
              </small>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

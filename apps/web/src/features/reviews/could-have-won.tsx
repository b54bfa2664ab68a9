import type { OpenAnswer } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { useFormats } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Dialog } from '../../shared/ui/dialog';
import { Loaded } from '../../shared/ui/loaded';
import { Select } from '../../shared/ui/select';
import type { StartingPoint } from './findings';
import { isMove, type SeenReplay } from '../../game/replay/use-replay';
import { LineOfPlay } from './line-of-play';

const TEXTS = defineTexts({
  en: {
    question: 'Could I have won?',
    from: {
      here: 'From this step on',
      beforeMistake: 'From just before this move',
      deal: 'From the deal on',
    },
    terms: 'with every card open to everybody, the talon too.',
    seat: 'For',
    exact: 'Exact',
    estimate: 'Estimate',
    forcedWin: 'Yes. The win could be forced, whatever the others did.',
    forcedLoss: 'No. The others could stop it, whatever was tried.',
    unsettled: (chance: string): string =>
      `There is too much left to try it all. With these cards and a shuffled talon, the chance of winning is about ${chance}.`,
    oneWay: 'One way it goes:',
    unforcedWay: 'This wins if the others play as the bot “Club player” does. It is not forced:',
    noWay: 'No way was found to beat the bot “Club player” with this talon.',
  },
  de: {
    question: 'Hätte ich gewinnen können?',
    from: { here: 'Ab diesem Schritt', beforeMistake: 'Direkt vor diesem Zug', deal: 'Vom Geben an' },
    terms: 'wenn alle jede Karte sehen, auch den Talon.',
    seat: 'Für',
    exact: 'Exakt',
    estimate: 'Schätzung',
    forcedWin: 'Ja. Der Sieg ließ sich erzwingen, was die anderen auch taten.',
    forcedLoss: 'Nein. Die anderen konnten es verhindern, was man auch versuchte.',
    unsettled: (chance) =>
      `Es bleibt zu viel, um alles zu probieren. Mit diesen Karten und gemischtem Talon liegt die Siegchance bei etwa ${chance}.`,
    oneWay: 'So kann es laufen:',
    unforcedWay: 'So gewinnt man, wenn die anderen wie der Bot „Stammtisch“ spielen. Erzwungen ist es nicht:',
    noWay: 'Mit diesem Talon fand sich kein Weg, den Bot „Stammtisch“ zu schlagen.',
  },
});

interface CouldHaveWonProps {
  replay: SeenReplay;
  lineup: Lineup;
  start: StartingPoint | null;
}

/** Asks whether a seat could have won from this point. At the end of a hand, the question covers the whole hand. */
export function CouldHaveWon({ replay, lineup, start }: CouldHaveWonProps): ReactNode {
  const texts = useTexts(TEXTS);
  // The starting point is kept in state, so that a playing replay does not ask again at each step.
  const [asked, setAsked] = useState<StartingPoint | null>(null);
  if (!replay.moments.some(isMove)) return null;
  return (
    <>
      <button
        className="button small"
        onClick={() => setAsked(start ?? { kind: 'deal', index: 0, seat: lineup.viewpoint })}
      >
        <CircleHelp /> {texts.question}
      </button>
      {asked && (
        <Dialog title={texts.question} onClose={() => setAsked(null)}>
          <Question {...{ replay, lineup }} start={asked} />
        </Dialog>
      )}
    </>
  );
}

function Question({ replay, lineup, start }: CouldHaveWonProps & { start: StartingPoint }): ReactNode {
  const texts = useTexts(TEXTS);
  const [seat, setSeat] = useState(start.seat);
  const handId = replay.hand.id;
  const { step } = replay.moments[start.index]!.state;
  const cardsPlayed = replay.moments
    .slice(0, start.index + 1)
    .filter(({ event }) => event.__typename === 'CardPlayed').length;
  const answer = useQuery({
    queryKey: ['could-have-won', handId, seat, step],
    queryFn: () => client.reviews.couldHaveWon(handId, { seat, step }),
    staleTime: Infinity,
  });
  return (
    <>
      <Select
        label={texts.seat}
        hint={`${texts.from[start.kind]}, ${texts.terms}`}
        value={seat}
        options={lineup.seats.map(({ name }, number) => [number, name])}
        onChange={setSeat}
      />
      <Loaded from={answer}>{(found) => <Answer {...found} {...{ lineup, cardsPlayed }} />}</Loaded>
    </>
  );
}

type AnswerProps = OpenAnswer & { lineup: Lineup; cardsPlayed: number };

function Answer({ verdict, chance, line, lineup, cardsPlayed }: AnswerProps): ReactNode {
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
      {line.length > 0 && <LineOfPlay {...{ line, cardsPlayed, lineup }} label={lineLabel} />}
    </>
  );
}

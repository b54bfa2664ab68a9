import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ChartCard, FigureTable } from '../charts/chart-card';
import { useEstimateFormats } from '../charts/estimates';
import { Series } from '../charts/series';
import { oneOf } from '../filters/parameters';
import { useAddress } from '../filters/use-address';
import { useFormats } from '../language/formats';
import { GAME_TERMS } from '../language/game-terms';
import { useTexts } from '../language/texts';
import { RatingFigure } from '../leaderboard/rating-figure';
import { client } from '../session/client';
import { Choice } from '../ui/choice';
import { Failed } from '../ui/loaded';
import { PROFILE_TEXTS } from './profile-texts';
import styles from './rating-card.module.css';

const MATCHES_SHOWN = 100;
const PROVISIONAL_MATCHES = 10;

type Rating = Awaited<ReturnType<typeof client.ratings.of>>[number];

/** Nothing for a player who has not played rated. */
export function RatingCard({ playerId }: { playerId: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['ratings', playerId],
    queryFn: () => client.ratings.of(playerId),
  });
  if (error) return <Failed error={error} retry={refetch} />;
  return data?.length ? <RatingHistory playerId={playerId} ratings={data} /> : null;
}

function RatingHistory({ playerId, ratings }: { playerId: string; ratings: Rating[] }): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { number, percent, date, dateTime } = useFormats();
  const formats = useEstimateFormats();
  const [{ rating: size }, change] = useAddress({ rating: oneOf(ratings.map(({ players }) => players)) });
  const mostPlayed = ratings.reduce((most, next) => (next.matches > most.matches ? next : most));
  const { players, wins, matches, provisional, opponentsMissing } =
    ratings.find((rating) => rating.players === size) ?? mostPlayed;
  const history = useQuery({
    queryKey: ['rating-history', playerId, players],
    queryFn: () => client.ratings.history(playerId, { players, first: MATCHES_SHOWN }),
  });
  const newestFirst = history.data?.nodes ?? [];
  const signed = (value: number): string => `${value > 0 ? '+' : ''}${number(value, 1)}`;
  const notes = [
    `${texts.record(number(wins), number(matches))}.`,
    provisional && texts.provisional(PROVISIONAL_MATCHES - matches, opponentsMissing),
    newestFirst.some(({ weight }) => weight < 1) && texts.weightNote,
    texts.ratingsNote,
  ];

  return (
    <ChartCard
      title={texts.ratings}
      name={`rating-at-${players}`}
      note={notes.filter(Boolean).join(' ')}
      from={history}
      rows={newestFirst.toReversed()}
      controls={
        <Choice
          label={texts.tableSize}
          value={players}
          options={ratings.map((rating) => [
            rating.players,
            <span className={styles.size}>
              <small>{terms.players(rating.players)}</small> <RatingFigure {...rating} />
            </span>,
          ])}
          onChange={(rating) => change({ rating })}
        />
      }
      table={
        <FigureTable
          label={texts.ratings}
          headings={[texts.match, texts.place, texts.weight, texts.change, texts.ratings]}
          rows={newestFirst.map((after) => [
            <Link href={`/match/${after.matchId}`}>{date(after.endedAt)}</Link>,
            after.place,
            percent(after.weight),
            signed(after.change),
            <RatingFigure {...after} />,
          ])}
        />
      }
    >
      <Series
        title={texts.ratings}
        shape="line"
        formatTick={(value) => formats.tick(value, 'large')}
        points={newestFirst.toReversed().map(({ endedAt, rating, change }) => ({
          tick: date(endedAt),
          value: rating,
          lines: [`${number(rating, 1)} (${signed(change)})`, dateTime(endedAt)],
        }))}
      />
    </ChartCard>
  );
}

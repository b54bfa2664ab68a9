import type { StatisticsFilter } from '@gaigel/client';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ChartCard, FigureTable, ShowMore } from '../../shared/charts/chart-card';
import { type Extent, readPages } from '../../shared/charts/read-pages';
import { oneOf } from '../../shared/address/parameters';
import { useAddress } from '../../shared/address/use-address';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { RatingFigure } from '../ratings/rating-figure';
import { client } from '../../shared/session/client';
import { Choice } from '../../shared/ui/choice';
import { Failed } from '../../shared/ui/loaded';
import { BY_CURSOR } from '../../shared/ui/paged';
import { PROFILE_TEXTS } from './profile-texts';
import styles from './rating-card.module.css';
import { RatingCurve, useSigned } from './rating-curve';

const MATCHES_AT_ONCE = 500;
const PROVISIONAL_MATCHES = 10;

type Rating = Awaited<ReturnType<typeof client.ratings.of>>[number];
type History = Awaited<ReturnType<typeof client.ratings.history>>;

interface RatingCardProps {
  playerId: string;
  filter: StatisticsFilter;
}

/** Shows a player's rating history, or nothing if they have not played a rated match. */
export function RatingCard({ playerId, filter }: RatingCardProps): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const { data, error, refetch } = useQuery({
    queryKey: ['ratings', playerId],
    queryFn: () => client.ratings.of(playerId),
  });
  if (error) return <Failed error={error} retry={refetch} />;
  if (!data?.length) return null;
  const ratings = data.filter(({ players }) => players === (filter.players ?? players));
  if (ratings.length > 0) return <RatingHistory playerId={playerId} filter={filter} ratings={ratings} />;
  return (
    <ChartCard title={texts.ratings} name="rating" rows={[]} empty={texts.noRating}>
      {null}
    </ChartCard>
  );
}

function RatingHistory({
  playerId,
  filter: { from, until },
  ratings,
}: RatingCardProps & { ratings: Rating[] }): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { number, percent, date } = useFormats();
  const signed = useSigned();
  const [{ rating: size }, change] = useAddress({ rating: oneOf(ratings.map(({ players }) => players)) });
  const mostPlayed = ratings.reduce((most, next) => (next.matches > most.matches ? next : most));
  const { players, wins, matches, provisional, opponentsMissing } =
    ratings.find((rating) => rating.players === size) ?? mostPlayed;
  const read = (extent?: Extent): Promise<History> =>
    readPages((page) => client.ratings.history(playerId, { players, from, until, ...page }), extent);
  const history = useInfiniteQuery({
    queryKey: ['rating-history', playerId, players, from, until],
    queryFn: ({ pageParam }) => read({ after: pageParam, enough: MATCHES_AT_ONCE }),
    ...BY_CURSOR,
  });
  const newestFirst = history.data?.pages.flatMap(({ nodes }) => nodes) ?? [];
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
      empty={texts.noRatedMatch}
      rows={newestFirst.toReversed()}
      allRows={async () => (await read()).nodes.toReversed()}
      footer={
        history.hasNextPage && (
          <ShowMore onClick={() => void history.fetchNextPage({ cancelRefetch: false })}>
            {texts.latestMatches(number(newestFirst.length))}
          </ShowMore>
        )
      }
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
      <RatingCurve title={texts.ratings} changes={newestFirst.toReversed()} />
    </ChartCard>
  );
}

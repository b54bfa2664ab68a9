import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ChartCard } from '../../shared/charts/chart-card';
import type { CsvRow } from '../../shared/charts/csv';
import { readPages } from '../../shared/charts/read-pages';
import { oneOf, yesOrNo } from '../../shared/address/parameters';
import { useAddress } from '../../shared/address/use-address';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { TABLE_SIZES } from '../../game/settings/setting-words';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Choice } from '../../shared/ui/choice';
import { Page } from '../../shared/ui/page';
import { Paged } from '../../shared/ui/paged';
import { nameOf } from '../../shared/ui/player-name';
import { Toggle } from '../../shared/ui/toggle';
import styles from './leaderboard.module.css';
import { withEstablishedRanks } from './ranks';
import { RatingFigure } from './rating-figure';

const PAGE_SIZE = 25;

const TEXTS = defineTexts({
  en: {
    title: 'Leaderboard',
    size: 'Players at the table',
    who: 'Who',
    people: 'People',
    bots: 'Bots',
    withProvisional: 'Show provisional ratings',
    rank: 'Rank',
    player: 'Player',
    rating: 'Rating',
    won: 'Matches won',
    outOf: (wins: string, matches: string): string => `${wins} of ${matches}`,
    you: 'you',
    empty: 'Nobody is listed here yet. Registered players get a rating from matches at rated tables.',
    play: 'Go and play',
    how: 'How ranks come about',
    notes: [
      'A rating is the strength that a player very likely has at least. It starts at 0, and a win against strong opponents adds more. So the order is not that of the matches won.',
      'A question mark says that it is provisional, and has no rank yet. A rank takes 10 matches and 3 different opponents, or 4 at a table of six.',
      'The rating before rounding decides. Equal ratings share a rank.',
      'Within 24 hours, each further match against the same opponent counts half as much as the one before.',
      'An aborted match does not count. Nor does a win for a player whose stand-in played most of their cards.',
      'Banned players are not listed.',
    ],
  },
  de: {
    title: 'Rangliste',
    size: 'Spieler am Tisch',
    who: 'Wer',
    people: 'Menschen',
    bots: 'Bots',
    withProvisional: 'Vorläufige Wertungen zeigen',
    rank: 'Rang',
    player: 'Spieler',
    rating: 'Wertung',
    won: 'Partien gewonnen',
    outOf: (wins, matches) => `${wins} von ${matches}`,
    you: 'du',
    empty:
      'Hier steht noch niemand. Eine Wertung bekommen registrierte Spieler durch Partien an gewerteten Tischen.',
    play: 'Selbst spielen',
    how: 'So entsteht der Rang',
    notes: [
      'Die Wertung ist die Spielstärke, die jemand sehr wahrscheinlich mindestens hat. Sie beginnt bei 0, und ein Sieg gegen starke Gegner bringt mehr. Die Zahl der Siege allein entscheidet also nicht.',
      'Ein Fragezeichen heißt: vorläufig und noch ohne Rang. Für einen Rang braucht es 10 Partien und 3 verschiedene Gegner, am Sechsertisch 4.',
      'Es zählt die ungerundete Wertung. Gleiche Wertungen teilen sich den Rang.',
      'Innerhalb von 24 Stunden zählt jede weitere Partie gegen denselben Gegner halb so viel wie die vorige.',
      'Eine abgebrochene Partie zählt nicht. Ein Sieg auch nicht für den, dessen Vertretung die meisten Karten gespielt hat.',
      'Gesperrte Spieler stehen nicht in der Liste.',
    ],
  },
});

type Entry = Awaited<ReturnType<typeof client.ratings.leaderboard>>['nodes'][number];

export default function LeaderboardPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const terms = useTexts(GAME_TERMS);
  const [{ players = 4, bots = false, provisional = true }, change] = useAddress({
    players: oneOf(TABLE_SIZES),
    bots: yesOrNo,
    provisional: yesOrNo,
  });
  const search = { players, bots, withProvisional: provisional, first: PAGE_SIZE };

  return (
    <Page title={texts.title} narrow>
      <div className={`panel ${styles.choices}`}>
        <Choice
          label={texts.size}
          value={players}
          options={TABLE_SIZES.map((size) => [size, size])}
          onChange={(players) => change({ players })}
        />
        <Choice
          label={texts.who}
          value={bots}
          options={[
            [false, texts.people],
            [true, texts.bots],
          ]}
          onChange={(bots) => change({ bots })}
        />
        <Toggle
          label={texts.withProvisional}
          checked={provisional}
          onChange={(provisional) => change({ provisional })}
        />
      </div>
      <Paged
        queryKey={['leaderboard', search]}
        load={(after) => client.ratings.leaderboard({ ...search, after })}
        empty={
          <>
            <p>{texts.empty}</p>
            <Link href="/" className="button">
              {texts.play}
            </Link>
          </>
        }
      >
        {(entries) => (
          <ChartCard
            title={`${bots ? texts.bots : texts.people}, ${terms.players(players)}`}
            name="leaderboard"
            rows={csvOf(entries)}
            allRows={async () =>
              csvOf((await readPages((page) => client.ratings.leaderboard({ ...search, ...page }))).nodes)
            }
          >
            <Standings entries={entries} />
          </ChartCard>
        )}
      </Paged>
      <section className={styles.notes}>
        <h2>{texts.how}</h2>
        <ul className="muted">
          {texts.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </section>
    </Page>
  );
}

function csvOf(entries: Entry[]): CsvRow[] {
  return withEstablishedRanks(entries).map(({ rank, player, ...rest }) => ({
    rank,
    name: player?.name,
    ...rest,
  }));
}

function Standings({ entries }: { entries: Entry[] }): ReactNode {
  const texts = useTexts(TEXTS);
  const { number } = useFormats();
  const me = useMe();
  return (
    <table className={`data-table ${styles.standings}`}>
      <thead>
        <tr>
          <th className="number">{texts.rank}</th>
          <th>{texts.player}</th>
          <th className="number">{texts.rating}</th>
          <th className="number">{texts.won}</th>
        </tr>
      </thead>
      <tbody>
        {withEstablishedRanks(entries).map(({ rank, playerId, player, wins, matches, ...rating }) => (
          <tr key={playerId} className={playerId === me?.id ? styles.mine : undefined}>
            <td className="number">{rank ?? '–'}</td>
            <th scope="row">
              {player ? (
                <Link href={`/player/${playerId}`}>
                  <bdi>{player.name}</bdi>
                </Link>
              ) : (
                nameOf({})
              )}{' '}
              {playerId === me?.id && <span className="badge">{texts.you}</span>}
            </th>
            <td className="number">
              <b>
                <RatingFigure {...rating} digits={2} />
              </b>
            </td>
            <td className="number">{texts.outOf(number(wins), number(matches))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

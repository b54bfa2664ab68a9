import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ChartCard } from '../charts/chart-card';
import { oneOf, yesOrNo } from '../filters/parameters';
import { useAddress } from '../filters/use-address';
import { useFormats } from '../language/formats';
import { GAME_TERMS } from '../language/game-terms';
import { defineTexts, useTexts } from '../language/texts';
import { TABLE_SIZES } from '../lobby/setting-words';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { Choice } from '../ui/choice';
import { Page } from '../ui/page';
import { Paged } from '../ui/paged';
import { nameOf } from '../ui/player-name';
import { Toggle } from '../ui/toggle';
import styles from './leaderboard.module.css';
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
    note: 'A rating is the strength that a player very likely has at least. It starts at 0, and a question mark says that it rests on fewer than 10 matches.',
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
    note: 'Die Wertung ist die Spielstärke, die jemand sehr wahrscheinlich mindestens hat. Sie beginnt bei 0, und ein Fragezeichen heißt: weniger als 10 Partien.',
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
  const wish = { players, bots, withProvisional: provisional, first: PAGE_SIZE };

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
        queryKey={['leaderboard', wish]}
        load={(after) => client.ratings.leaderboard({ ...wish, after })}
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
            rows={entries.map(({ rank, player, ...rest }) => ({ rank, name: player?.name, ...rest }))}
          >
            <Standings entries={entries} />
          </ChartCard>
        )}
      </Paged>
      <p className="muted">{texts.note}</p>
    </Page>
  );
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
        {entries.map(({ rank, playerId, player, wins, matches, ...rating }) => (
          <tr key={rank} className={playerId === me?.id ? styles.mine : undefined}>
            <td className="number">{rank}</td>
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
                <RatingFigure {...rating} />
              </b>
            </td>
            <td className="number">{texts.outOf(number(wins), number(matches))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { Entry, TournamentSummary } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from '../lobby/tables/tables.module.css';
import { useFormats } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useMe } from '../../shared/session/session';
import { nameOf } from '../../shared/ui/player-name';
import { entrantIn, isCorrected, takesPart } from './entries';
import { hasRealCards } from './formats';
import { useTableRedirect } from './table-redirect';
import { KIND_NAMES, titleOf, TOURNAMENT_WORDS } from '../../game/tournaments/words';
import { client } from '../../shared/session/client';

const TEXTS = defineTexts({
  en: {
    open: 'Open',
    playing: 'You take part',
    organising: 'You organise it',
    by: (name: string): string => `by ${name}`,
  },
  de: { open: 'Offen', playing: 'Du bist dabei', organising: 'Du leitest es', by: (name) => `von ${name}` },
});

/** Shows a tournament in a list. With `result`, it also shows how one player did in it. */
function TournamentRow({
  tournament,
  result,
}: {
  tournament: TournamentSummary;
  result?: Entry | null;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { date } = useFormats();
  const myId = useMe()?.id;
  const { id, link, name, settings, phase, paused, endedAt, organiser, playerCount } = tournament;
  const plays = takesPart(tournament, myId);
  useTableRedirect(id, plays && !hasRealCards(settings));

  const organises = tournament.organiserId === myId;
  const facts = [
    plays && texts.playing,
    result && `${words.score(settings.scoring, result.score)}${isCorrected(result) ? '*' : ''}`,
    name !== null && KIND_NAMES[settings.kind],
    hasRealCards(settings) && (phase === 'finished' ? words.enteredResults : words.cardsOf.real),
    words.players(playerCount),
    words.rounds(settings.rounds),
    !endedAt && settings.access === 'invitation' && words.byInvitation,
    !endedAt && (organises ? texts.organising : texts.by(nameOf({ player: organiser }))),
    endedAt && date(endedAt),
  ];
  const stage = phase === 'entering' ? texts.open : paused ? words.paused : words.phases[phase];
  const status = result?.place ? words.place(result.place) : stage;
  return (
    <li className={styles.row}>
      <Link href={link}>
        <Trophy className={styles.trophy} />
        <span className={styles.about}>
          <span className={styles.headline}>
            <strong>
              <bdi>{titleOf(tournament)}</bdi>
            </strong>
            <span className={clsx('badge', (plays || result?.place === 1) && styles.urgent)}>{status}</span>
          </span>
          <small>{facts.flatMap((fact) => (fact ? [fact.replaceAll(' ', '\u00a0')] : [])).join(' · ')}</small>
        </span>
      </Link>
    </li>
  );
}

type Listed = TournamentSummary & { entry?: Entry | null };

/**
 * Lists tournaments, each with the result of the player who was asked for, or else the viewer's own if it has finished.
 */
export function TournamentList({ tournaments }: { tournaments: Listed[] }): ReactNode {
  const myId = useMe()?.id;
  return (
    <ul className={styles.list}>
      {tournaments.map((each) => (
        <TournamentRow
          key={each.id}
          tournament={each}
          result={
            each.entry ??
            (each.phase === 'finished' && entrantIn(each.myEntry, myId)?.sharesPlace ? each.myEntry : null)
          }
        />
      ))}
    </ul>
  );
}

/**
 * The list is polled, because it has no subscription and guests may be waiting for the evening's tournament to appear.
 */
export const CURRENT_REFRESH_MS = 15_000;

export function useCurrentTournaments(first: number): UseQueryResult<TournamentSummary[]> {
  return useQuery({
    queryKey: ['tournaments', 'current', first],
    queryFn: async () => (await client.tournaments.current({ first })).nodes,
    refetchInterval: CURRENT_REFRESH_MS,
  });
}

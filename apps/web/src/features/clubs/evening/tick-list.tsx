import type { Club, Tournament } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useAction } from '../../../shared/ui/use-action';
import { hasPairs } from '../../tournaments/formats';
import styles from '../clubs.module.css';
import { byName } from '../names';
import { changing } from '../use-club';
import { personNameOf } from '../words';
import { EVENING_TEXTS } from './evening-texts';

/** The last evening is looked for among this many, since some may be planned or cancelled. */
const RECENT_EVENINGS = 10;

async function membersOfLastEvening(clubId: string): Promise<string[]> {
  const { nodes } = await client.clubs.evenings(clubId, { first: RECENT_EVENINGS });
  const last = nodes.find(({ facts }) => facts?.phase === 'finished');
  return (last && (await client.clubs.evening(clubId, last.tournamentId))?.attendance.memberIds) ?? [];
}

interface TickListProps {
  club: Club;
  tournament: Tournament;
  /** The members who are in the evening already. */
  presentIds: string[];
}

/** Enters the members whom the organiser ticks. Where partners are chosen, the order of ticking makes the pairs. */
export function TickList({ club, tournament, presentIds }: TickListProps): ReactNode {
  const texts = useTexts(EVENING_TEXTS);
  const { run, isBusy } = useAction();
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const { data: lastIds = [] } = useQuery({
    queryKey: ['clubs', 'last members', club.id],
    queryFn: () => membersOfLastEvening(club.id),
  });
  const offered = byName(club.members.filter(({ id, isActive }) => isActive && !presentIds.includes(id)));
  const offeredIds = offered.map(({ id }) => id);
  // Another organiser may have entered somebody meanwhile.
  const tickedIds = chosenIds.filter((id) => offeredIds.includes(id));
  const makesPairs = hasPairs(tournament.settings) && tournament.settings.partners === 'chosen';
  if (offered.length === 0)
    return <p className="muted">{club.members.length === 0 ? texts.noMembers : texts.allIn}</p>;

  async function enter(): Promise<void> {
    if (tickedIds.length === 0) return;
    await changing(client.clubs.enterMembers(club.id, tournament.id, tickedIds));
    setChosenIds([]);
  }

  function pairOf(index: number): string {
    return index === tickedIds.length - 1 && index % 2 === 0
      ? texts.alone
      : texts.pair(Math.floor(index / 2) + 1);
  }

  const shortcut = (label: string, ids: string[]): ReactNode => (
    <button type="button" className="button small" onClick={() => setChosenIds(ids)}>
      {label}
    </button>
  );
  // Once members are in, the list folds away and leaves the page to the evening.
  const isFirst = presentIds.length === 0 && tournament.rounds.length === 0;
  return (
    <details className="fold" open={isFirst}>
      <summary>{isFirst ? texts.tick : texts.more}</summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(enter);
        }}
      >
        <div className="row">
          {makesPairs ? <p className="muted">{texts.inPairs}</p> : shortcut(texts.all, offeredIds)}
          {lastIds.some((id) => offeredIds.includes(id)) && !makesPairs && shortcut(texts.asLast, lastIds)}
          {shortcut(texts.none, [])}
        </div>
        <ul className={styles.people}>
          {offered.map((member) => {
            const index = tickedIds.indexOf(member.id);
            return (
              <li key={member.id}>
                <label>
                  <input
                    type="checkbox"
                    checked={index >= 0}
                    onChange={() =>
                      setChosenIds(index < 0 ? [...tickedIds, member.id] : tickedIds.toSpliced(index, 1))
                    }
                  />
                  <bdi className={styles.name}>{personNameOf(member)}</bdi>
                </label>
                {makesPairs && index >= 0 && <span className="badge">{pairOf(index)}</span>}
              </li>
            );
          })}
        </ul>
        <button className="button primary" aria-disabled={isBusy || tickedIds.length === 0}>
          {texts.enter(tickedIds.length)}
        </button>
      </form>
    </details>
  );
}

import type { Attendance, Club, Tournament } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Loaded } from '../../../shared/ui/loaded';
import { useAction } from '../../../shared/ui/use-action';
import { changing } from '../use-club';
import { clubNameOf, seasonNameOf } from '../words';
import { EVENING_TEXTS } from './evening-texts';
import { GuestsDialog } from './guests-dialog';
import { TickList } from './tick-list';

interface PanelProps {
  club: Club;
  tournament: Tournament;
}

function Guests({ club, tournament, attendance }: PanelProps & { attendance: Attendance }): ReactNode {
  const texts = useTexts(EVENING_TEXTS);
  const [isOpen, setOpen] = useState(false);
  const guests = attendance.guests.filter(({ name }) => name !== null);
  const openCount = guests.filter(({ memberId }) => memberId === null).length;
  if (guests.length === 0) return null;
  return (
    <div className="row spread">
      {openCount > 0 && <p>{texts.guests(openCount)}</p>}
      <button className="button small" onClick={() => setOpen(true)}>
        {texts.assign}
      </button>
      {isOpen && (
        <GuestsDialog
          club={club}
          tournamentId={tournament.id}
          attendance={{ ...attendance, guests }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

function OffList({ club, tournament }: PanelProps): ReactNode {
  const texts = useTexts(EVENING_TEXTS);
  const { run, isBusy } = useAction();
  const putBack = (): Promise<Club> => changing(client.clubs.moveEvening(club.id, tournament.id, null));
  return (
    <div className="row spread">
      <p>{texts.offList}</p>
      {club.canOrganise && (
        <button className="button small" aria-disabled={isBusy} onClick={() => run(putBack)}>
          {texts.putBack}
        </button>
      )}
    </div>
  );
}

function Evening({ club, tournament }: PanelProps): ReactNode {
  const texts = useTexts(EVENING_TEXTS);
  const { id, playerCount, settings, acceptsEntries, rounds } = tournament;
  const evening = useQuery({
    queryKey: ['clubs', 'evening', id, club.canOrganise && playerCount],
    queryFn: () => client.clubs.evening(club.id, id),
    placeholderData: keepPreviousData,
  });
  const season = club.seasons.find((each) => each.id === evening.data?.seasonId);
  const hasRealCards = settings.cards === 'real';
  return (
    <section className="panel stack screen-only">
      <div className="row spread">
        <h2>
          <Users />{' '}
          <Link href={club.link}>
            <bdi>{clubNameOf(club)}</bdi>
          </Link>
        </h2>
        {season && (
          <p>
            {texts.countsIn}{' '}
            <Link href={season.link}>
              <bdi>{seasonNameOf(season)}</bdi>
            </Link>
          </p>
        )}
      </div>
      <Loaded from={evening}>
        {(found) =>
          found === null ? (
            <OffList {...{ club, tournament }} />
          ) : (
            club.canOrganise && (
              <>
                {acceptsEntries && hasRealCards && (
                  <TickList {...{ club, tournament }} presentIds={found.attendance.memberIds} />
                )}
                {acceptsEntries && !hasRealCards && rounds.length === 0 && (
                  <p className="muted">{texts.online}</p>
                )}
                <Guests {...{ club, tournament }} attendance={found.attendance} />
              </>
            )
          )
        }
      </Loaded>
    </section>
  );
}

/** Shows a tournament's club, if it has one that the viewer may know of. Organisers enter its members here. */
export function ClubPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const myId = useMe()?.id;
  const { data: club } = useQuery({
    queryKey: ['clubs', 'of tournament', tournament.id, myId],
    queryFn: () => client.clubs.ofTournament(tournament.id),
  });
  return club && <Evening {...{ club, tournament }} />;
}

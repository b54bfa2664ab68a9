import type { Club, ClubEvening, TournamentSettingsInput } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { TextField } from '../../../shared/ui/text-field';
import { TournamentForm } from '../../tournaments/form/tournament-form';
import styles from '../clubs.module.css';
import { useClub } from '../use-club';
import { clubNameOf } from '../words';
import { SeasonSelect } from './season-select';

const MAX_TOURNAMENT_NAME_LENGTH = 60;

const TEXTS = defineTexts({
  en: {
    title: 'New evening',
    name: 'Name of the evening (optional)',
    nameHint: 'If the evening is played online, its name is public, as its hands are.',
    asLast: (date: string): string => `The settings are those of the last evening, on ${date}.`,
    create: 'Create the evening',
    notOrganiser: 'Only the club’s organisers can create an evening.',
  },
  de: {
    title: 'Neuer Abend',
    name: 'Name des Abends (freiwillig)',
    nameHint: 'Wird online gespielt, ist der Name so öffentlich wie die Spiele.',
    asLast: (date) => `Die Einstellungen sind die vom letzten Abend, am ${date}.`,
    create: 'Abend anlegen',
    notOrganiser: 'Nur die Leitung des Vereins kann einen Abend anlegen.',
  },
});

function EveningForm({ club, last }: { club: Club; last: ClubEvening['facts'] }): ReactNode {
  const texts = useTexts(TEXTS);
  const { date } = useFormats();
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [seasonId, setSeasonId] = useState(club.seasons[0]?.id ?? null);

  async function create(settings: TournamentSettingsInput): Promise<void> {
    const { link } = await client.clubs.createEvening(club.id, {
      name: name.trim() || null,
      seasonId,
      settings,
    });
    navigate(link, { replace: true });
  }

  return (
    <TournamentForm isClubs initialSettings={last?.settings} action={texts.create} onSubmit={create}>
      <TextField
        label={texts.name}
        hint={texts.nameHint}
        value={name}
        maxLength={MAX_TOURNAMENT_NAME_LENGTH}
        autoComplete="off"
        onChange={setName}
      />
      {club.seasons.length > 0 && <SeasonSelect club={club} value={seasonId} onChange={setSeasonId} />}
      {last && <p className="muted">{texts.asLast(date(last.date))}</p>}
    </TournamentForm>
  );
}

export default function NewEveningPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const { id } = useParams<{ id: string }>();
  const loaded = useClub();
  // The form reads its first settings only once, so they must not come from an earlier visit.
  const last = useQuery({
    queryKey: ['last evening', id],
    queryFn: async () => (await client.clubs.evenings(id, { first: 1 })).nodes[0]?.facts ?? null,
    gcTime: 0,
  });
  return (
    <Page title={texts.title} narrow>
      <Loaded from={loaded}>
        {(club) => (
          <>
            <p className={styles.subtitle}>
              <Link href={club.link}>
                <bdi>{clubNameOf(club)}</bdi>
              </Link>
            </p>
            {club.canOrganise ? (
              <Loaded from={last}>{(facts) => <EveningForm club={club} last={facts} />}</Loaded>
            ) : (
              <Empty>{texts.notOrganiser}</Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

import type { Club, ClubEvening } from '@gaigel/client';
import { Pencil, Plus, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Paged } from '../../../shared/ui/paged';
import { ConfirmedButton } from '../confirmed-button';
import { SeasonSelect } from '../evening/season-select';
import { FormDialog } from '../form-dialog';
import { LinkList, LinkRow } from '../link-row';
import { changing, CLUB_REFRESH_MS } from '../use-club';
import { CLUB_WORDS, eveningNameOf, seasonNameOf } from '../words';

const EVENINGS_AT_ONCE = 5;

const TEXTS = defineTexts({
  en: {
    title: 'Evenings',
    create: 'New evening',
    none: 'The club has had no evening yet.',
    change: (name: string): string => `Change the season of ${name}`,
    remove: 'Take off the list',
    removeText:
      'The evening no longer shows here, and counts in no season. The tournament itself stays, and its page can put it back.',
  },
  de: {
    title: 'Abende',
    create: 'Neuer Abend',
    none: 'Der Verein hatte noch keinen Abend.',
    change: (name) => `Saison von ${name} ändern`,
    remove: 'Von der Liste nehmen',
    removeText:
      'Der Abend steht dann nicht mehr hier und zählt in keiner Saison. Das Turnier selbst bleibt, und auf seiner Seite holst du es zurück.',
  },
});

interface EveningProps {
  club: Club;
  evening: ClubEvening;
}

function EveningDialog({ club, evening, onClose }: EveningProps & { onClose: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [seasonId, setSeasonId] = useState(evening.seasonId);
  const remove = (): Promise<void> =>
    changing(client.clubs.removeEvening(club.id, evening.tournamentId)).then(onClose);
  return (
    <FormDialog
      title={eveningNameOf(evening)}
      action={words.save}
      onSubmit={() => changing(client.clubs.moveEvening(club.id, evening.tournamentId, seasonId))}
      onClose={onClose}
      footer={<ConfirmedButton label={texts.remove} question={texts.removeText} onConfirm={remove} />}
    >
      <SeasonSelect club={club} value={seasonId} onChange={setSeasonId} />
    </FormDialog>
  );
}

function EveningRow({ club, evening, onChange }: EveningProps & { onChange: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const { phases, players, enteredResults } = useTexts(TOURNAMENT_WORDS);
  const { date } = useFormats();
  const { link, facts, seasonId } = evening;
  const season = club.seasons.find(({ id }) => id === seasonId);
  const title = eveningNameOf(evening);
  return (
    <LinkRow
      href={link}
      icon={Trophy}
      title={title}
      badge={facts !== null && phases[facts.phase]}
      facts={[
        facts && date(facts.date),
        facts && players(facts.playerCount),
        facts && (facts.settings.cards === 'real' ? enteredResults : words.online),
        season && seasonNameOf(season),
      ]}
    >
      {club.canOrganise && (
        <button className="button quiet icon" aria-label={texts.change(title)} onClick={onChange}>
          <Pencil />
        </button>
      )}
    </LinkRow>
  );
}

export function EveningsPanel({ club }: { club: Club }): ReactNode {
  const texts = useTexts(TEXTS);
  const [changed, setChanged] = useState<ClubEvening | null>(null);
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{texts.title}</h2>
        {club.canOrganise && (
          <Link className="button primary" href={`${club.link}/new-evening`}>
            <Plus /> {texts.create}
          </Link>
        )}
      </div>
      <Paged
        queryKey={['clubs', 'evenings', club.id]}
        load={(after) => client.clubs.evenings(club.id, { first: EVENINGS_AT_ONCE, after })}
        refreshMs={CLUB_REFRESH_MS}
        empty={texts.none}
      >
        {(evenings) => (
          <LinkList>
            {evenings.map((evening) => (
              <EveningRow
                key={evening.tournamentId}
                {...{ club, evening }}
                onChange={() => setChanged(evening)}
              />
            ))}
          </LinkList>
        )}
      </Paged>
      {changed && <EveningDialog club={club} evening={changed} onClose={() => setChanged(null)} />}
    </section>
  );
}

import type { Club } from '@gaigel/client';
import { CalendarRange, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { LinkList, LinkRow } from '../link-row';
import { NewSeasonDialog } from '../season/season-dialog';
import { CLUB_WORDS, rulesSummaryOf, seasonNameOf } from '../words';

const TEXTS = defineTexts({
  en: { title: 'Seasons', create: 'New season', none: 'A season adds up evenings. The club has none yet.' },
  de: {
    title: 'Saisons',
    create: 'Neue Saison',
    none: 'Eine Saison zählt Abende zusammen. Der Verein hat noch keine.',
  },
});

export function SeasonsPanel({ club }: { club: Club }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [isCreating, setCreating] = useState(false);
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{texts.title}</h2>
        {club.canOrganise && (
          <button className="button small" onClick={() => setCreating(true)}>
            <Plus /> {texts.create}
          </button>
        )}
      </div>
      {club.seasons.length === 0 ? (
        <p className="muted">{texts.none}</p>
      ) : (
        <LinkList>
          {club.seasons.map((season) => (
            <LinkRow
              key={season.id}
              href={season.link}
              icon={CalendarRange}
              title={seasonNameOf(season)}
              facts={[words.evenings(season.eveningCount), rulesSummaryOf(season.rules)]}
            />
          ))}
        </LinkList>
      )}
      {isCreating && <NewSeasonDialog club={club} onClose={() => setCreating(false)} />}
    </section>
  );
}

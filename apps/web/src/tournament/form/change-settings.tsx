import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../language/texts';
import { client } from '../../session/client';
import { TournamentForm } from './tournament-form';

const TEXTS = defineTexts({ en: { save: 'Save' }, de: { save: 'Übernehmen' } });

interface ChangeSettingsProps {
  tournament: Tournament;
  onDone: () => void;
}

export default function ChangeSettings({ tournament, onDone }: ChangeSettingsProps): ReactNode {
  return (
    <TournamentForm
      tournament={tournament}
      action={useTexts(TEXTS).save}
      onSubmit={(settings) => client.tournaments.changeSettings(tournament.id, settings).then(onDone)}
    />
  );
}

import type { Tournament, TournamentSettingsInput } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import { TournamentForm } from './tournament-form';

const TEXTS = defineTexts({
  en: {
    save: 'Save',
    endTitle: 'Play no further round?',
    end: 'No further round',
    endMeaning:
      'The tournament then ends with the rounds that have been drawn, unless a play-off follows or first place is tied.',
  },
  de: {
    save: 'Übernehmen',
    endTitle: 'Keine weitere Runde spielen?',
    end: 'Keine weitere Runde',
    endMeaning:
      'Das Turnier endet dann mit den schon ausgelosten Runden, außer es folgt eine Endrunde oder der erste Platz ist geteilt.',
  },
});

interface ChangeSettingsProps {
  tournament: Tournament;
  onDone: () => void;
}

export default function ChangeSettings({ tournament, onDone }: ChangeSettingsProps): ReactNode {
  const texts = useTexts(TEXTS);
  const [ending, setEnding] = useState<TournamentSettingsInput | null>(null);
  const { run } = useAction();
  const { id, acceptsEntries, rounds } = tournament;
  const save = (settings: TournamentSettingsInput): Promise<void> =>
    client.tournaments.changeSettings(id, settings).then(onDone);

  async function submit(settings: TournamentSettingsInput): Promise<void> {
    if (acceptsEntries && settings.rounds === rounds.length) setEnding(settings);
    else await save(settings);
  }

  return (
    <>
      <TournamentForm
        tournament={tournament}
        isClubs={tournament.isClubEvening}
        action={texts.save}
        onSubmit={submit}
      />
      {ending && (
        <ConfirmDialog
          title={texts.endTitle}
          action={texts.end}
          onConfirm={() => run(() => save(ending))}
          onClose={() => setEnding(null)}
        >
          {texts.endMeaning}
        </ConfirmDialog>
      )}
    </>
  );
}

import type { TournamentSettingsInput } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { AccountLink } from '../../accounts/account-link';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Page } from '../../../shared/ui/page';
import { TextField } from '../../../shared/ui/text-field';
import { useOwnName } from '../../accounts/own-name';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { TournamentForm } from './tournament-form';

const MAX_TOURNAMENT_NAME_LENGTH = 60;

const TEXTS = defineTexts({
  en: {
    name: 'Name of the tournament (optional)',
    ownNameHint: 'The players see who organises it.',
    asGuest: 'As a guest, you can run it only from this browser.',
    create: 'Create the tournament',
  },
  de: {
    name: 'Name des Turniers (freiwillig)',
    ownNameHint: 'Die Spieler sehen, wer das Turnier leitet.',
    asGuest: 'Als Gast kannst du es nur von diesem Browser aus leiten.',
    create: 'Turnier anlegen',
  },
});

export default function NewTournamentPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const me = useMe();
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const ownName = useOwnName(texts.ownNameHint);

  async function create(settings: TournamentSettingsInput): Promise<void> {
    if (!(await ownName.save())) return;
    const { link } = await client.tournaments.create({ name: name.trim() || null, settings });
    navigate(link, { replace: true });
  }

  return (
    <Page title={words.organise} narrow>
      <TournamentForm action={texts.create} onSubmit={create}>
        <TextField
          label={texts.name}
          value={name}
          maxLength={MAX_TOURNAMENT_NAME_LENGTH}
          autoComplete="off"
          onChange={setName}
        />
        {ownName.field}
      </TournamentForm>
      {!me?.isRegistered && (
        <p className="muted">
          {texts.asGuest} <AccountLink />
        </p>
      )}
    </Page>
  );
}

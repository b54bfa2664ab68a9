import { isFailure, type TableSettingsInput } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { AccountLink } from '../../accounts/account-link';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { useLastChoices } from '../../../game/settings/last-choices';
import { ensureNamedPlayer, NameField } from '../../accounts/own-name';
import { useRuleBook } from '../../../game/settings/rule-book';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { Problem, TextField } from '../../../shared/ui/text-field';
import { Toggle } from '../../../shared/ui/toggle';
import { PROBLEMS } from './problems';
import { SettingsForm } from './settings-form';
import { type FieldsProps, inputOf, type Proposal, rulesRequestOf } from './draft';

const MAX_TABLE_NAME_LENGTH = 40;

const TEXTS = defineTexts({
  en: {
    title: 'New table',
    name: 'Name of the table (optional)',
    sit: 'I play myself',
    sitHint: 'Otherwise you only host the table.',
    create: 'Open the table',
    badLink: 'The rules in this link cannot be read.',
    startAfresh: 'Start from the standard rules',
  },
  de: {
    title: 'Neuer Tisch',
    name: 'Name des Tischs (freiwillig)',
    sit: 'Ich spiele selbst mit',
    sitHint: 'Sonst bist du nur Gastgeber.',
    create: 'Tisch eröffnen',
    badLink: 'Die Regeln in diesem Link lassen sich nicht lesen.',
    startAfresh: 'Mit den Standardregeln anfangen',
  },
});

async function propose(search: string, players: number): Promise<Proposal> {
  const rules = search
    ? await rulesRequestOf(await client.links.rulesIn(`/new?${search}`))
    : ({ preset: 'standard', players } as const);
  return { draft: { rules }, settings: await client.rules.resolveSettings(inputOf({ rules })) };
}

export default function NewTablePage(): ReactNode {
  const texts = useTexts(TEXTS);
  const problems = useTexts(PROBLEMS);
  const me = useMe();
  const search = useSearch();
  const [, navigate] = useLocation();
  const { players } = useLastChoices();
  const [name, setName] = useState('');
  const [sit, setSit] = useState(true);
  const ruleBook = useRuleBook();
  const proposal = useQuery({
    queryKey: ['proposal', search, players],
    queryFn: () => propose(search, players),
  });

  function findProblem({ rated, visibility }: FieldsProps['shown']): ReactNode {
    if (!sit) return visibility === 'private' && problems.privateWithoutSeat;
    return (
      rated &&
      !me?.isRegistered && (
        <>
          {problems.ratedGuest} <AccountLink />
        </>
      )
    );
  }

  async function create(settings: TableSettingsInput): Promise<void> {
    await ensureNamedPlayer();
    const { tableId } = await client.tables.create({ name: name.trim() || null, settings, sit });
    navigate(`/table/${tableId}`);
  }

  return (
    <Page title={texts.title} narrow>
      {isFailure(proposal.error, 'INVALID_INPUT') ? (
        <Empty>
          <Problem>{texts.badLink}</Problem>
          <p lang="en">{proposal.error.message}</p>
          <Link className="button" href="/new">
            {texts.startAfresh}
          </Link>
        </Empty>
      ) : (
        <Loaded from={ruleBook}>
          {(book) => (
            <Loaded from={proposal}>
              {(initial) => (
                <SettingsForm
                  key={search}
                  book={book}
                  initial={initial}
                  findProblem={findProblem}
                  action={texts.create}
                  onSubmit={create}
                >
                  <Toggle label={texts.sit} hint={texts.sitHint} checked={sit} onChange={setSit} />
                  <NameField />
                  <TextField
                    label={texts.name}
                    value={name}
                    maxLength={MAX_TABLE_NAME_LENGTH}
                    autoComplete="off"
                    onChange={setName}
                  />
                </SettingsForm>
              )}
            </Loaded>
          )}
        </Loaded>
      )}
    </Page>
  );
}

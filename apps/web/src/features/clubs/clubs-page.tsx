import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Empty, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { Paged } from '../../shared/ui/paged';
import { TextField } from '../../shared/ui/text-field';
import { Toggle } from '../../shared/ui/toggle';
import { useOwnName } from '../accounts/own-name';
import { FormDialog } from './form-dialog';
import { CodeForm, Invitation } from './invitation';
import { LinkList, LinkRow } from './link-row';
import { CLUB_WORDS, clubNameOf, MAX_CLUB_NAME_LENGTH, personNameOf } from './words';

const TEXTS = defineTexts({
  en: {
    found: 'Found a club',
    create: 'Create the club',
    ownNameHint: 'The club’s page shows who organises it.',
    mine: 'Your clubs',
    noneMine:
      'A club keeps its members’ names, and adds up its evenings to a season. Members need no account.',
    organising: 'You organise it',
    linkedAs: (name: string): string => `You play as ${name}`,
    listed: 'Listed clubs',
    noneListed: 'No club has chosen to be listed.',
  },
  de: {
    found: 'Verein gründen',
    create: 'Verein anlegen',
    ownNameHint: 'Auf der Seite des Vereins steht, wer ihn leitet.',
    mine: 'Deine Vereine',
    noneMine:
      'Ein Verein merkt sich seine Mitglieder und zählt seine Abende zur Saison zusammen. Mitglieder brauchen kein Konto.',
    organising: 'Du leitest ihn',
    linkedAs: (name) => `Du spielst als ${name}`,
    listed: 'Öffentliche Vereine',
    noneListed: 'Noch kein Verein ist öffentlich gelistet.',
  },
});

function FoundingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [isListed, setListed] = useState(false);
  const ownName = useOwnName(texts.ownNameHint);

  async function create(): Promise<boolean> {
    if (!(await ownName.save())) return false;
    navigate((await client.clubs.create(name, { isListed })).link);
    return true;
  }

  return (
    <FormDialog title={texts.found} action={texts.create} onSubmit={create} onClose={onClose}>
      <TextField
        label={words.clubName}
        value={name}
        maxLength={MAX_CLUB_NAME_LENGTH}
        required
        autoComplete="off"
        onChange={setName}
      />
      {ownName.field}
      <Toggle label={words.listed} hint={words.listedHint} checked={isListed} onChange={setListed} />
    </FormDialog>
  );
}

function MyClubs(): ReactNode {
  const texts = useTexts(TEXTS);
  const myId = useMe()?.id;
  const mine = useQuery({
    queryKey: ['clubs', 'mine', myId],
    queryFn: () => (myId ? client.clubs.mine() : []),
  });
  return (
    <section className="panel stack">
      <h2>{texts.mine}</h2>
      <Loaded from={mine}>
        {(memberships) =>
          memberships.length === 0 ? (
            <Empty>{texts.noneMine}</Empty>
          ) : (
            <LinkList>
              {memberships.map(({ club, isOrganiser, isMember, memberName: name }) => (
                <LinkRow
                  key={club.id}
                  href={club.link}
                  icon={Users}
                  title={clubNameOf(club)}
                  facts={[
                    isOrganiser && texts.organising,
                    isMember && texts.linkedAs(personNameOf({ name })),
                  ]}
                />
              ))}
            </LinkList>
          )
        }
      </Loaded>
    </section>
  );
}

export default function ClubsPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const code = useSearchParams()[0].get('code');
  const [isFounding, setFounding] = useState(false);
  return (
    <Page
      title={words.clubs}
      narrow
      actions={
        <button className={code ? 'button' : 'button primary'} onClick={() => setFounding(true)}>
          <Users /> {texts.found}
        </button>
      }
    >
      {code && <Invitation code={code} />}
      <MyClubs />
      <CodeForm />
      <section className="panel stack">
        <h2>{texts.listed}</h2>
        <Paged
          queryKey={['clubs', 'listed']}
          load={(after) => client.clubs.listed({ after })}
          empty={texts.noneListed}
        >
          {(found) => (
            <LinkList>
              {found.map((club) => (
                <LinkRow key={club.id} href={club.link} icon={Users} title={clubNameOf(club)} facts={[]} />
              ))}
            </LinkList>
          )}
        </Paged>
      </section>
      {isFounding && <FoundingDialog onClose={() => setFounding(false)} />}
    </Page>
  );
}

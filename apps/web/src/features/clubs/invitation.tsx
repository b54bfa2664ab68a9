import { isFailure } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { addressOf } from '../../shared/address/use-address';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Loaded } from '../../shared/ui/loaded';
import { Problem, TextField } from '../../shared/ui/text-field';
import { useAction } from '../../shared/ui/use-action';
import { AccountLink } from '../accounts/account-link';
import { useOwnName } from '../accounts/own-name';
import { CLUB_WORDS, clubNameOf, personNameOf } from './words';

const TEXTS = defineTexts({
  en: {
    haveCode: 'Have you got a code?',
    code: 'Code from a club’s organiser',
    look: 'Look it up',
    title: 'Invitation',
    unknown:
      'This code does not work. It may be mistyped, used up or too old. Ask the organiser for a new one.',
    asOrganiser: (club: string): string =>
      `You are invited to organise ${club}, with the same rights as its other organisers.`,
    asMember: (club: string, name: string): string =>
      `Are you ${name} of ${club}? If you agree, what you play at the club’s evenings with this account counts for ${name}. ` +
      'The organisers see the link, and others can guess it from the results. You can undo it at any time.',
    organise: 'Become an organiser',
    link: 'Link my account',
    ownNameHint: 'This is your name when you play online.',
  },
  de: {
    haveCode: 'Hast du einen Code?',
    code: 'Code von der Leitung eines Vereins',
    look: 'Nachsehen',
    title: 'Einladung',
    unknown:
      'Dieser Code gilt nicht. Er ist vertippt, verbraucht oder zu alt. Bitte die Leitung um einen neuen.',
    asOrganiser: (club) =>
      `Du bist eingeladen, ${club} mit zu leiten, mit denselben Rechten wie die anderen in der Leitung.`,
    asMember: (club, name) =>
      `Bist du ${name} von ${club}? Wenn du zustimmst, zählt für ${name}, was du mit diesem Konto an den Abenden des Vereins spielst. ` +
      'Die Leitung sieht die Verknüpfung, und andere können sie aus den Ergebnissen erraten. Du kannst sie jederzeit lösen.',
    organise: 'Der Leitung beitreten',
    link: 'Mein Konto verknüpfen',
    ownNameHint: 'So heißt du, wenn du online spielst.',
  },
});

export function CodeForm(): ReactNode {
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const [code, setCode] = useState('');
  return (
    <details className="panel fold">
      <summary>{texts.haveCode}</summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          navigate(addressOf('/clubs', { code }));
        }}
      >
        <TextField
          label={texts.code}
          value={code}
          maxLength={60}
          required
          autoComplete="off"
          onChange={setCode}
        />
        <button className="button">{texts.look}</button>
      </form>
    </details>
  );
}

/** Says what a code does, and uses it only when the player agrees. */
export function Invitation({ code }: { code: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const me = useMe();
  const [, navigate] = useLocation();
  const ownName = useOwnName(texts.ownNameHint);
  const { run, isBusy } = useAction();
  const invitation = useQuery({
    queryKey: ['club invitation', code],
    queryFn: () => client.clubs.invitation(code),
    gcTime: 0,
  });

  async function accept(): Promise<void> {
    if (await ownName.save()) navigate((await client.clubs.accept(code)).link, { replace: true });
  }

  return (
    <section className="panel stack">
      <h2>{texts.title}</h2>
      {isFailure(invitation.error, 'NOT_FOUND') ? (
        <Problem>{texts.unknown}</Problem>
      ) : (
        <Loaded from={invitation}>
          {({ club, member }) => (
            <form
              className="stack"
              onSubmit={(event) => {
                event.preventDefault();
                run(accept);
              }}
            >
              <p>
                {member
                  ? texts.asMember(clubNameOf(club), personNameOf(member))
                  : texts.asOrganiser(clubNameOf(club))}
              </p>
              {ownName.field}
              <button className="button primary" aria-disabled={isBusy}>
                {member ? texts.link : texts.organise}
              </button>
              {!me?.isRegistered && (
                <p className="muted">
                  {words.asGuest} <AccountLink />
                </p>
              )}
            </form>
          )}
        </Loaded>
      )}
    </section>
  );
}

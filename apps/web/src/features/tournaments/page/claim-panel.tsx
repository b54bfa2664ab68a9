import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { describeFailure } from '../../../shared/language/failures';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ensurePlayer, useMe } from '../../../shared/session/session';
import { TextField } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { AccountLink } from '../../accounts/account-link';
import { ROOM_TEXTS } from '../../lobby/room-texts';
import { entrantsOf } from '../entries';
import { readableCode } from '../formats';
import styles from '../panels.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'Claim your entry',
    code: 'Your code',
    hint: 'The organiser has a code for each name. With yours, this page shows your table, and your result is kept with your account.',
    claim: 'This is my entry',
  },
  de: {
    title: 'Deinen Eintrag übernehmen',
    code: 'Dein Code',
    hint: 'Die Turnierleitung hat für jeden Namen einen Code. Mit deinem zeigt diese Seite deinen Tisch, und dein Ergebnis bleibt bei deinem Konto.',
    claim: 'Das ist mein Eintrag',
  },
});

export function useClaimCode(): string | null {
  return useSearchParams()[0].get('claim');
}

/** Takes a claim code. One from a link is filled in, but waits for a tap, since anybody may have opened the link. */
export function ClaimPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const { haveAccount } = useTexts(ROOM_TEXTS);
  const me = useMe();
  const [path, navigate] = useLocation();
  const linked = useClaimCode();
  const [code, setCode] = useState(readableCode(linked?.replaceAll('-', '') ?? ''));
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) => setProblem(describeFailure(error)));
  const { id, closed, phase, myEntry } = tournament;
  const hasNames = entrantsOf(tournament).some(({ enteredByName }) => enteredByName);
  if (myEntry || closed || phase === 'cancelled' || !hasNames) return null;

  async function claim(): Promise<void> {
    await ensurePlayer();
    await client.tournaments.claimEntry(id, code);
    if (linked !== null) navigate(path, { replace: true });
  }

  return (
    <details className={`panel fold screen-only ${styles.fold}`} open={linked !== null}>
      <summary>{texts.title}</summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(claim);
        }}
      >
        <TextField
          label={texts.code}
          hint={texts.hint}
          problem={problem}
          value={code}
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={setCode}
        />
        <button className="button primary" aria-disabled={isBusy}>
          {texts.claim}
        </button>
        {!me && (
          <p>
            <AccountLink>{haveAccount}</AccountLink>
          </p>
        )}
      </form>
    </details>
  );
}

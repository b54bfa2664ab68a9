import type { TableView } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { AccountLink } from '../account/account-link';
import { nameRefusal } from '../account/field-problems';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { ensurePlayer, suggestName, useMe } from '../session/session';
import { TextField } from '../ui/text-field';
import { useAction } from '../ui/use-action';
import { ROOM_TEXTS } from './room-texts';
import { isOpenTo } from './seat-list';
import { showSeatingFailure } from './table-failures';

interface Sitting {
  /** Left out for a visitor who may not sit down. */
  sit?: (seat: number) => void;
  /** What greets a visitor without a seat. */
  offer: ReactNode;
}

/** Sitting down, by the form or at a certain seat. Either way a new guest gets the name in the form. */
export function useSitting(view: TableView, inviteCode: string | null): Sitting {
  const texts = useTexts(ROOM_TEXTS);
  const me = useMe();
  const [name, setName] = useState(suggestName);
  const [nameProblem, setNameProblem] = useState<string>();
  const { run, isBusy } = useAction((error) => {
    const problem = nameRefusal(error, name);
    if (problem) setNameProblem(problem);
    else showSeatingFailure(error);
  });
  const sit = (seat?: number): void =>
    run(() => ensurePlayer(name).then(() => client.tables.join(view.id, { seat, inviteCode })));

  if (view.mySeat !== null || !view.seats.some((seat) => isOpenTo(seat, me?.id))) return { sit, offer: null };
  if (view.settings.rated && !me?.isRegistered)
    return {
      offer: (
        <p className="panel">
          {texts.needsAccount} <AccountLink />
        </p>
      ),
    };

  const offer = (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        sit();
      }}
    >
      {!me && (
        <TextField
          label={texts.yourName}
          value={name}
          problem={nameProblem}
          autoComplete="nickname"
          onFocus={({ target }) => target.select()}
          onChange={(typed) => {
            setName(typed);
            setNameProblem(undefined);
          }}
        />
      )}
      <button className="button primary" aria-disabled={isBusy}>
        {texts.sitDown}
      </button>
      {!me && (
        <p>
          <AccountLink>{texts.haveAccount}</AccountLink>
        </p>
      )}
    </form>
  );
  return { sit, offer };
}

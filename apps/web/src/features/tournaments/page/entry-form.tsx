import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { AccountLink } from '../../accounts/account-link';
import { useTexts } from '../../../shared/language/texts';
import { ROOM_TEXTS } from '../../lobby/room-texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Select } from '../../../shared/ui/select';
import { useAction } from '../../../shared/ui/use-action';
import { entryName, singlesIn } from '../entries';
import { OWN_TEXTS } from './own-texts';
import styles from '../panels.module.css';
import { useOwnName } from '../../accounts/own-name';
import { useInviteCode } from '../use-tournament';

export function EntryForm({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const { haveAccount } = useTexts(ROOM_TEXTS);
  const me = useMe();
  const inviteCode = useInviteCode();
  const ownName = useOwnName(texts.nameHint);
  const [chosen, setChosen] = useState<number>();
  const { run, isBusy } = useAction();
  const { settingsVersion } = tournament;
  const singles = singlesIn(tournament);
  const partnerOf = singles.find(({ number }) => number === chosen)?.number;

  const enter = (checkIn: boolean): void =>
    run(async () => {
      if (await ownName.save())
        await client.tournaments.enter(tournament.id, { inviteCode, partnerOf, checkIn, settingsVersion });
    });

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        enter(true);
      }}
    >
      {tournament.rounds.length > 0 && <p>{texts.late}</p>}
      {ownName.field}
      {tournament.settings.kind === 'kreuzgaigel' && tournament.settings.partners === 'chosen' && (
        <Select
          label={texts.partner}
          hint={texts.partnerHint}
          value={partnerOf}
          options={[
            [undefined, texts.noPartner],
            ...singles.map((each) => [each.number, entryName(each)] as const),
          ]}
          onChange={setChosen}
        />
      )}
      <div className={styles.buttons}>
        <button className="button primary" aria-disabled={isBusy}>
          {texts.enterNow}
        </button>
        <button type="button" className="button" aria-disabled={isBusy} onClick={() => enter(false)}>
          {texts.enterAhead}
        </button>
      </div>
      {!me && (
        <p>
          <AccountLink>{haveAccount}</AccountLink>
        </p>
      )}
    </form>
  );
}

import type { Club } from '@gaigel/client';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { copy } from '../../../shared/ui/copy';
import { Loaded } from '../../../shared/ui/loaded';
import { QrCode } from '../../../shared/ui/qr-code';
import { useAction } from '../../../shared/ui/use-action';
import { INVITATION_TEXTS, isOnlyForThisComputer } from '../../lobby/invitation';
import { useWholeLink } from '../../tournaments/use-tournament';
import styles from '../clubs.module.css';
import { changing } from '../use-club';

const TEXTS = defineTexts({
  en: {
    qr: 'QR code of the link',
    code: 'Code:',
    validUntil: (date: string): string =>
      `It works once, until ${date}. Give it only to that person, who opens the link or types the code under Clubs.`,
    withdraw: 'Withdraw the code',
  },
  de: {
    qr: 'QR-Code des Links',
    code: 'Code:',
    validUntil: (date) =>
      `Er gilt einmal, bis ${date}. Gib ihn nur dieser Person. Sie öffnet den Link oder tippt den Code unter Vereine ein.`,
    withdraw: 'Code zurückziehen',
  },
});

export function SharedLink({ path, label }: { path: string; label: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(INVITATION_TEXTS);
  return (
    <Loaded from={useWholeLink(path)}>
      {(url) => (
        <>
          <input readOnly value={url} aria-label={label} onFocus={({ target }) => target.select()} />
          {isOnlyForThisComputer(url) && <small>{words.onlyHere}</small>}
          <div className="row spread">
            <button className="button" onClick={() => copy(url)}>
              <Copy /> {words.copy}
            </button>
            <QrCode text={url} label={texts.qr} className={styles.qr} />
          </div>
        </>
      )}
    </Loaded>
  );
}

interface CodeOfferProps {
  clubId: string;
  /** The member whose account the code links. Without one, the code makes an organiser. */
  memberId?: string;
  open: Club['organiserCode'];
  /** The label of the button that makes a code. */
  action: string;
}

/** Shows the open code, or a button that makes one. */
export function CodeOffer({ clubId, memberId, open, action }: CodeOfferProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(INVITATION_TEXTS);
  const { date } = useFormats();
  const { run, isBusy } = useAction();
  const toggle = (): Promise<Club> =>
    changing(
      open ? client.clubs.withdrawInvitation(clubId, memberId) : client.clubs.invite(clubId, memberId),
    );
  return (
    <>
      {open && (
        <>
          <p>
            {texts.code} <span className={styles.code}>{open.code}</span>
          </p>
          <p className="muted">{texts.validUntil(date(open.expiresAt))}</p>
          <SharedLink path={open.link} label={words.link} />
        </>
      )}
      <div>
        <button className="button small" aria-disabled={isBusy} onClick={() => run(toggle)}>
          {open ? texts.withdraw : action}
        </button>
      </div>
    </>
  );
}

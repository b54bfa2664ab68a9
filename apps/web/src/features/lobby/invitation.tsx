import type { TableView } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Copy, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { copy } from '../../shared/ui/copy';
import { type Loadable, Loaded } from '../../shared/ui/loaded';
import { QrCode } from '../../shared/ui/qr-code';
import styles from './waiting-room.module.css';

export const INVITATION_TEXTS = defineTexts({
  en: {
    title: 'Invite',
    text: 'Send the link, or let the others scan the code. Nobody needs an account.',
    ratedText: 'Send the link, or let the others scan the code.',
    onlyHere: 'This address works only on this computer. For other devices, start the server with --lan.',
    link: 'Invite link',
    code: 'QR code of the invite link',
    copy: 'Copy link',
    share: 'Share',
    message: 'Come and play Gaigel!',
  },
  de: {
    title: 'Einladen',
    text: 'Schick den Link oder lass den Code scannen. Ein Konto braucht niemand.',
    ratedText: 'Schick den Link oder lass den Code scannen.',
    onlyHere: 'Diese Adresse gilt nur auf diesem Rechner. Für andere Geräte starte den Server mit --lan.',
    link: 'Einladungslink',
    code: 'QR-Code des Einladungslinks',
    copy: 'Link kopieren',
    share: 'Teilen',
    message: 'Komm, wir gaigeln!',
  },
});

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function isOnlyForThisComputer(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}

interface SharedLinkProps {
  url: string;
  words: Record<'text' | 'link' | 'code' | 'message', string>;
}

/** Shows a link to copy, to share or to scan. */
export function SharedLink({ url, words }: SharedLinkProps): ReactNode {
  const texts = useTexts(INVITATION_TEXTS);
  // `navigator.share` rejects when the player closes the share sheet, which is no failure.
  const share = (): void => void navigator.share({ text: words.message, url }).catch(() => undefined);

  return (
    <div className={styles.invitation}>
      <div className="stack">
        <p className="muted">{words.text}</p>
        <input readOnly value={url} aria-label={words.link} onFocus={({ target }) => target.select()} />
        {isOnlyForThisComputer(url) && <small>{texts.onlyHere}</small>}
        <div className="row">
          <button className="button" onClick={() => copy(url)}>
            <Copy /> {texts.copy}
          </button>
          {'share' in navigator && (
            <button className="button" onClick={share}>
              <Share2 /> {texts.share}
            </button>
          )}
        </div>
      </div>
      <QrCode text={url} label={words.code} className={styles.code} />
    </div>
  );
}

interface InvitationPanelProps {
  link: Loadable<string>;
  needsAccount?: boolean;
  className?: string | false;
}

export function InvitationPanel({ link, needsAccount, className }: InvitationPanelProps): ReactNode {
  const texts = useTexts(INVITATION_TEXTS);
  return (
    <section className={clsx('panel stack', className)}>
      <h2>{texts.title}</h2>
      <Loaded from={link}>
        {(url) => <SharedLink url={url} words={needsAccount ? { ...texts, text: texts.ratedText } : texts} />}
      </Loaded>
    </section>
  );
}

/** Shows a table's invitation link. With `isFirst`, a phone shows it above the seats. */
export function Invitation({ view, isFirst }: { view: TableView; isFirst: boolean }): ReactNode {
  const link = useQuery({
    queryKey: ['tableLink', view.id, view.settings.visibility],
    queryFn: () => client.links.toTable(view.id),
  });
  return (
    <InvitationPanel link={link} needsAccount={view.settings.rated} className={isFirst && styles.first} />
  );
}

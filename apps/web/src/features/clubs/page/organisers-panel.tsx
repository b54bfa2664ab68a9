import type { Club } from '@gaigel/client';
import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { nameOf, PlayerName, withDistinctNames } from '../../../shared/ui/player-name';
import styles from '../clubs.module.css';
import { ConfirmedButton } from '../confirmed-button';
import { changing } from '../use-club';
import { CodeOffer } from './shared-link';

const TEXTS = defineTexts({
  en: {
    title: 'Organisers',
    invite: 'Invite an organiser',
    remove: (name: string): string => `Remove ${name}`,
    stepDown: 'Step down',
    removeText: 'They can no longer change the club or run its evenings. All open codes lapse.',
    stepDownText:
      'You can no longer change the club or run its evenings, unless an organiser invites you again.',
  },
  de: {
    title: 'Leitung',
    invite: 'In die Leitung einladen',
    remove: (name) => `${name} entfernen`,
    stepDown: 'Leitung abgeben',
    removeText:
      'Die Person kann dann den Verein nicht mehr ändern und keine Abende mehr leiten. Alle offenen Codes verfallen.',
    stepDownText:
      'Du kannst dann den Verein nicht mehr ändern und keine Abende mehr leiten, bis dich jemand wieder einlädt.',
  },
});

export function OrganisersPanel({ club }: { club: Club }): ReactNode {
  const texts = useTexts(TEXTS);
  const myId = useMe()?.id;
  const { id, organisers, canOrganise, organiserCode } = club;
  const hasDeputy = organisers.some(({ playerId, player }) => playerId !== myId && player !== null);
  return (
    <section className="panel stack">
      <h2>{texts.title}</h2>
      <ul className={`${styles.people} ${styles.single}`}>
        {withDistinctNames(organisers).map((who) => {
          const isMe = who.playerId === myId;
          return (
            <li key={who.playerId}>
              <span className={styles.name}>
                <PlayerName who={who} />
              </span>
              {canOrganise && (!isMe || hasDeputy) && (
                <ConfirmedButton
                  label={isMe ? texts.stepDown : texts.remove(nameOf(who))}
                  icon={<UserMinus />}
                  question={isMe ? texts.stepDownText : texts.removeText}
                  onConfirm={() => changing(client.clubs.removeOrganiser(id, who.playerId))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {canOrganise && <CodeOffer clubId={id} open={organiserCode} action={texts.invite} />}
    </section>
  );
}

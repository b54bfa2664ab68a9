import type { Club, ClubMember } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { PlayerName } from '../../../shared/ui/player-name';
import { TextField } from '../../../shared/ui/text-field';
import { Toggle } from '../../../shared/ui/toggle';
import { MAX_NAME_LENGTH } from '../../tournaments/names/check-names';
import { ConfirmedButton } from '../confirmed-button';
import { FormDialog } from '../form-dialog';
import { changing } from '../use-club';
import { CLUB_WORDS, personNameOf } from '../words';
import { ROSTER_TEXTS } from './roster-texts';
import { CodeOffer } from './shared-link';

interface MemberProps {
  club: Club;
  member: ClubMember;
}

export function UnlinkButton({ club, member }: MemberProps): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const unlink = (): Promise<Club> => changing(client.clubs.unlinkMember(club.id, member.id));
  return <ConfirmedButton label={texts.unlink} question={texts.unlinkText} onConfirm={unlink} />;
}

export function EraseButton({ club, member, label }: MemberProps & { label: string }): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const erase = (): Promise<Club> => changing(client.clubs.eraseMember(club.id, member.id));
  return <ConfirmedButton label={label} question={texts.eraseText} onConfirm={erase} />;
}

function Account({ club, member }: MemberProps): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  return (
    <>
      <h3>{texts.account}</h3>
      {member.playerId === null ? (
        <>
          <p className="muted">{texts.notLinked}</p>
          <CodeOffer clubId={club.id} memberId={member.id} open={member.code} action={texts.makeCode} />
        </>
      ) : (
        <div className="row spread">
          <p>
            {texts.linkedTo} <PlayerName who={member} />
          </p>
          <UnlinkButton {...{ club, member }} />
        </div>
      )}
    </>
  );
}

export function MemberDialog({ club, member, onClose }: MemberProps & { onClose: () => void }): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [name, setName] = useState(member.name ?? '');
  const [isActive, setActive] = useState(member.isActive);
  // A member whose name is gone may stay without one.
  const changes = { isActive, ...(name !== (member.name ?? '') && { name }) };
  return (
    <FormDialog
      title={personNameOf(member)}
      action={words.save}
      onSubmit={() => changing(client.clubs.changeMember(club.id, member.id, changes))}
      onClose={onClose}
      footer={
        <>
          <Account {...{ club, member }} />
          <EraseButton {...{ club, member }} label={texts.erase} />
        </>
      }
    >
      <TextField
        label={words.name}
        hint={texts.nameHint}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        onChange={setName}
      />
      <Toggle label={texts.isActive} hint={texts.isActiveHint} checked={isActive} onChange={setActive} />
    </FormDialog>
  );
}

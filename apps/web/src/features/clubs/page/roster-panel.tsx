import type { Club, ClubMember } from '@gaigel/client';
import clsx from 'clsx';
import { Link2, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import styles from '../clubs.module.css';
import { byName } from '../names';
import { personNameOf } from '../words';
import { AddMembersDialog } from './add-members-dialog';
import { EraseButton, MemberDialog, UnlinkButton } from './member-dialog';
import { ROSTER_TEXTS } from './roster-texts';

function MemberRow({
  club,
  member,
  onChange,
}: {
  club: Club;
  member: ClubMember;
  onChange: () => void;
}): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const { id: memberId, isActive, playerId } = member;
  const isMe = memberId === club.myMember?.id;
  return (
    <li>
      <span className={clsx(styles.name, !isActive && 'muted')}>
        <bdi>{personNameOf(member)}</bdi> {isMe && <span className="badge">{texts.you}</span>}
        {!isMe && playerId !== null && <Link2 role="img" aria-label={texts.linked} />}
        {!isActive && <span className="badge">{texts.former}</span>}
      </span>
      {club.canOrganise && (
        <button
          className="button quiet icon"
          aria-label={texts.change(personNameOf(member))}
          onClick={onChange}
        >
          <Pencil />
        </button>
      )}
    </li>
  );
}

export function RosterPanel({ club }: { club: Club }): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const [isAdding, setAdding] = useState(false);
  const [changedId, setChangedId] = useState<string | null>(null);
  const { members, canOrganise, myMember } = club;
  const changed = members.find(({ id }) => id === changedId);
  const own = members.find(({ id }) => id === myMember?.id);
  const sorted = byName(members).sort((one, other) => Number(other.isActive) - Number(one.isActive));
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>
          {texts.title} <small className="muted">{members.length}</small>
        </h2>
        {canOrganise && (
          <button className="button small" onClick={() => setAdding(true)}>
            <Plus /> {texts.add}
          </button>
        )}
      </div>
      {own && !canOrganise && (
        <div className="row">
          <p>{texts.youAre(personNameOf(own))}</p>
          <UnlinkButton club={club} member={own} />
          <EraseButton club={club} member={own} label={texts.eraseOwn} />
        </div>
      )}
      {members.length === 0 ? (
        <p className="muted">{texts.none}</p>
      ) : (
        <ul className={styles.people} aria-label={texts.title}>
          {sorted.map((member) => (
            <MemberRow key={member.id} {...{ club, member }} onChange={() => setChangedId(member.id)} />
          ))}
        </ul>
      )}
      {isAdding && <AddMembersDialog club={club} onClose={() => setAdding(false)} />}
      {changed && <MemberDialog club={club} member={changed} onClose={() => setChangedId(null)} />}
    </section>
  );
}

import type { Attendance, Club, GuestChoiceInput } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Select } from '../../../shared/ui/select';
import { FormDialog } from '../form-dialog';
import { byName, memberNamed } from '../names';
import { changing } from '../use-club';
import { CLUB_WORDS, personNameOf } from '../words';
import { EVENING_TEXTS } from './evening-texts';

/** A guest's choice is a member's id, or one of these two. */
const STAYS_GUEST = 'guest';
const NEW_MEMBER = 'new';

/** Suggests the member of the same name, unless that member is in the evening already. */
function firstChoices({ members }: Club, { guests, memberIds }: Attendance): Record<string, string> {
  const taken = new Set(memberIds);
  const choices: Record<string, string> = {};
  for (const { id, name, memberId } of guests) {
    const namesake = name === null ? undefined : memberNamed(members, name)?.id;
    const choice = memberId ?? (namesake === undefined || taken.has(namesake) ? STAYS_GUEST : namesake);
    taken.add((choices[id] = choice));
  }
  return choices;
}

function inputOf(guestId: string, choice: string): GuestChoiceInput {
  if (choice === STAYS_GUEST) return { guestId };
  return choice === NEW_MEMBER ? { guestId, asNewMember: true } : { guestId, memberId: choice };
}

interface GuestsDialogProps {
  club: Club;
  tournamentId: string;
  attendance: Attendance;
  onClose: () => void;
}

/** Lets an organiser say for which members the names count that were typed or pasted into an evening. */
export function GuestsDialog({ club, tournamentId, attendance, onClose }: GuestsDialogProps): ReactNode {
  const texts = useTexts(EVENING_TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [choices, setChoices] = useState(() => firstChoices(club, attendance));
  const guests = byName(attendance.guests).map((guest) => ({
    ...guest,
    choice: choices[guest.id] ?? STAYS_GUEST,
  }));
  const changed = guests.filter(({ memberId, choice }) => choice !== (memberId ?? STAYS_GUEST));
  const options = [
    [STAYS_GUEST, texts.staysGuest] as const,
    [NEW_MEMBER, texts.newMember] as const,
    ...byName(club.members).map((member) => [member.id, personNameOf(member)] as const),
  ];
  const takeAll = (): void =>
    setChoices(
      Object.fromEntries(guests.map(({ id, choice }) => [id, choice === STAYS_GUEST ? NEW_MEMBER : choice])),
    );
  const save = (): Promise<Club> =>
    changing(
      client.clubs.assignGuests(
        club.id,
        tournamentId,
        changed.map(({ id, choice }) => inputOf(id, choice)),
      ),
    );

  return (
    <FormDialog title={texts.assign} action={words.save} onSubmit={save} onClose={onClose}>
      <p className="muted">{texts.assignText}</p>
      <button type="button" className="button small" onClick={takeAll}>
        {texts.allNew}
      </button>
      {guests.map((guest) => (
        <Select
          key={guest.id}
          label={personNameOf(guest)}
          value={guest.choice}
          options={options}
          onChange={(choice) => setChoices({ ...choices, [guest.id]: choice })}
        />
      ))}
    </FormDialog>
  );
}

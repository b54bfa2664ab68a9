import type { Club } from '@gaigel/client';
import { type ReactNode, useId, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Problem } from '../../../shared/ui/text-field';
import { checkNames, requestOf } from '../../tournaments/names/check-names';
import { CandidateLine } from '../../tournaments/names/names-form';
import { NAMES_TEXTS } from '../../tournaments/names/names-texts';
import styles from '../../tournaments/names/names.module.css';
import { parseNames, type Reading, READINGS } from '../../tournaments/names/parse-names';
import { FormDialog } from '../form-dialog';
import { changing } from '../use-club';
import { ROSTER_TEXTS } from './roster-texts';

/** Reads a list as a tournament's form does. Names on the roster are left out, so a longer list can be pasted again. */
export function AddMembersDialog({ club, onClose }: { club: Club; onClose: () => void }): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const words = useTexts(NAMES_TEXTS);
  const id = useId();
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState<Reading>();
  const [overruled, setOverruled] = useState<Record<string, boolean>>({});
  const { found, guess } = parseNames(typed, { hasPairs: false, reading });
  const candidates = checkNames(
    found,
    club.members.flatMap(({ name }) => name ?? []),
    overruled,
  );
  const { names } = requestOf(candidates, false);
  const hasTooLong = candidates.some(({ remarks }) => remarks.includes('tooLong'));
  const isReady = names.length > 0 && !hasTooLong;
  return (
    <FormDialog
      title={texts.add}
      action={texts.addCount(names.length)}
      onSubmit={async () => isReady && (await changing(client.clubs.addMembers(club.id, names)))}
      onClose={onClose}
    >
      <div className="field">
        <label htmlFor={id}>{words.list}</label>
        <textarea
          id={id}
          rows={6}
          required
          value={typed}
          spellCheck={false}
          aria-describedby={`${id}-hint`}
          onChange={({ target }) => setTyped(target.value)}
        />
        <small id={`${id}-hint`}>{words.hint}</small>
      </div>
      {guess && (
        <Choice
          label={words.reading(guess.example.slice(0, 4).join(' | '))}
          value={guess.reading}
          options={READINGS.map((each) => [each, words.readings[each]])}
          onChange={setReading}
        />
      )}
      {candidates.length > 0 && (
        <ul className={styles.candidates} aria-label={words.understood}>
          {candidates.map((candidate) => (
            <CandidateLine
              key={candidate.key}
              candidate={candidate}
              onChange={(isTaken) => setOverruled({ ...overruled, [candidate.key]: isTaken })}
            />
          ))}
        </ul>
      )}
      {hasTooLong && <Problem>{words.tooLong}</Problem>}
    </FormDialog>
  );
}

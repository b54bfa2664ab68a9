import type { Club } from '@gaigel/client';
import { type ReactNode, useId, useState } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Problem } from '../../../shared/ui/text-field';
import styles from '../clubs.module.css';
import { FormDialog } from '../form-dialog';
import { nameKeyOf } from '../names';
import { changing } from '../use-club';
import { MAX_MEMBER_NAME_LENGTH, ROSTER_TEXTS } from './roster-texts';

/** Sets apart the names that the roster or the list already has, so that pasting a list again adds only the new ones. */
function sortOut(names: string[], { members }: Club): { added: string[]; known: string[] } {
  const keys = new Set(members.flatMap(({ name }) => (name === null ? [] : nameKeyOf(name))));
  const sorted = { added: [] as string[], known: [] as string[] };
  for (const name of names) {
    sorted[keys.has(nameKeyOf(name)) ? 'known' : 'added'].push(name);
    keys.add(nameKeyOf(name));
  }
  return sorted;
}

export function AddMembersDialog({ club, onClose }: { club: Club; onClose: () => void }): ReactNode {
  const texts = useTexts(ROSTER_TEXTS);
  const { list } = useFormats();
  const id = useId();
  const [typed, setTyped] = useState('');
  const { added, known } = sortOut(
    typed
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
    club,
  );
  const tooLong = added.filter((name) => Array.from(name).length > MAX_MEMBER_NAME_LENGTH);
  const isReady = added.length > 0 && tooLong.length === 0;
  return (
    <FormDialog
      title={texts.add}
      action={texts.addCount(added.length)}
      onSubmit={async () => isReady && (await changing(client.clubs.addMembers(club.id, added)))}
      onClose={onClose}
    >
      <div className="field">
        <label htmlFor={id}>{texts.names}</label>
        <textarea
          id={id}
          rows={6}
          required
          value={typed}
          aria-describedby={`${id}-hint`}
          onChange={({ target }) => setTyped(target.value)}
        />
        <small id={`${id}-hint`}>{texts.namesHint}</small>
      </div>
      {added.length > 0 && (
        <ol className={styles.preview} aria-label={texts.understood}>
          {added.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
      {known.length > 0 && <p className="muted">{texts.known(list(known))}</p>}
      {tooLong.length > 0 && <Problem>{texts.tooLong(list(tooLong))}</Problem>}
      {typed.trim() !== '' && added.length === 0 && <Problem>{texts.noNames}</Problem>}
    </FormDialog>
  );
}

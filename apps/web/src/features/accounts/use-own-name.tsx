import { type ReactNode, useRef, useState } from 'react';
import { nameRefusal } from './field-problems';
import { useTexts } from '../../shared/language/texts';
import { ROOM_TEXTS } from '../lobby/room-texts';
import { client } from '../../shared/session/client';
import { ensurePlayer, rememberPlayer, useMe } from '../../shared/session/session';
import { TextField } from '../../shared/ui/text-field';

interface OwnName {
  /** The name field, which is left out for a registered player. */
  field: ReactNode;
  /** Creates or renames the guest. Resolves with false if the name was refused, and the field then says why. */
  adopt: () => Promise<boolean>;
}

/** A tournament calls its players by name, so a guest is asked for theirs rather than given one. */
export function useOwnName(hint: string): OwnName {
  const { yourName } = useTexts(ROOM_TEXTS);
  const me = useMe();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(me?.name ?? '');
  const [problem, setProblem] = useState<string>();

  async function adopt(): Promise<boolean> {
    try {
      if (!me) await ensurePlayer(name);
      else if (!me.isRegistered && name !== me.name) rememberPlayer(await client.account.rename(name));
      return true;
    } catch (error) {
      const refusal = nameRefusal(error, name);
      if (!refusal) throw error;
      setProblem(refusal);
      input.current?.focus();
      return false;
    }
  }

  const field = !me?.isRegistered && (
    <TextField
      ref={input}
      label={yourName}
      hint={hint}
      value={name}
      problem={problem}
      autoComplete="name"
      onChange={(typed) => {
        setName(typed);
        setProblem(undefined);
      }}
    />
  );
  return { field, adopt };
}

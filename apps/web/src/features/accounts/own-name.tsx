import { isFailure, type Player } from '@gaigel/client';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { nameRefusal } from './field-problems';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client, session } from '../../shared/session/client';
import { ensurePlayer, rememberPlayer, suggestName, useMe } from '../../shared/session/session';
import { createStore, useStore } from '../../shared/store';
import { TextField } from '../../shared/ui/text-field';
import { showFailure } from '../../shared/ui/toasts';

export const NAME_TEXTS = defineTexts({ en: { yourName: 'Your name' }, de: { yourName: 'Dein Name' } });

interface Draft {
  suggestion: string;
  typed?: string;
  refusal?: { error: unknown; text: string };
}

const draft = createStore<Draft>({ suggestion: suggestName() });

// Once the player has got a name, here or on another page, an older draft must not replace it.
let knownName = session.get()?.player.name;
session.subscribe(() => {
  const name = session.get()?.player.name;
  if (name !== knownName) draft.set({ suggestion: suggestName() });
  knownName = name;
});

async function createDraftGuest(): Promise<Player> {
  try {
    return await ensurePlayer(draft.get().suggestion);
  } catch (error) {
    if (!isFailure(error, 'NAME_TAKEN')) throw error;
    return ensurePlayer();
  }
}

/** Creates a guest with this name, or renames the guest who is there. A registered player keeps their name. */
export async function nameGuest(name: string): Promise<Player> {
  const me = session.get()?.player;
  if (!me) return ensurePlayer(name);
  if (me.isRegistered || me.name === name) return me;
  const player = await client.account.rename(name);
  rememberPlayer(player);
  return player;
}

/** Makes a guest with the name that `NameField` shows, or gives that name to the guest who is there. */
export async function ensureNamedPlayer(): Promise<Player> {
  const name = draft.get().typed?.trim();
  if (!name) return session.get()?.player ?? createDraftGuest();
  try {
    return await nameGuest(name);
  } catch (error) {
    const text = nameRefusal(error, name);
    if (text) draft.set({ ...draft.get(), refusal: { error, text } });
    throw error;
  }
}

/** Shows any failure but a refused name, which `NameField` shows itself. */
export function showFailureUnlessOfName(error: unknown): void {
  if (error !== draft.get().refusal?.error) showFailure(error);
}

/**
 * Shows a field for a guest's name, filled in with a suggestion so that it takes no further step. A registered player
 * gets no field.
 */
export function NameField(): ReactNode {
  const { yourName } = useTexts(NAME_TEXTS);
  const me = useMe();
  const { suggestion, typed, refusal } = useStore(draft);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (refusal) input.current?.focus();
  }, [refusal]);

  if (me?.isRegistered) return null;
  const current = me?.name ?? suggestion;
  return (
    <TextField
      ref={input}
      label={yourName}
      value={typed ?? current}
      placeholder={current}
      problem={refusal?.text}
      autoComplete="nickname"
      onFocus={({ target }) => target.select()}
      onChange={(text) => draft.set({ suggestion, typed: text })}
    />
  );
}

interface OwnName {
  /** The name field, which is left out for a registered player. */
  field: ReactNode;
  /** Creates or renames the guest. Resolves with false if the name was refused, and the field then says why. */
  save: () => Promise<boolean>;
}

/** A tournament calls its players by name, so a guest is asked for theirs rather than given one. */
export function useOwnName(hint: string): OwnName {
  const { yourName } = useTexts(NAME_TEXTS);
  const me = useMe();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(me?.name ?? '');
  const [problem, setProblem] = useState<string>();

  async function save(): Promise<boolean> {
    try {
      await nameGuest(name);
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
  return { field, save };
}

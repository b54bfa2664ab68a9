import { isFailure, type Player } from '@gaigel/client';
import { type ReactNode, useEffect, useRef } from 'react';
import { nameRefusal } from './field-problems';
import { useTexts } from '../../shared/language/texts';
import { client, session } from '../../shared/session/client';
import { ensurePlayer, rememberPlayer, suggestName, useMe } from '../../shared/session/session';
import { createStore, useStore } from '../../shared/store';
import { TextField } from '../../shared/ui/text-field';
import { showFailure } from '../../shared/ui/toasts';
import { ROOM_TEXTS } from '../lobby/room-texts';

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

async function createSuggestedGuest(): Promise<Player> {
  try {
    return await ensurePlayer(draft.get().suggestion);
  } catch (error) {
    if (!isFailure(error, 'NAME_TAKEN')) throw error;
    return ensurePlayer();
  }
}

/** Makes a guest with the name that `NameField` shows, or gives that name to the guest who is there. */
export async function ensureNamedPlayer(): Promise<Player> {
  const me = session.get()?.player;
  const name = draft.get().typed?.trim();
  if (!name) return me ?? createSuggestedGuest();
  if (me && (me.isRegistered || me.name === name)) return me;
  try {
    const player = await (me ? client.account.rename(name) : ensurePlayer(name));
    rememberPlayer(player);
    return player;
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
  const { yourName } = useTexts(ROOM_TEXTS);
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

import type { Player } from '@gaigel/client';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { describeFailure } from '../language/failures';
import { defineTexts, useTexts } from '../language/texts';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { PlayerName } from '../ui/player-name';
import styles from './filters.module.css';
import { playerQuery } from './player-query';

const LONGEST_NAME = 24;

const TEXTS = defineTexts({
  en: {
    placeholder: 'Type a name',
    me: 'Me',
    unknown: 'Unknown player',
    nobody: 'No registered player has such a name.',
    clear: (label: string): string => `Clear: ${label}`,
  },
  de: {
    placeholder: 'Namen eingeben',
    me: 'Ich',
    unknown: 'Unbekannter Spieler',
    nobody: 'Kein registrierter Spieler heißt so.',
    clear: (label) => `Leeren: ${label}`,
  },
});

interface PlayerPickerProps {
  label: string;
  placeholder?: string;
  playerId: string | undefined;
  onChange: (playerId: string | undefined) => void;
}

/** Suggests registered players while a name is typed. Oneself is one tap away, also as a guest. */
export function PlayerPicker({ label, placeholder, playerId, onChange }: PlayerPickerProps): ReactNode {
  const texts = useTexts(TEXTS);
  const id = useId();
  const me = useMe();
  const queries = useQueryClient();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [marked, setMarked] = useState(0);
  const name = typed?.trim() ?? '';
  const chosen = useQuery({ ...playerQuery(playerId ?? ''), enabled: playerId !== undefined });
  const found = useQuery({
    queryKey: ['players', name],
    queryFn: () => client.players.find(name, { first: 8 }),
    enabled: name !== '',
    placeholderData: keepPreviousData,
  });
  const suggestions = name === '' ? [] : (found.data ?? []);
  const active = suggestions.at(marked % suggestions.length);
  const problem = found.error ? describeFailure(found.error) : found.data?.length === 0 && texts.nobody;

  function choose(player: Player | undefined): void {
    if (player) queries.setQueryData(playerQuery(player.id).queryKey, player);
    setTyped(null);
    if (player?.id !== playerId) onChange(player?.id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setTyped(null);
    else if (event.key === 'ArrowDown') setMarked(marked + 1);
    else if (event.key === 'ArrowUp') setMarked(marked - 1);
    else if (event.key === 'Enter' && typed !== null && name === '') choose(undefined);
    // Until the answer comes, the suggestions are those for an earlier text.
    else if (event.key === 'Enter' && active && !found.isPlaceholderData) choose(active);
    else return;
    event.preventDefault();
  }

  return (
    <div className={`field ${styles.picker}`}>
      <label htmlFor={id}>{label}</label>
      <div>
        <input
          ref={input}
          id={id}
          role="combobox"
          autoComplete="off"
          spellCheck={false}
          maxLength={LONGEST_NAME}
          placeholder={placeholder ?? texts.placeholder}
          aria-autocomplete="list"
          aria-expanded={suggestions.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={active && `${id}-${active.id}`}
          value={typed ?? chosen.data?.name ?? (chosen.error ? texts.unknown : '')}
          onChange={({ target }) => {
            setTyped(target.value);
            setMarked(0);
          }}
          onFocus={({ target }) => target.select()}
          onBlur={() => (typed?.trim() === '' ? choose(undefined) : setTyped(null))}
          onKeyDown={onKeyDown}
        />
        {(playerId ?? me) && (
          <button
            className="button quiet small"
            aria-label={playerId && texts.clear(label)}
            onClick={() => {
              choose(playerId ? undefined : me!);
              if (!me) input.current?.focus();
            }}
          >
            {playerId ? <X /> : texts.me}
          </button>
        )}
        <ul id={`${id}-list`} role="listbox" aria-label={label} hidden={suggestions.length === 0}>
          {suggestions.map((player) => (
            <li
              key={player.id}
              id={`${id}-${player.id}`}
              role="option"
              aria-selected={player === active}
              // The field must keep the focus, or the list would be gone before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(player)}
            >
              <PlayerName who={{ player }} linked={false} />
            </li>
          ))}
        </ul>
        <div role="status">{name !== '' && problem && <p>{problem}</p>}</div>
      </div>
    </div>
  );
}

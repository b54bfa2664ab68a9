import type { Player } from '@gaigel/client';
import { keepPreviousData, useInfiniteQuery, useQuery, useQueryClient } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { describeFailure } from '../../../shared/language/failures';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { BY_CURSOR } from '../../../shared/ui/paged';
import { PlayerName } from '../../../shared/ui/player-name';
import styles from './filters.module.css';
import pickerStyles from './player-picker.module.css';

const MAX_NAME_LENGTH = 24;
const PAGE_SIZE = 8;

const TEXTS = defineTexts({
  en: {
    placeholder: 'Type a name',
    me: 'Me',
    unknown: 'Unknown player',
    nobody: 'No registered player has such a name.',
    more: 'Show more …',
    clear: (label: string): string => `Clear: ${label}`,
  },
  de: {
    placeholder: 'Namen eingeben',
    me: 'Ich',
    unknown: 'Unbekannter Spieler',
    nobody: 'Kein registrierter Spieler heißt so.',
    more: 'Mehr anzeigen …',
    clear: (label) => `Leeren: ${label}`,
  },
});

interface PlayerPickerProps {
  label: string;
  placeholder?: string;
  playerId: string | undefined;
  onChange: (playerId: string | undefined) => void;
}

/** Suggests registered players while a name is typed. A button picks the viewer, who may be a guest. */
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
  const found = useInfiniteQuery({
    queryKey: ['players', name],
    queryFn: ({ pageParam }) => client.players.search(name, { first: PAGE_SIZE, after: pageParam }),
    ...BY_CURSOR,
    enabled: name !== '',
    placeholderData: keepPreviousData,
  });
  const suggestions = name === '' ? [] : (found.data?.pages.flatMap(({ nodes }) => nodes) ?? []);
  const hasMore = name !== '' && found.hasNextPage;
  const options = suggestions.length + Number(hasMore);
  const activeId = options > 0 ? `${id}-${marked % options}` : undefined;
  const isEmpty = found.data !== undefined && suggestions.length === 0;
  const problem = found.error ? describeFailure(found.error) : isEmpty && texts.nobody;
  useEffect(() => {
    if (activeId && marked > 0) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, marked]);

  function choose(player: Player | undefined): void {
    if (player) queries.setQueryData(playerQuery(player.id).queryKey, player);
    setTyped(null);
    if (player?.id !== playerId) onChange(player?.id);
  }

  /**
   * Picks a suggestion. The option after the last player loads more players, the first of whom then takes its place.
   */
  function pick(index: number): void {
    setMarked(index);
    if (index < suggestions.length) choose(suggestions[index]);
    else void found.fetchNextPage({ cancelRefetch: false });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setTyped(null);
    else if (event.key === 'ArrowDown') setMarked(marked + 1);
    else if (event.key === 'ArrowUp') setMarked(Math.max(marked + options - 1, 0));
    else if (event.key === 'Enter' && typed !== null && name === '') choose(undefined);
    // Enter is ignored until the answer comes, because the suggestions are still those for an earlier text.
    else if (event.key === 'Enter' && options > 0 && !found.isPlaceholderData) pick(marked % options);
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
          maxLength={MAX_NAME_LENGTH}
          placeholder={placeholder ?? texts.placeholder}
          aria-autocomplete="list"
          aria-expanded={suggestions.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={activeId}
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
        <ul
          id={`${id}-list`}
          role="listbox"
          aria-label={label}
          hidden={suggestions.length === 0}
          className={pickerStyles.suggestions}
          // The field must keep the focus, or the list would be gone before the click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {[...suggestions, ...(hasMore ? [null] : [])].map((player, index) => (
            <li
              key={player?.id ?? 'more'}
              id={`${id}-${index}`}
              role="option"
              aria-selected={`${id}-${index}` === activeId}
              onClick={() => pick(index)}
            >
              {player ? <PlayerName who={{ player }} linked={false} /> : <i>{texts.more}</i>}
            </li>
          ))}
        </ul>
        <div role="status">{name !== '' && problem && <p>{problem}</p>}</div>
      </div>
    </div>
  );
}

export function playerQuery(id: string): { queryKey: string[]; queryFn: () => Promise<Player> } {
  return { queryKey: ['player', id], queryFn: () => client.players.get(id) };
}

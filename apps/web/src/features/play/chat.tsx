import type { ChatLine } from '@gaigel/client';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { SendHorizontal, Volume2, VolumeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BlockButton } from '../moderation/blocks/block-button';
import { useIsBlocked } from '../moderation/blocks/use-blocks';
import { describeFailure } from '../../shared/language/failures';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { ReportButton } from '../moderation/report-button';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { useSite } from '../../shared/session/use-site';
import { tellApart } from '../../shared/ui/namesakes';
import { BY_CURSOR } from '../../shared/ui/paged';
import { nameOf } from '../../shared/ui/player-name';
import { useAction } from '../../shared/ui/use-action';
import styles from './panels.module.css';
import type { Scene } from './stage';
import { playersIn, useNames } from '../lobby/use-names';

const MAX_LINE_LENGTH = 300;
/** No event announces a removed line, so a chat that has lines is read again this often. */
const REFRESH_MS = 30_000;

export const CHAT_TEXTS = defineTexts({
  en: {
    title: 'Chat',
    none: 'Nobody has written yet.',
    earlier: 'Show earlier lines',
    message: 'Message',
    send: 'Send',
    mute: (name: string): string => `Mute ${name}`,
    gone: 'This line is not shown.',
    retention: (days: number): string =>
      `Chat is deleted after ${days} ${days === 1 ? 'day' : 'days'}, unless a report on it is open.`,
  },
  de: {
    title: 'Chat',
    none: 'Noch hat niemand geschrieben.',
    earlier: 'Frühere Nachrichten anzeigen',
    message: 'Nachricht',
    send: 'Senden',
    mute: (name) => `${name} stummschalten`,
    gone: 'Diese Nachricht wird nicht angezeigt.',
    retention: (days) =>
      `Der Chat wird nach ${days} ${days === 1 ? 'Tag' : 'Tagen'} gelöscht, außer eine Meldung dazu ist offen.`,
  },
});

export function chatLinesIn({ events }: Scene): ChatLine[] {
  return events.filter((event) => event.__typename === 'ChatPosted');
}

function Line({ line, scene: { view } }: { line: ChatLine; scene: Scene }): ReactNode {
  const texts = useTexts(CHAT_TEXTS);
  const { run } = useAction();
  const name = nameOf({ player: line.author });
  const isOthers = line.playerId !== useMe()?.id;
  const isMuted = view.mutedIds.includes(line.playerId);
  return (
    <p className={styles.chatLine}>
      <span>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {line.text === null ? <i className="muted">{texts.gone}</i> : <bdi>{line.text}</bdi>}
      </span>
      {isOthers && line.text !== null && (
        <ReportButton
          kind="chatLine"
          isBare
          quote={line.text}
          send={(comment) => client.moderation.reportChatLine(view.id, line.cursor, { comment })}
        />
      )}
      {isOthers && line.author && (
        <button
          aria-label={texts.mute(name)}
          title={texts.mute(name)}
          aria-pressed={isMuted}
          onClick={() => run(() => client.chat.mute(view.id, line.playerId, !isMuted))}
        >
          {isMuted ? <VolumeOff /> : <Volume2 />}
        </button>
      )}
      {isOthers && line.author && <BlockButton playerId={line.playerId} name={name} isBare />}
    </p>
  );
}

export function Chat({ scene }: { scene: Scene }): ReactNode {
  const texts = useTexts(CHAT_TEXTS);
  const { id, closed, hostId, seats } = scene.view;
  const [draft, setDraft] = useState('');
  const { run } = useAction();
  const chatDays = useSite()?.chatDays;
  const isBlocked = useIsBlocked();
  const received = chatLinesIn(scene);
  const stored = useInfiniteQuery({
    // The key includes the seated players, because a ban removes a player from the table together with their lines.
    queryKey: ['chat', id, hostId, seats.map(({ occupant }) => occupant?.playerId)],
    queryFn: ({ pageParam }) => client.chat.page(id, { after: pageParam }),
    ...BY_CURSOR,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      !closed && received.length + (state.data?.pages[0]?.nodes.length ?? 0) > 0 && REFRESH_MS,
    gcTime: 0,
  });
  const read = stored.data?.pages.flatMap(({ nodes }) => nodes).reverse() ?? [];
  const byCursor = new Map([...received, ...read].map((line) => [line.cursor, line]));
  const lines = [...byCursor.values()]
    .filter(({ playerId }) => !isBlocked(playerId))
    .sort((one, other) => one.at.localeCompare(other.at));
  // A line carries the name that its author had when it was read, so the table's current names take precedence.
  const players = playersIn(useNames(scene.view, null));
  const authorOf = ({ author }: ChatLine): ChatLine['author'] =>
    players.find((each) => each.id === author?.id) ?? author;
  const distinct = tellApart([...players, ...lines.map(authorOf)]);

  async function post(): Promise<void> {
    await client.chat.post(id, draft);
    setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }

  return (
    <>
      <div className={styles.lines} tabIndex={0} role="log" aria-label={texts.title}>
        <div>
          {stored.hasNextPage && (
            <button
              className="button quiet small"
              aria-disabled={stored.isFetchingNextPage}
              onClick={() => run(() => stored.fetchNextPage({ throwOnError: true }))}
            >
              {texts.earlier}
            </button>
          )}
          {lines.map((line) => (
            <Line key={line.cursor} line={{ ...line, author: distinct(authorOf(line)) }} scene={scene} />
          ))}
          {lines.length === 0 && (
            <p className="muted">{stored.error ? describeFailure(stored.error) : texts.none}</p>
          )}
        </div>
      </div>
      <form
        className={styles.draft}
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim()) run(post);
        }}
      >
        <input
          aria-label={texts.message}
          placeholder={texts.message}
          autoComplete="off"
          maxLength={MAX_LINE_LENGTH}
          disabled={closed}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <button className="button icon" aria-label={texts.send} disabled={closed}>
          <SendHorizontal />
        </button>
      </form>
      {chatDays !== undefined && <small className={styles.retention}>{texts.retention(chatDays)}</small>}
    </>
  );
}

export function ChatPanel({ scene }: { scene: Scene }): ReactNode {
  return (
    <section className={`panel ${styles.panel} ${styles.grows}`}>
      <h2>{useTexts(CHAT_TEXTS).title}</h2>
      <Chat scene={scene} />
    </section>
  );
}

import type { ChatLine } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { SendHorizontal, Volume2, VolumeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../language/failures';
import { defineTexts, useTexts } from '../language/texts';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { nameOf } from '../ui/player-name';
import { useAction } from '../ui/use-action';
import styles from './panels.module.css';
import type { Scene } from './stage';

const LONGEST_LINE = 300;

export const CHAT_TEXTS = defineTexts({
  en: {
    title: 'Chat',
    none: 'Nobody has written yet.',
    message: 'Message',
    send: 'Send',
    mute: (name: string): string => `Mute ${name}`,
  },
  de: {
    title: 'Chat',
    none: 'Noch hat niemand geschrieben.',
    message: 'Nachricht',
    send: 'Senden',
    mute: (name) => `${name} stummschalten`,
  },
});

export function chatLinesIn({ events }: Scene): ChatLine[] {
  return events.filter((event) => event.__typename === 'ChatPosted');
}

function Line({ line, scene: { view } }: { line: ChatLine; scene: Scene }): ReactNode {
  const texts = useTexts(CHAT_TEXTS);
  const { run } = useAction();
  const name = nameOf({ player: line.author });
  const isMuted = view.mutedIds.includes(line.playerId);
  return (
    <p className={styles.chatLine}>
      <span>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        <bdi>{line.text ?? '…'}</bdi>
      </span>
      {line.playerId !== useMe()?.id && (
        <button
          aria-label={texts.mute(name)}
          title={texts.mute(name)}
          aria-pressed={isMuted}
          onClick={() => run(() => client.chat.mute(view.id, line.playerId, !isMuted))}
        >
          {isMuted ? <VolumeOff /> : <Volume2 />}
        </button>
      )}
    </p>
  );
}

export function Chat({ scene }: { scene: Scene }): ReactNode {
  const texts = useTexts(CHAT_TEXTS);
  const { id, closed } = scene.view;
  const [draft, setDraft] = useState('');
  const { run } = useAction();
  const earlier = useQuery({ queryKey: ['chat', id], queryFn: () => client.chat.lines(id) });
  const byCursor = new Map(
    [...(earlier.data ?? []), ...chatLinesIn(scene)].map((line) => [line.cursor, line]),
  );
  const lines = [...byCursor.values()].sort((one, other) => one.at.localeCompare(other.at));

  async function post(): Promise<void> {
    await client.chat.post(id, draft);
    setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }

  return (
    <>
      <div className={styles.lines} tabIndex={0} role="log" aria-label={texts.title}>
        <div>
          {lines.map((line) => (
            <Line key={line.cursor} line={line} scene={scene} />
          ))}
          {lines.length === 0 && (
            <p className="muted">{earlier.error ? describeFailure(earlier.error) : texts.none}</p>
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
          maxLength={LONGEST_LINE}
          disabled={closed}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <button className="button icon" aria-label={texts.send} disabled={closed}>
          <SendHorizontal />
        </button>
      </form>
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

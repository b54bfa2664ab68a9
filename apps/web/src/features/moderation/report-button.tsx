import { isFailure, type OwnAbuseReport } from '@gaigel/client';
import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { describeFailure } from '../../shared/language/failures';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { ensurePlayer } from '../../shared/session/session';
import { showToast } from '../../shared/ui/toasts';
import { NoteDialog } from '../../shared/ui/note-dialog';
import { client } from '../../shared/session/client';

const TEXTS = defineTexts({
  en: {
    titles: {
      name: 'Report this name',
      chatLine: 'Report this line',
      scorePad: 'Report this pad',
      table: 'Report this table',
      tournament: 'Report this tournament',
      club: 'Report this club',
    },
    shown: {
      name: 'The moderators see this name and yours.',
      chatLine: 'The moderators see this line, the chat around it, and your name.',
      scorePad: 'The moderators see the names on this pad, and your name.',
      table: 'The moderators see the table’s name and players, the latest chat that you got, and your name.',
      tournament: 'The moderators see the tournament’s name, its organiser’s corrections, and your name.',
      club: 'The moderators see the names of the club, its seasons and its members, and your name.',
    },
    notTold: 'Whoever you report is not told.',
    comment: 'What is wrong? (optional)',
    send: 'Send the report',
    sent: 'Thank you. The moderators will look at it.',
    waiting: 'You have already reported this. The moderators will look at it.',
    settled: 'You have already reported this, and a moderator has dealt with it.',
    gone: 'This is gone already, so it cannot be reported.',
  },
  de: {
    titles: {
      name: 'Namen melden',
      chatLine: 'Nachricht melden',
      scorePad: 'Block melden',
      table: 'Tisch melden',
      tournament: 'Turnier melden',
      club: 'Verein melden',
    },
    shown: {
      name: 'Die Moderation sieht diesen Namen und deinen.',
      chatLine: 'Die Moderation sieht diese Nachricht, den Chat drumherum und deinen Namen.',
      scorePad: 'Die Moderation sieht die Namen auf diesem Block und deinen Namen.',
      table:
        'Die Moderation sieht Namen und Spieler des Tischs, die letzten Nachrichten an dich und deinen Namen.',
      tournament:
        'Die Moderation sieht den Namen des Turniers, die Korrekturen der Leitung und deinen Namen.',
      club: 'Die Moderation sieht die Namen des Vereins, seiner Saisons und Mitglieder und deinen Namen.',
    },
    notTold: 'Wen du meldest, der erfährt es nicht.',
    comment: 'Was stimmt nicht? (freiwillig)',
    send: 'Meldung senden',
    sent: 'Danke. Die Moderation sieht es sich an.',
    waiting: 'Das hast du schon gemeldet. Die Moderation sieht es sich an.',
    settled: 'Das hast du schon gemeldet, und die Moderation hat darüber entschieden.',
    gone: 'Das ist schon weg und lässt sich nicht mehr melden.',
  },
});

interface ReportButtonProps {
  kind: OwnAbuseReport['kind'];
  /** The name or chat line, which is quoted so that the reporter sees what they are about to report. */
  quote?: string | null;
  send: (comment: string) => Promise<{ isNew: boolean; report: OwnAbuseReport }>;
  /** Shows only the flag, for a parent that styles its own buttons. */
  isBare?: boolean;
}

export function ReportButton({ kind, quote, send, isBare = false }: ReportButtonProps): ReactNode {
  const texts = useTexts(TEXTS);
  const [isOpen, setOpen] = useState(false);
  const title = texts.titles[kind];

  async function submit(comment: string): Promise<void> {
    await ensurePlayer();
    const { isNew, report } = await send(comment);
    showToast(isNew ? texts.sent : report.isOpen ? texts.waiting : texts.settled);
  }

  function describe(error: unknown): string {
    return isFailure(error, 'NOT_FOUND') ? texts.gone : describeFailure(error);
  }

  return (
    <>
      {isBare ? (
        <button aria-label={title} title={title} onClick={() => setOpen(true)}>
          <Flag />
        </button>
      ) : (
        <button className="button quiet small" onClick={() => setOpen(true)}>
          <Flag /> {title}
        </button>
      )}
      {isOpen && (
        <NoteDialog
          {...{ title, quote, describe }}
          label={texts.comment}
          action={texts.send}
          onSubmit={submit}
          onClose={() => setOpen(false)}
        >
          {texts.shown[kind]} {texts.notTold}
        </NoteDialog>
      )}
    </>
  );
}

/** Reports a table from its page, whose address holds the invite code if the visitor needs one. */
export function ReportTableButton({ tableId, name }: { tableId: string; name?: string | null }): ReactNode {
  const inviteCode = useSearchParams()[0].get('invite');
  return (
    <div>
      <ReportButton
        kind="table"
        quote={name}
        send={(comment) => client.moderation.reportTable(tableId, { inviteCode, comment })}
      />
    </div>
  );
}

import { type AbuseReport, type ModeratedText, padPathOf } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Ban, Trash2 } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { Quote } from '../../shared/ui/note-dialog';
import { client } from '../../shared/session/client';
import { ActionButton, BanButton } from './action-button';
import { ActionNote, Who } from './entries';
import { MODERATION_TEXTS } from './moderation-texts';
import styles from './moderation.module.css';

/** The server keeps at most this many chat lines with a report. */
const CONTEXT_LINES = 20;

function ContextLine({ line, isReported }: { line: ModeratedText; isReported: boolean }): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const { id, author, text, isRemoved } = line;
  return (
    <li className={clsx(isReported && styles.reported)}>
      <p>
        <Who player={author} /> <bdi>{text}</bdi>{' '}
        {isReported && <span className="spoken">{texts.reportedLine}</span>}
        {isRemoved && <span className={`badge ${styles.warning}`}>{texts.removed}</span>}
      </p>
      {!isRemoved && <ActionButton action="removeText" target={id} quote={text} icon={<Trash2 />} />}
      {author && !author.isBanned && (
        <ActionButton action="ban" target={author.id} quote={author.name} icon={<Ban />} />
      )}
    </li>
  );
}

interface ContextProps {
  report: AbuseReport;
  lines: ModeratedText[];
  label: string;
}

function Context({ report, lines, label }: ContextProps): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      {report.kind === 'tournament' && <strong aria-hidden>{label}</strong>}
      <ol className={styles.context} aria-label={label}>
        {lines.map((line) => (
          <ContextLine key={line.id} line={line} isReported={line.id === report.text?.id} />
        ))}
      </ol>
    </>
  );
}

function Actions({ report }: { report: AbuseReport }): ReactNode {
  const { id, kind, text, player, scorePadId, tableId, isOpen, closedBy } = report;
  return (
    <div className="row">
      {kind === 'name'
        ? player &&
          closedBy?.kind !== 'resetName' && (
            <ActionButton action="resetName" target={player.id} quote={player.name} />
          )
        : text && !text.isRemoved && <ActionButton action="removeText" target={text.id} quote={text.text} />}
      {scorePadId !== null && closedBy?.kind !== 'removeScorePad' && (
        <ActionButton action="removeScorePad" target={scorePadId} />
      )}
      {tableId !== null && closedBy?.kind !== 'closeTable' && (
        <ActionButton action="closeTable" target={tableId} />
      )}
      {player && <BanButton player={player} />}
      {isOpen && <ActionButton action="dismissReport" target={id} />}
    </div>
  );
}

export function ReportCard({ listed, listedAt }: { listed: AbuseReport; listedAt: number }): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const { dateTime } = useFormats();
  const titleId = useId();
  // The report is reloaded on its own after each action, so it stays in its list when it has been closed.
  const { data: report } = useQuery({
    queryKey: ['moderation', 'report', listed.id, listedAt],
    queryFn: () => client.moderation.report(listed.id),
    initialData: listed,
    staleTime: Infinity,
    gcTime: 0,
  });
  const { kind, text, player, context, members, comment, closedBy, tournamentId } = report;
  const isAboutText = kind === 'name' || kind === 'chatLine';
  const names = context.filter((line) => line.kind === 'entrantName');
  const lines = context.filter((line) => line.kind !== 'entrantName');

  return (
    <article className={`panel ${styles.report}`} aria-labelledby={titleId}>
      <div className="row spread">
        <h2 id={titleId}>
          {texts.kinds[kind]}
          {(player !== null || isAboutText) && (
            <>
              : <Who player={player} />
            </>
          )}
        </h2>
        <small className="muted">{dateTime(report.at)}</small>
      </div>
      {text ? (
        <Quote>
          <bdi>{text.text}</bdi>{' '}
          {text.isRemoved && <span className={`badge ${styles.warning}`}>{texts.removed}</span>}
        </Quote>
      ) : (
        isAboutText && <i>{texts.textGone}</i>
      )}
      {report.scorePadNames && <Quote dir="auto">{report.scorePadNames.join(', ')}</Quote>}
      <p>
        {texts.reportedBy} <Who player={report.reporter} /> {comment !== null && <q dir="auto">{comment}</q>}
      </p>
      {members.length > 0 && (
        <p className={styles.members}>
          {texts.members}
          {members.map((member) => (
            <Who key={member.id} player={member} />
          ))}
        </p>
      )}
      {report.scorePadId !== null && closedBy?.kind !== 'removeScorePad' && (
        <p>
          <Link href={padPathOf(report.scorePadId)}>{texts.toScorePad}</Link>
        </p>
      )}
      {tournamentId !== null && (
        <p>
          <Link href={`/tournament/${tournamentId}`}>{texts.toTournament}</Link>
        </p>
      )}
      {lines.length === CONTEXT_LINES && <small className="muted">{texts.excerpt(CONTEXT_LINES)}</small>}
      <Context
        report={report}
        lines={lines}
        label={kind === 'club' ? texts.clubNames : kind === 'tournament' ? texts.corrections : texts.context}
      />
      <Context report={report} lines={names} label={texts.entrantNames} />
      {closedBy && (
        <div className={styles.outcome}>
          <strong>{texts.done[closedBy.kind]}</strong>
          <ActionNote action={closedBy} />
        </div>
      )}
      <Actions report={report} />
    </article>
  );
}

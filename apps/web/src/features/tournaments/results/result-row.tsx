import type { Tournament, TournamentTable } from '@gaigel/client';
import { Check } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId } from 'react';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { nameOfSide } from '../entries';
import { isDecidingHand } from '../formats';
import { type Draft, dropDraft, isObsolete, keepDraft, savedScoresOf, sendDraft } from './drafts';
import { RESULT_TEXTS } from './result-texts';
import styles from './results.module.css';
import { ScoreFields, WinnerButtons } from './score-fields';
import { lastScoreOf, scoresOf } from './scores';

/** The row to go to: the next one that has no result, or a neighbour. */
export type Step = 'missing' | 1 | -1;

interface ResultRowProps {
  tournament: Tournament;
  table: TournamentTable;
  draft: Draft | undefined;
  onLeave: (step: Step) => void;
}

export function ResultRow({ tournament, table, draft, onLeave }: ResultRowProps): ReactNode {
  const texts = useTexts(RESULT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const noteId = useId();
  const { finished, sides, sentResult } = table;
  const match = tournament.rounds[table.round - 1]!;
  const place = { tournamentId: tournament.id, round: table.round, tableNumber: table.number };
  const names = sides.map((side) => nameOfSide(tournament, side));
  const typed = draft?.typed ?? savedScoresOf(table);
  const scores = scoresOf(match, typed);
  const refusal = draft?.refusal;
  const isUnsaved = draft?.state === 'typing';
  useEffect(() => {
    if (draft && isObsolete(draft, table)) dropDraft(draft);
  }, [draft, table]);

  function type(side: number, digits: string): void {
    const next = typed.with(side, digits);
    // A last score that fitted the others is filled in anew, unless it has just been typed.
    const wasSent = !isUnsaved || refusal !== undefined;
    const follows = wasSent && side < sides.length - 1 && String(lastScoreOf(match, typed)) === typed.at(-1);
    keepDraft({ ...place, typed: follows ? next.with(-1, '') : next, state: 'typing' });
  }

  function send(result: { scores: number[]; cutShort?: boolean }): void {
    sendDraft(place, match, result.scores, result.cutShort);
    onLeave('missing');
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, shiftKey, repeat, currentTarget, target } = event;
    const fields = [...currentTarget.querySelectorAll('input')];
    const side = fields.indexOf(target as HTMLInputElement);
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      onLeave(key === 'ArrowDown' ? 1 : -1);
    } else if (key === 'Escape' && isUnsaved) dropDraft(place);
    else if (key === 'Tab' && !shiftKey && side === sides.length - 1 && isUnsaved && scores && !refusal)
      sendDraft(place, match, scores);
    else if (key === 'Enter' && side >= 0 && !repeat) {
      event.preventDefault();
      if (isUnsaved && !scores) fields[typed.indexOf('')]!.focus();
      else if (isUnsaved && scores) send({ scores });
      else if (!draft && sentResult) send(sentResult);
      else onLeave('missing');
    }
  }

  const isReplaced = sides.some(({ corrected }) => corrected);
  const state =
    draft?.state === 'sending'
      ? 'sending'
      : !finished && !draft
        ? 'missing'
        : isReplaced
          ? 'replaced'
          : 'entered';
  const sentScores = sentResult && (isDecidingHand(match) ? names[sentResult.scores.indexOf(1)] : undefined);

  return (
    <div
      className={styles.row}
      role="group"
      aria-label={words.table(table.number)}
      data-table={table.number}
      data-state={refusal ? 'refused' : isUnsaved ? 'unsaved' : state}
      onKeyDown={onKeyDown}
    >
      <strong>{words.table(table.number)}</strong>
      <div className={styles.sides}>
        {isDecidingHand(match) ? (
          <WinnerButtons sides={names} typed={typed} onChoose={(chosen) => send({ scores: chosen })} />
        ) : (
          <ScoreFields
            {...{ match, typed }}
            sides={names}
            suggested={sentResult?.scores}
            problemId={refusal && noteId}
            onChange={type}
          />
        )}
      </div>
      <div className={styles.state}>
        {!isUnsaved ? (
          <>
            {(state === 'entered' || state === 'replaced') && <Check />} {texts.states[state]}
          </>
        ) : scores && !refusal ? (
          <button className="button small primary" tabIndex={-1} onClick={() => send({ scores })}>
            {texts.save}
          </button>
        ) : (
          texts.unsaved
        )}
      </div>
      {refusal && (
        <div className={`row ${styles.note}`}>
          <p id={noteId} className="problem" role="alert">
            {refusal.text}
          </p>
          {refusal.mayBeCutShort && scores && (
            <button className="button small" onClick={() => send({ scores, cutShort: true })}>
              {texts.cutShort}
            </button>
          )}
        </div>
      )}
      {sentResult && (!draft || isUnsaved) && (
        <div className={`row ${styles.note}`}>
          <p>
            {texts.sent(sentScores ?? sentResult.scores.join(' : '))}{' '}
            {sentResult.cutShort && texts.sentCutShort}
          </p>
          <button className="button small" onClick={() => send(sentResult)}>
            {texts.confirm}
          </button>
        </div>
      )}
    </div>
  );
}

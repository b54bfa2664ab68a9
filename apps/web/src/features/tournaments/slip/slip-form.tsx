import type { Tournament, TournamentTable } from '@gaigel/client';
import { type ReactNode, useId, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useAction } from '../../../shared/ui/use-action';
import { nameOfSide } from '../entries';
import { isDecidingHand, unitNameOf } from '../formats';
import styles from '../panels.module.css';
import { type Refusal, refusalOf } from '../results/refusals';
import { RESULT_TEXTS } from '../results/result-texts';
import { ScoreFields, WinnerButtons } from '../results/score-fields';
import { scoresOf } from '../results/scores';
import { SLIP_TEXTS } from './slip-texts';

interface SlipFormProps {
  tournament: Tournament;
  table: TournamentTable;
  code: string;
}

export function SlipForm({ tournament, table, code }: SlipFormProps): ReactNode {
  const texts = useTexts(SLIP_TEXTS);
  const resultTexts = useTexts(RESULT_TEXTS);
  const problemId = useId();
  const { sides, finished, sentResult } = table;
  const match = tournament.rounds[table.round - 1]!;
  const names = sides.map((side) => nameOfSide(tournament, side));
  const [typed, setTyped] = useState(sides.map(() => ''));
  const [accepted, setAccepted] = useState<number[]>();
  const [refusal, setRefusal] = useState<Refusal>();
  const scores = scoresOf(match, typed);
  const { run, isBusy } = useAction((error) => setRefusal(refusalOf(error, match, scores ?? [])));
  const sent = accepted ?? sentResult?.scores;
  const isHand = isDecidingHand(match);

  function change(next: string[]): void {
    setTyped(next);
    setRefusal(undefined);
  }

  function send(cutShort: boolean): void {
    setRefusal(
      scores ? undefined : { text: isHand ? resultTexts.whoWon : texts.incomplete, mayBeCutShort: false },
    );
    if (scores)
      run(() =>
        client.tournaments
          .sendResult(tournament.id, code, { scores, cutShort })
          .then(() => setAccepted(scores)),
      );
  }

  if (finished)
    return (
      <>
        {names.map((name, side) => (
          <p key={side} className={styles.side}>
            <bdi>{name}</bdi> <b>{sides[side]!.score}</b>
          </p>
        ))}
        <strong role="status">{texts.entered}</strong>
      </>
    );
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        send(false);
      }}
    >
      <p className="muted">{isHand ? resultTexts.whoWon : unitNameOf(match)}</p>
      {isHand ? (
        <WinnerButtons sides={names} typed={typed} onChoose={(chosen) => change(chosen.map(String))} />
      ) : (
        <ScoreFields
          {...{ match, typed }}
          sides={names}
          problemId={refusal && problemId}
          onChange={(side, digits) => change(typed.with(side, digits))}
        />
      )}
      {refusal && (
        <p id={problemId} className="problem" role="alert">
          {refusal.text}
        </p>
      )}
      {refusal?.mayBeCutShort && (
        <button type="button" className="button" onClick={() => send(true)}>
          {resultTexts.cutShort}
        </button>
      )}
      <button className="button primary" aria-disabled={isBusy}>
        {texts.send}
      </button>
      <strong role="status">
        {sent && texts.sent((isHand && names[sent.indexOf(1)]) || sent.join(' : '))}
      </strong>
    </form>
  );
}

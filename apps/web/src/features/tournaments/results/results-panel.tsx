import type { Tournament, TournamentTable } from '@gaigel/client';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { roundNameIn, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { Loaded } from '../../../shared/ui/loaded';
import { Problem } from '../../../shared/ui/text-field';
import { nameOfEntry } from '../entries';
import { isDecidingHand, unitNameOf } from '../formats';
import { RoundChoice } from '../round-choice';
import { useTables } from '../use-tournament';
import { type Draft, isObsolete, resumeDrafts, useDrafts } from './drafts';
import { ResultRow, type Step } from './result-row';
import { RESULT_TEXTS } from './result-texts';
import styles from './results.module.css';

interface GridProps {
  tournament: Tournament;
  tables: TournamentTable[];
  drafts: Draft[];
}

function Grid({ tournament, tables, drafts }: GridProps): ReactNode {
  const texts = useTexts(RESULT_TEXTS);
  const { list } = useFormats();
  const grid = useRef<HTMLDivElement>(null);
  const draftOf = ({ number }: TournamentTable): Draft | undefined =>
    drafts.find(({ tableNumber }) => tableNumber === number);
  const missing = tables.filter(({ finished }) => !finished);
  const needsTyping = (table: TournamentTable): boolean => {
    const draft = draftOf(table);
    return draft && !isObsolete(draft, table) ? draft.state === 'typing' : !table.finished;
  };
  const toType = tables.filter(needsTyping).map(({ number }) => number);

  function focus(tableNumber: number | undefined, options?: FocusOptions): void {
    grid.current!.querySelector<HTMLElement>(`[data-table="${tableNumber}"] [data-score]`)?.focus(options);
  }

  function leave(from: number, step: Step): void {
    const others = toType.filter((number) => number !== from);
    focus(step === 'missing' ? (others.find((number) => number > from) ?? others[0] ?? from) : from + step);
  }

  const focusFirst = useEffectEvent(() => {
    // Another organiser's draw must not take the focus from a name that is being typed.
    if (!document.activeElement?.matches('textarea, dialog *')) focus(toType[0], { preventScroll: true });
  });
  useEffect(() => {
    // The shell focuses the heading of a new page, and a dialog that closes its opener, in this same commit.
    queueMicrotask(() => grid.current && focusFirst());
  }, []);

  return (
    <>
      <p role="status">
        <strong>
          {missing.length > 0
            ? texts.missing(list(missing.map(({ number }) => String(number))), missing.length)
            : texts.complete}
        </strong>
      </p>
      <div ref={grid} className={styles.grid}>
        {tables.map((table) => (
          <ResultRow
            key={table.number}
            {...{ tournament, table }}
            draft={draftOf(table)}
            onLeave={(step) => leave(table.number, step)}
          />
        ))}
      </div>
    </>
  );
}

/** Takes the results of a round with real cards, and lets the organiser replace those of any round. */
export function ResultsPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(RESULT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { id, rounds } = tournament;
  const [shown, setShown] = useState(rounds.length);
  const round = rounds[shown - 1]!;
  const drafts = useDrafts(id);
  const elsewhere = drafts
    .filter((draft) => draft.round !== shown && draft.state === 'typing')
    .map((draft) => `${roundNameIn(tournament, draft.round)}, ${words.table(draft.tableNumber)}`);
  const resume = useEffectEvent(() => resumeDrafts(tournament));
  useEffect(() => resume(), []);

  return (
    <section className={`panel stack screen-only ${styles.results}`} aria-label={texts.title}>
      <div className="row spread">
        <h2>
          {texts.title}: {roundNameIn(tournament, shown)}
        </h2>
        <span className="muted">{isDecidingHand(round) ? texts.whoWon : unitNameOf(round)}</span>
      </div>
      <RoundChoice rounds={rounds} value={shown} onChange={setShown} />
      {elsewhere.length > 0 && <Problem>{texts.unsavedElsewhere(elsewhere.join('; '))}</Problem>}
      <Loaded from={useTables(tournament, shown)}>
        {(tables) => (
          <Grid {...{ tournament, tables }} drafts={drafts.filter((draft) => draft.round === shown)} />
        )}
      </Loaded>
      {round.byes.length > 0 && (
        <p>
          <strong>{words.bye}:</strong>{' '}
          <bdi>{round.byes.map((bye) => nameOfEntry(tournament, bye)).join(', ')}</bdi>
        </p>
      )}
      {!isDecidingHand(round) && <small className={`muted ${styles.keys}`}>{texts.keys}</small>}
    </section>
  );
}

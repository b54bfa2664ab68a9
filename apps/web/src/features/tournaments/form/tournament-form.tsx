import {
  isFailure,
  type Tournament,
  type TournamentKind,
  type TournamentSettingsInput,
} from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { type RuleBook, useRuleBook } from '../../../game/settings/rule-book';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { explainRefusal } from '../../lobby/new-table/problems';
import { RuleFields } from '../../lobby/new-table/rule-fields';
import styles from '../../lobby/new-table/settings-form.module.css';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Loaded } from '../../../shared/ui/loaded';
import { Problem } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { hasRealCards } from '../formats';
import { TOURNAMENT_FORM_TEXTS } from './form-texts';
import { changed, inputOf, type Plan, planOf, defaultPlans } from './plan';
import { KindFields, OnlineFields, RoundFields } from './plan-fields';

interface TournamentFormProps {
  /** The tournament to change, or undefined for a new one. */
  tournament?: Tournament;
  /** The settings that a new tournament starts from, in place of the defaults. */
  initialSettings?: Tournament['settings'];
  /** Whether the tournament is a club's, and so in no public list. */
  isClubs?: boolean;
  action: string;
  onSubmit: (settings: TournamentSettingsInput) => Promise<unknown>;
  /** Fields to show at the top of the form. */
  children?: ReactNode;
}

interface FormContext {
  book: RuleBook;
  defaults: Record<TournamentKind, Plan>;
  initial: Plan;
}

function Form(props: TournamentFormProps & FormContext): ReactNode {
  const { tournament, action, onSubmit, children, book, defaults, initial } = props;
  const texts = useTexts(TOURNAMENT_FORM_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { rounds: countOfRounds } = useTexts(TOURNAMENT_WORDS);
  const [plan, setPlan] = useState(initial);
  const [failure, setFailure] = useState<Error | null>(null);
  const { run, isBusy } = useAction(setFailure);
  const input = inputOf(plan);
  const validation = useQuery({
    queryKey: ['tournament settings', input],
    queryFn: () => client.tournaments.resolveSettings(input),
  });
  const refusal = isFailure(validation.error, 'INVALID_INPUT') ? validation.error : null;
  const problem = refusal ?? failure;
  const drawn = tournament?.rounds ?? [];

  function change(part: Partial<Plan>): void {
    setPlan(changed(plan, part, defaults));
    setFailure(null);
  }

  const isReal = hasRealCards(plan);
  const shared = { plan, tournament, onChange: change };
  // With real cards the rounds differ from club to club, so they are not folded away.
  const fields = (
    <>
      {!isReal && <RoundFields {...shared} />}
      {!isReal && <OnlineFields {...shared} />}
      {drawn.length === 0 && <RuleFields rules={plan.rules} book={book} isForTournament onChange={change} />}
    </>
  );
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        setFailure(null);
        if (!refusal) run(() => onSubmit(input));
      }}
    >
      <section className="panel stack">
        {children}
        {drawn.length > 0 && <p className="muted">{texts.started}</p>}
        {Boolean(tournament?.playerCount) && !isReal && <p className="muted">{texts.needsAgreement}</p>}
        <KindFields {...shared} />
        {isReal && <RoundFields {...shared} />}
        <Choice
          label={texts.access}
          hint={
            (props.isClubs ? texts.clubAccessHints : isReal ? texts.realAccessHints : texts.accessHints)[
              plan.access
            ]
          }
          value={plan.access}
          options={(['public', 'invitation'] as const).map((access) => [access, texts.accesses[access]])}
          onChange={(access) => change({ access })}
        />
        {tournament ? (
          fields
        ) : (
          <details className="fold">
            <summary>
              {texts.more}{' '}
              {!isReal && (
                <span className="badge">
                  {countOfRounds(plan.rounds)} × {words.formatOf(plan.format)}
                </span>
              )}
            </summary>
            <div className="stack">{fields}</div>
          </details>
        )}
      </section>
      <div className={styles.submit}>
        {problem && <Problem>{explainRefusal(problem, plan, book)}</Problem>}
        <button className="button primary" aria-disabled={refusal !== null || isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}

/**
 * Edits a tournament's settings. The server gives the defaults, and validates each change at once.
 */
export function TournamentForm(props: TournamentFormProps): ReactNode {
  const settings = props.tournament?.settings ?? props.initialSettings;
  const ruleBook = useRuleBook();
  const plans = useQuery({
    queryKey: ['tournament plans', settings],
    queryFn: async () => {
      const defaults = await defaultPlans();
      return { defaults, initial: settings ? await planOf(settings) : defaults.preisgaigel };
    },
  });
  return (
    <Loaded from={ruleBook}>
      {(book) => <Loaded from={plans}>{(context) => <Form {...props} {...context} book={book} />}</Loaded>}
    </Loaded>
  );
}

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
import styles from '../../lobby/new-table/settings-form.module.css';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Loaded } from '../../../shared/ui/loaded';
import { Problem } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { KIND_NAMES, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { TOURNAMENT_FORM_TEXTS } from './form-texts';
import { inputOf, type Plan, planOf, defaultPlans } from './plan';
import { PlanFields } from './plan-fields';

interface TournamentFormProps {
  /** The tournament to change, or undefined for a new one. */
  tournament?: Tournament;
  /** The settings that a new tournament starts from, in place of the defaults. */
  initialSettings?: Tournament['settings'];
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
    setPlan({ ...plan, ...part });
    setFailure(null);
  }

  const fields = <PlanFields {...{ plan, book, drawn }} onChange={change} />;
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
        {Boolean(tournament?.playerCount) && <p className="muted">{texts.needsAgreement}</p>}
        {!tournament?.playerCount && (
          <Choice
            label={texts.kind}
            hint={texts.kindHints[plan.kind]}
            value={plan.kind}
            options={(['preisgaigel', 'kreuzgaigel'] as const).map((kind) => [kind, KIND_NAMES[kind]])}
            onChange={(kind) => change({ kind, rules: defaults[kind].rules, format: defaults[kind].format })}
          />
        )}
        <Choice
          label={texts.access}
          hint={texts.accessHints[plan.access]}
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
              <span className="badge">
                {countOfRounds(plan.rounds)} × {words.formatOf(plan.format)}
              </span>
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
 * Edits a tournament's settings. The server gives the defaults and validates each change at once, so the form need not
 * know which settings go together.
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

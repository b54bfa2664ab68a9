import type { TableView } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { useRuleBook } from '../../../game/settings/rule-book';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Loaded } from '../../../shared/ui/loaded';
import { PROBLEMS } from './problems';
import { SettingsForm } from './settings-form';
import { type FieldsProps, proposalOf } from './draft';

const TEXTS = defineTexts({ en: { save: 'Save' }, de: { save: 'Übernehmen' } });

/** Shows the settings form for an existing table. */
export default function ChangeSettings({ view, onDone }: { view: TableView; onDone: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const problems = useTexts(PROBLEMS);
  const terms = useTexts(GAME_TERMS);
  const me = useMe();
  const ruleBook = useRuleBook();
  const proposal = useQuery({
    queryKey: ['proposalOf', view.settings],
    queryFn: () => proposalOf(view.settings),
  });

  function findProblem({ rules, rated, visibility }: FieldsProps['shown']): ReactNode {
    const taken = view.seats.filter(({ occupant }) => occupant);
    const inTheWay = taken.find(({ number }) => number >= rules.players);
    if (inTheWay) return problems.seatInTheWay(terms.seat(inTheWay.number));
    if (visibility === 'private' && view.mySeat === null) return problems.privateWithoutSeat;
    if (!rated || view.settings.rated) return null;
    if (taken.some(({ number }) => number !== view.mySeat)) return problems.ratedCompany;
    return view.mySeat !== null && !me?.isRegistered && problems.ratedGuest;
  }

  return (
    <Loaded from={ruleBook}>
      {(book) => (
        <Loaded from={proposal}>
          {(initial) => (
            <SettingsForm
              book={book}
              initial={initial}
              findProblem={findProblem}
              action={texts.save}
              onSubmit={(settings) => client.tables.changeSettings(view.id, settings).then(onDone)}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

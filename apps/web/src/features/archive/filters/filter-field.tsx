import type { ReactNode } from 'react';
import { useCardNames } from '../../../shared/language/card-names';
import { GAME_TERMS, OPENINGS, PRESETS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { useMe } from '../../../shared/session/session';
import { Toggle } from '../../../shared/ui/toggle';
import { DayField } from './day-field';
import { FILTER_TEXTS } from './filter-texts';
import { CHOICES, cleared, type FilterName, type Filters, NEED_A_PLAYER } from './filters';
import { PlayerPicker } from './player-picker';
import { TournamentPicker } from './tournament-picker';
import { Select } from '../../../shared/ui/select';

export function FilterField({ name, filters }: { name: FilterName; filters: Filters }): ReactNode {
  const texts = useTexts(FILTER_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const cardNames = useCardNames();
  const me = useMe();
  const { values, change } = filters;
  const label = texts.labels[name];
  const set = (value: string | number | boolean | undefined): void => change({ [name]: value });

  function select<Value extends string | number | boolean>(
    choices: readonly Value[],
    textOf: (value: Value) => string,
  ): ReactNode {
    const options = choices.map((choice) => [choice, textOf(choice)] as const);
    return (
      <Select
        label={label}
        value={values[name]}
        options={[[undefined, texts.all], ...options]}
        onChange={set}
      />
    );
  }

  function toggle(byDefault: boolean): ReactNode {
    const checked = Boolean(values[name] ?? byDefault);
    return (
      <Toggle label={label} checked={checked} onChange={(on) => set(on === byDefault ? undefined : on)} />
    );
  }

  if (NEED_A_PLAYER.includes(name) && !values.player) return null;
  switch (name) {
    case 'player':
      return (
        <PlayerPicker
          label={label}
          placeholder={texts.everybody}
          playerId={values.player}
          onChange={(player) => change({ player, ...cleared(player ? [] : NEED_A_PLAYER) })}
        />
      );
    case 'partner':
    case 'opponent':
      return <PlayerPicker label={label} playerId={values[name]} onChange={set} />;
    case 'from':
    case 'to':
      return <DayField label={label} value={values[name]} onChange={set} />;
    case 'match':
      return values.match && select([values.match], () => texts.oneMatch);
    case 'tournament':
      return <TournamentPicker label={label} tournamentId={values.tournament} onChange={set} />;
    case 'result':
      return select(CHOICES.result, (result) => texts.results[result]);
    case 'players':
      return select(CHOICES.players, terms.players);
    case 'preset':
      return select(CHOICES.preset, (preset) => PRESETS[preset]);
    case 'trumps':
      return select(CHOICES.trumps, cardNames.suit);
    case 'opening':
      return select(CHOICES.opening, (opening) => OPENINGS[opening]);
    case 'reason':
      return select(CHOICES.reason, (reason) => terms.reasons[reason]);
    case 'meld':
      return select(CHOICES.meld, (meld) => texts.melds[meld]);
    case 'outcome':
      return select(CHOICES.outcome, (outcome) => texts.outcomes[outcome]);
    case 'position':
      return select(CHOICES.position, texts.place);
    case 'visibility':
      return (me ?? values.visibility) && select(CHOICES.visibility, (which) => texts.visibilities[which]);
    case 'gigackel':
    case 'robbed':
    case 'imported':
      return select([true, false], (yes) => (yes ? texts.yes : texts.no));
    case 'includeBotTables':
      return toggle(values.player !== undefined);
    case 'includeImported':
    case 'includeAborted':
    case 'includeStandIns':
      return toggle(false);
  }
}

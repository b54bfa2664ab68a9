import type { RuleOptions } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Link2, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { labelOfValue, type OptionValue, RULE_OPTIONS } from '../../../shared/language/rule-options';
import { useTexts } from '../../../shared/language/texts';
import { PresetChoice, SizeChoice } from '../../../game/settings/rule-choices';
import { departuresFrom, type RuleBook, usePresetOptions } from '../../../game/settings/rule-book';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { copy } from '../../../shared/ui/copy';
import { Toggle } from '../../../shared/ui/toggle';
import { FORM_TEXTS } from './form-texts';
import styles from './settings-form.module.css';
import { type RulesRequest, withoutUndefined } from './draft';

interface HouseRuleProps {
  option: RuleBook['houseRules'][number];
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

function HouseRule({ option, value, onChange }: HouseRuleProps): ReactNode {
  const { name, meanings } = useTexts(RULE_OPTIONS)[option.name];
  const hint = meanings[String(value)];
  if (typeof value === 'boolean')
    return <Toggle label={name} hint={hint} checked={value} onChange={onChange} />;
  return (
    <Choice
      label={name}
      hint={hint}
      value={String(value)}
      options={option.values.map((text) => [text, labelOfValue(option.name, text)])}
      onChange={(text) => onChange(typeof value === 'number' ? Number(text) : (text as OptionValue))}
    />
  );
}

function RulesLink({ rules }: { rules: RulesRequest }): ReactNode {
  // The link is fetched in advance, since a browser copies only in direct response to a tap.
  const link = useQuery({ queryKey: ['rulesLink', rules], queryFn: () => client.links.toRules(rules) }).data;
  return (
    <button type="button" className="button small" disabled={!link} onClick={() => copy(link!)}>
      <Link2 /> {useTexts(FORM_TEXTS).copyLink}
    </button>
  );
}

interface RuleFieldsProps {
  rules: RulesRequest;
  book: RuleBook;
  /** Hides the table sizes, the presets for other sizes, and the link that opens a table with these rules. */
  isForTournament?: boolean;
  onChange: (change: { rules: RulesRequest }) => void;
}

export function RuleFields({ rules, book, isForTournament = false, onChange }: RuleFieldsProps): ReactNode {
  const texts = useTexts(FORM_TEXTS);
  const { preset, players } = rules;
  const presetOptions: RuleOptions = usePresetOptions(preset, players) ?? {
    ...book.presets.find(({ name }) => name === preset)!.options,
    players,
  };
  const options = { ...presetOptions, ...rules } as RuleOptions;
  const departures = departuresFrom(presetOptions, options);
  const [startsOpen] = useState(() => book.houseRules.some(({ name }) => name in rules));

  return (
    <>
      {!isForTournament && (
        <SizeChoice value={players} onChange={(size) => onChange({ rules: { ...rules, players: size } })} />
      )}
      <PresetChoice
        presets={book.presets.filter(
          ({ playerCounts }) => !isForTournament || playerCounts.includes(players),
        )}
        value={preset}
        onChange={({ name, playerCounts }) =>
          onChange({
            rules: { preset: name, players: playerCounts.includes(players) ? players : playerCounts[0]! },
          })
        }
      />
      <details className="fold" open={startsOpen}>
        <summary>
          {texts.houseRules}{' '}
          {departures.length > 0 && <span className="badge">{texts.changed(departures.length)}</span>}
        </summary>
        <div className={styles.houseRules}>
          {book.houseRules.map((option) => (
            <div key={option.name} className={clsx(departures.includes(option.name) && styles.departure)}>
              <HouseRule
                option={option}
                value={options[option.name]}
                onChange={(value) =>
                  onChange({
                    rules: withoutUndefined({
                      ...rules,
                      [option.name]: value === presetOptions[option.name] ? undefined : value,
                    }),
                  })
                }
              />
            </div>
          ))}
        </div>
      </details>
      <div className="row">
        {!isForTournament && <RulesLink rules={rules} />}
        {departures.length > 0 && (
          <button
            type="button"
            className="button small"
            onClick={() => onChange({ rules: { preset, players } })}
          >
            <RotateCcw /> {texts.reset}
          </button>
        )}
      </div>
    </>
  );
}

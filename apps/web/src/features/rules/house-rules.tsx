import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PRESETS } from '../../shared/language/game-terms';
import { labelOfValue, PRESET_MEANINGS, RULE_OPTIONS } from '../../shared/language/rule-options';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useRuleBook } from '../../game/settings/rule-book';
import { Loaded } from '../../shared/ui/loaded';
import styles from './rules.module.css';

const TEXTS = defineTexts({
  en: { standard: 'standard' },
  de: { standard: 'Standard' },
});

/** Explains the presets, and every option with all its values. */
export function HouseRules(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(RULE_OPTIONS);
  const meanings = useTexts(PRESET_MEANINGS);
  return (
    <Loaded from={useRuleBook()}>
      {({ presets, houseRules }) => {
        const standard = presets.find(({ name }) => name === 'standard')!.options;
        return (
          <dl className={styles.houseRules}>
            {presets.map(({ name }) => (
              <div key={name}>
                <dt>
                  <Link href={`/new?preset=${name}`}>{PRESETS[name]}</Link>
                </dt>
                <dd>{meanings[name]}</dd>
              </div>
            ))}
            {houseRules.map(({ name, values }) => (
              <div key={name}>
                <dt>{words[name].name}</dt>
                {values.map((value) => (
                  <dd key={value}>
                    <span className="badge">
                      {labelOfValue(name, value)}
                      {value === String(standard[name]) && ` (${texts.standard})`}
                    </span>{' '}
                    {words[name].meanings[value]}
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        );
      }}
    </Loaded>
  );
}

import type { Rules, TableSettings } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS, PRESETS } from '../../shared/language/game-terms';
import { labelOfValue, RULE_OPTIONS } from '../../shared/language/rule-options';
import { useTexts } from '../../shared/language/texts';
import { hasPartners, SETTING_WORDS } from './setting-words';
import styles from './settings-summary.module.css';
import { useDepartures } from './rule-book';

/** Shows the preset and the table size, and then each house rule that differs from the preset. */
export function RulesSummary({ rules }: { rules: Rules }): ReactNode {
  const terms = useTexts(GAME_TERMS);
  const words = useTexts(RULE_OPTIONS);
  const departures = useDepartures(rules);
  return (
    <div>
      {PRESETS[rules.preset]}, {terms.players(rules.options.players)}
      {departures.length > 0 && (
        <ul className={styles.departures}>
          {departures.map((option) => (
            <li key={option}>
              {words[option].name}: {labelOfValue(option, rules.options[option])}
              <small>{words[option].meanings[String(rules.options[option])]}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function SettingsSummary({ settings }: { settings: TableSettings }): ReactNode {
  const words = useTexts(SETTING_WORDS);
  const { percent } = useFormats();
  const access = [
    words.visibilities[settings.visibility],
    settings.rated && words.rated.toLowerCase(),
    settings.visibility === 'public' && !settings.onlookers && words.noOnlookers,
  ];
  const winken = settings.winken ? words.noticed(percent(settings.noticeChance)) : words.allowed(false);
  const lines: [string, ReactNode][] = [
    [words.rules, <RulesSummary rules={settings.rules} />],
    [words.format, words.formatOf(settings.format)],
    [words.points, words.pointsOf(settings.showPoints)],
    [words.clock, words.clockOf(settings.clockSeconds)],
    [words.seating, words.seatings[settings.seating]],
    [words.knocking, words.allowed(settings.knocking)],
    [words.winken, hasPartners(settings.rules.options.players) && winken],
    [words.onLeave, words.onLeaves[settings.onLeave]],
    [words.visibility, access.filter(Boolean).join(', ')],
  ];
  return <Summary lines={lines} />;
}

/** Lists terms with their values, and leaves out a line without a value. */
export function Summary({ lines }: { lines: [string, ReactNode][] }): ReactNode {
  return (
    <dl className={styles.summary}>
      {lines.map(
        ([term, value]) =>
          value && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

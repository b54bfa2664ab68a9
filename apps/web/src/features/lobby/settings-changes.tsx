import type { Rules, TableSettings } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { PRESETS } from '../../shared/language/game-terms';
import { labelOfValue, RULE_OPTIONS } from '../../shared/language/rule-options';
import { useTexts } from '../../shared/language/texts';
import { ROOM_TEXTS } from './room-texts';
import { departuresFrom } from '../../game/settings/rule-book';
import { SETTING_WORDS } from '../../game/settings/setting-words';
import styles from '../../game/settings/settings-summary.module.css';

type Setting = Exclude<keyof TableSettings, 'rules'>;
type Wording = [label: string, valueIn: (settings: TableSettings) => string];

export interface SettingChange {
  label: string;
  before: string;
  after: string;
  meaning?: string;
}

/** Every setting has an entry, so that none can change unseen. The most important come first. */
function useWordings(): Record<Setting, Wording> {
  const words = useTexts(SETTING_WORDS);
  const { percent } = useFormats();
  return {
    rated: [words.rated, ({ rated }) => words.yesOrNo(rated)],
    visibility: [words.visibility, ({ visibility }) => words.visibilities[visibility]],
    onlookers: [words.onlookers, ({ onlookers }) => words.allowed(onlookers)],
    clockSeconds: [words.clock, ({ clockSeconds }) => words.clockOf(clockSeconds)],
    format: [words.format, ({ format }) => words.formatOf(format)],
    onLeave: [words.onLeave, ({ onLeave }) => words.onLeaves[onLeave]],
    showPoints: [words.points, ({ showPoints }) => words.pointsOf(showPoints)],
    seating: [words.seating, ({ seating }) => words.seatings[seating]],
    knocking: [words.knocking, ({ knocking }) => words.allowed(knocking)],
    winken: [words.winken, ({ winken }) => words.allowed(winken)],
    noticeChance: [words.noticeChance, ({ noticeChance }) => percent(noticeChance)],
  };
}

/** Returns the changes to the preset and to each house rule. */
export function useRuleChanges(from: Rules, to: Rules): SettingChange[] {
  const { rules: label } = useTexts(SETTING_WORDS);
  const words = useTexts(RULE_OPTIONS);
  const ofOptions = departuresFrom(from.options, to.options).map((option) => ({
    label: words[option].name,
    before: labelOfValue(option, from.options[option]),
    after: labelOfValue(option, to.options[option]),
    meaning: words[option].meanings[String(to.options[option])],
  }));
  if (from.preset === to.preset) return ofOptions;
  return [{ label, before: PRESETS[from.preset], after: PRESETS[to.preset] }, ...ofOptions];
}

export function ChangeList({ changes }: { changes: SettingChange[] }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  if (changes.length === 0) return null;
  return (
    <div className={styles.changes}>
      <strong role="status">{texts.changed}</strong>
      <ul className={styles.departures} aria-label={texts.changed}>
        {changes.map(({ label, before, after, meaning }) => (
          <li key={label}>
            {label}: <strong>{after}</strong> <span className="muted">{texts.before(before)}</span>
            {meaning && <small>{meaning}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Lists each setting and house rule that differs, with its old value and its new one. */
export function SettingsChanges({ from, to }: { from: TableSettings; to: TableSettings }): ReactNode {
  const ofTable = (Object.entries(useWordings()) as [Setting, Wording][])
    .filter(([setting]) => JSON.stringify(from[setting]) !== JSON.stringify(to[setting]))
    .map(([, [label, valueIn]]) => ({ label, before: valueIn(from), after: valueIn(to) }));
  return <ChangeList changes={[...ofTable, ...useRuleChanges(from.rules, to.rules)]} />;
}

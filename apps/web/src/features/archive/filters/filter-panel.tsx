import { ChevronDown, RotateCcw } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { labelOfValue, RULE_OPTIONS } from '../../../shared/language/rule-options';
import { useTexts } from '../../../shared/language/texts';
import { FilterField } from './filter-field';
import { FILTER_TEXTS } from './filter-texts';
import {
  cleared,
  type FilterName,
  type Filters,
  hasReversedDays,
  HOUSE_RULES,
  valuesOfRule,
} from './filters';
import styles from './filters.module.css';
import { Select } from '../../../shared/ui/select';

interface FilterPanelProps {
  filters: Filters;
  /** The parameters of the page's own filters that are set. A reset clears them too. */
  ownInUse?: string[];
  children?: ReactNode;
}

/** Shows the page's own fields and the common filters, and the other filters in a section that folds out. */
export function FilterPanel({ filters, ownInUse = [], children }: FilterPanelProps): ReactNode {
  const texts = useTexts(FILTER_TEXTS);
  const foldId = useId();
  const [isOpen, setOpen] = useState(false);
  const { layout, values, rules, timeZone, change } = filters;
  const given = (names: FilterName[]): string[] => names.filter((name) => values[name] !== undefined);
  const inFold = [...given(layout.folded), ...Object.keys(rules)];
  const inUse = [...ownInUse, ...given(layout.inSight), ...inFold];
  const fields = (names: FilterName[]): ReactNode =>
    names.map((name) => <FilterField key={name} name={name} filters={filters} />);

  return (
    <section className={`panel ${styles.panel}`} aria-label={texts.title}>
      <div className={styles.fields}>
        {children}
        {fields(layout.inSight)}
      </div>
      <div className={`row spread ${styles.foot}`}>
        {(layout.folded.length > 0 || layout.houseRules) && (
          <button
            className="button quiet small"
            aria-expanded={isOpen}
            aria-controls={foldId}
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronDown /> {texts.more}
            {inFold.length > 0 && <span className="badge">{texts.inUse(inFold.length)}</span>}
          </button>
        )}
        {inUse.length > 0 && (
          <button
            className="button quiet small"
            aria-label={texts.reset}
            title={texts.reset}
            onClick={() => change(cleared(inUse))}
          >
            <RotateCcw />
          </button>
        )}
      </div>
      <div id={foldId} className="stack" hidden={!isOpen}>
        {layout.folded.length > 0 && <div className={styles.fields}>{fields(layout.folded)}</div>}
        {layout.houseRules && <HouseRuleFields filters={filters} />}
        {layout.folded.includes('partner') && !values.player && <p className="muted">{texts.needsPlayer}</p>}
      </div>
      {hasReversedDays(values) && <p role="status">{texts.reversed}</p>}
      {[...layout.inSight, ...layout.folded].includes('from') && (
        <small className="muted">{texts.zone(timeZone)}</small>
      )}
    </section>
  );
}

/** The house rules are too many to show at once, so they fold out separately. */
function HouseRuleFields({ filters: { rules, change } }: { filters: Filters }): ReactNode {
  const texts = useTexts(FILTER_TEXTS);
  const words = useTexts(RULE_OPTIONS);
  const count = Object.keys(rules).length;
  return (
    <details className={styles.rules}>
      <summary>
        {texts.houseRules} {count > 0 && <span className="badge">{texts.inUse(count)}</span>}
      </summary>
      <div className={styles.fields}>
        {HOUSE_RULES.map((option) => (
          <Select
            key={option}
            label={words[option].name}
            value={rules[option]}
            options={[
              [undefined, texts.all],
              ...valuesOfRule(option).map((value) => [value, labelOfValue(option, String(value))] as const),
            ]}
            onChange={(value) => change({ [option]: value })}
          />
        ))}
      </div>
    </details>
  );
}

import { OPTION_CATALOGUE, type OptionDeclaration } from '@gaigel/rules';

type Step = (events: unknown[], stream: string) => unknown[];

/** Format 1 knew an import's author only if they named a seat as their own. */
function toFormat2(events: unknown[], stream: string): unknown[] {
  if (!stream.startsWith('import-')) return events;
  return (events as ({ own?: { playerId?: string } | null } | null)[]).map((event) => ({
    ...event,
    importerId: event?.own?.playerId ?? null,
  }));
}

/** Adds the settings that a tournament had no choice of before format 3. Settings that have them stay as they are. */
export function upcastTournamentSettings<Settings extends { kind: string }>(settings: Settings): Settings {
  const scoring = settings.kind === 'preisgaigel' ? 'prizePoints' : 'matchesWon';
  return { cards: 'online', partners: 'chosen', scoring, playOff: 0, ...settings };
}

function toFormat3(events: unknown[], stream: string): unknown[] {
  if (!stream.startsWith('tournament-')) return events;
  return (events as ({ settings?: { kind: string } } | null)[]).map((event) =>
    event?.settings ? { ...event, settings: upcastTournamentSettings(event.settings) } : event,
  );
}

/**
 * Each step turns a commit's events into the format that is its key, as they are read. The log is never rewritten.
 * A new event type needs a step too, even one that changes nothing, because older nodes must stop at it.
 * A new option needs none, since its step follows from its `sinceFormat`.
 */
const STEPS: Record<number, Step> = { 2: toFormat2, 3: toFormat3 };

/** Adds options to all rules within a value. Settings, queues and deals all store theirs as `preset` and `options`. */
function withOptions(value: unknown, added: object): unknown {
  if (Array.isArray(value)) return value.map((item) => withOptions(item, added));
  if (typeof value !== 'object' || value === null) return value;
  if ('preset' in value && 'options' in value)
    return { ...value, options: { ...(value.options as object), ...added } };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withOptions(inner, added)]));
}

/** Lists one upcaster for each format from 2 to the highest that a step or an option names. */
export function upcastersOf(
  steps: Record<number, Step>,
  catalogue: Record<string, OptionDeclaration>,
): Step[] {
  const options = Object.entries(catalogue);
  const latest = Math.max(
    ...Object.keys(steps).map(Number),
    ...options.map(([, { sinceFormat = 1 }]) => sinceFormat),
  );
  return Array.from({ length: latest - 1 }, (_, index): Step => {
    const format = index + 2;
    const step = steps[format];
    const newOptions = options.filter(([, { sinceFormat }]) => sinceFormat === format);
    if (newOptions.length === 0) {
      if (!step) throw new Error(`Commit format ${format} has neither a step nor a new option.`);
      return step;
    }
    const added = Object.fromEntries(newOptions.map(([name, { standard }]) => [name, standard]));
    return (events, stream) => withOptions(step?.(events, stream) ?? events, added) as unknown[];
  });
}

export const UPCASTERS = upcastersOf(STEPS, OPTION_CATALOGUE);

/** The format of the commits that this release writes. */
export const COMMIT_FORMAT = UPCASTERS.length + 1;

import type { DocumentStore } from '@gaigel/store';
import { bucketOf, bucketsIn, type Run, runsOf } from './buckets';
import { Calendar, DEFAULT_TIME_ZONE, isPeriod, isTimeDimension, type Period, type Span } from './calendar';
import type { Deadline } from './deadline';
import {
  addToGroup,
  type Grouping,
  type Groups,
  keyOf,
  type Trait,
  type Traits,
  traitsInKey,
  traitsNamedBy,
} from './dimensions';
import { CARD_TRAITS, POSITIONS, SERVER_STATS, startingWith, type TotalsDocument } from './documents';
import { PlayedDays } from './played-days';
import { rulesOf } from './rules-code';
import { fits, hasTimeBounds, narrowedTraits, type Selection, wholeQuartersOf } from './selection';
import type { Tally } from './tally';

/** The fields of a document that a question needs, and the tallies in them. */
interface Part {
  fields: string[];
  talliesIn(document: TotalsDocument): [Traits, Tally][];
}

const WHOLE_HANDS: Part = { fields: ['tally'], talliesIn: ({ tally = {} }) => [[{}, tally]] };
const MATCHES: Part = { fields: ['matches'], talliesIn: ({ matches = {} }) => [[{}, matches]] };
const BY_CARDS: Part = { fields: ['cards'], talliesIn: ({ cards }) => talliesByCards(cards, {}) };

function byPosition(positions: number[]): Part {
  return {
    fields: positions.map((position) => `position${position}`),
    talliesIn: (document) =>
      positions.flatMap((position) => talliesByCards(document[`position${position}`], { position })),
  };
}

function talliesByCards(tallies: Record<string, Tally> | undefined, traits: Traits): [Traits, Tally][] {
  return Object.entries(tallies ?? {}).map(([key, tally]) => [
    { ...traits, ...traitsInKey(key, CARD_TRAITS) },
    tally,
  ]);
}

/** Answers a question about the server from its totals by month, day and quarter of an hour. */
export class BucketTotals {
  constructor(
    private readonly store: DocumentStore,
    private readonly selection: Selection,
    private readonly deadline: Deadline,
  ) {}

  /** Null if these totals cannot answer, or only by reading the edges of every day. */
  async hands(groupings: Grouping[]): Promise<Groups | null> {
    const { timeZone, narrowing } = this.selection;
    const traits = [...narrowedTraits(this.selection), ...traitsNamedBy(groupings)];
    const [period, ...otherTimes] = groupings.filter(isTimeDimension);
    if (traits.includes('trumpsDealt') || traits.includes('acesDealt')) return null;
    if (otherTimes.length > 0 || (period !== undefined && !isPeriod(period))) return null;
    const hasFewEdges = period === undefined || period === 'month';
    if (!hasFewEdges && (timeZone !== DEFAULT_TIME_ZONE || traits.length > 0)) return null;

    let part = CARD_TRAITS.some((name) => traits.includes(name)) ? BY_CARDS : WHOLE_HANDS;
    if (traits.includes('position'))
      part = byPosition(narrowing.position === undefined ? POSITIONS : [narrowing.position]);
    return this.groups(part, traits, groupings, period);
  }

  /** Null if these totals cannot answer. */
  async matches(): Promise<Tally | null> {
    const groups = await this.groups(MATCHES, narrowedTraits(this.selection), []);
    return groups && (groups.get('') ?? {});
  }

  private async groups(
    part: Part,
    traits: Trait[],
    groupings: Grouping[],
    period?: Period,
  ): Promise<Groups | null> {
    const { store, selection } = this;
    const bounds = wholeQuartersOf(selection);
    if (selection.playerId !== null || bounds === null) return null;
    const calendar = Calendar.of(selection.timeZone);
    const groups: Groups = new Map();
    const count = (document: TotalsDocument, sign: 1 | -1, time?: number): void => {
      const rules = traits.length > 0 ? rulesOf(document._id.split('/').at(-1)!) : {};
      if (!fits(rules, selection)) return;
      for (const [own, tally] of part.talliesIn(document)) {
        if (fits(own, selection))
          addToGroup(groups, keyOf({ ...rules, ...own, time }, groupings, calendar), tally, sign);
      }
    };

    if (traits.length > 0 && period === undefined && !hasTimeBounds(selection)) {
      for (const document of await this.inRange(startingWith('rules/all/'), part)) count(document, 1);
      return groups;
    }
    for (let days = await PlayedDays.read(store, selection.populations); ;) {
      const spans = period ? days.periodsIn(bounds, period, calendar) : [days.within(bounds) ?? []].flat();
      await (traits.length > 0 ? this.readByRules(spans, part, count) : this.readWhole(spans, part, count));

      // A hand that arrives between two reads could be subtracted without having been added.
      const subtracted = spans.flatMap(runsOf).filter(({ sign }) => sign < 0);
      const before = days;
      if (subtracted.length > 0) days = await PlayedDays.read(store, selection.populations);
      if (days.agreesWith(before, subtracted)) return groups;
      groups.clear();
      await this.deadline.nextStep();
    }
  }

  private async readWhole(spans: Span[], { fields }: Part, count: Count): Promise<void> {
    const idsIn = (run: Run): string[] =>
      bucketsIn(run).flatMap((bucket) =>
        this.selection.populations.map((population) => `${population}/${run.unit}/${bucket}`),
      );
    const terms = spans.flatMap((span) =>
      runsOf(span).flatMap((run) => idsIn(run).map((id) => ({ id, sign: run.sign, time: span.from }))),
    );
    const where = { _id: { in: [...new Set(terms.map(({ id }) => id))] } };
    const found = await this.store.find(SERVER_STATS, { where, fields });
    const documents = new Map(found.map((document) => [document._id, document]));
    for (const { id, sign, time } of terms) if (documents.has(id)) count(documents.get(id)!, sign, time);
  }

  private async readByRules(spans: Span[], part: Part, count: Count): Promise<void> {
    for (const span of spans) {
      if (span !== spans[0]) await this.deadline.nextStep();
      await Promise.all(
        runsOf(span).map(async ({ unit, from, until, sign }) => {
          const at = (time: number): string => `rules/${unit}/${bucketOf(unit, time)}/`;
          const range = { gte: at(from), lt: startingWith(at(until - 1)).lt };
          for (const document of await this.inRange(range, part)) count(document, sign, span.from);
        }),
      );
    }
  }

  private async inRange(
    { gte, lt }: { gte: string; lt: string },
    { fields }: Part,
  ): Promise<TotalsDocument[]> {
    const found = this.selection.populations.map((population) => {
      const _id = { gte: `${population}/${gte}`, lt: `${population}/${lt}` };
      return this.store.find(SERVER_STATS, { where: { _id }, fields });
    });
    return (await Promise.all(found)).flat();
  }
}

/** Adds or subtracts a document's tallies, in the period that holds `time`. */
type Count = (document: TotalsDocument, sign: 1 | -1, time: number) => void;

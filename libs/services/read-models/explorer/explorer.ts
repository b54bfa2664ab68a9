import type { DocumentStore } from '@gaigel/store';
import { HANDS, toArchivedHand } from '../hands/documents';
import { findHandEvents } from '../hands/queries';
import { type Estimate, meanOf, rateOf } from '../statistics/estimates';
import {
  CARD_KINDS,
  type CardKind,
  type Cell,
  type Choice,
  CHOICES,
  type Decider,
  type DecisionKind,
  type HandDecision,
} from './decisions';
import { cellKeyOf, cellOf, DECISIONS_BY_CELL, HAND_DECISIONS, type Outcomes, termOf } from './documents';
import { findDecisions } from './find-decisions';
import { checkQuestion, type DecisionQuestion } from './question';
import { RULE_SETS_TIMEOUT_MS, readTotals } from './totals';

export const EXAMPLES_PER_CHOICE = 3;

export interface DecisionExample {
  handId: string;
  step: number;
  seat: number;
  won: boolean;
}

export interface ChoiceFigures {
  choice: Choice;
  card: CardKind | null;
  share: Estimate;
  winRate: Estimate;
  points: Estimate;
  examples: DecisionExample[];
}

export interface DecisionFigures {
  occasions: number;
  choices: ChoiceFigures[];
  /** The figures by kind of card. The list is empty except for openings. */
  byCard: ChoiceFigures[];
}

export type DecisionReport = Record<Decider, DecisionFigures>;

/** One cell of one document of totals. */
interface CountedCell extends Cell {
  totalsId: string;
  key: string;
  outcomes: Outcomes;
}

type ExampleFinder = (cell: CountedCell) => Promise<DecisionExample[]>;

/**
 * Reports what players chose and how each choice fared. It reads totals, and a few hands for each choice as examples.
 */
export class Explorer {
  constructor(
    private readonly store: DocumentStore,
    private readonly timeoutMs = RULE_SETS_TIMEOUT_MS,
    /** `decisionsOf` reads hands from this store, so that replays go on while the totals are refused. */
    private readonly archive = store,
  ) {}

  async report(question: DecisionQuestion): Promise<DecisionReport> {
    checkQuestion(question);
    const cells = await this.cellsFor(question);
    const findExamples = this.exampleFinder(question.kind);
    const figuresOf = (decider: Decider): Promise<DecisionFigures> =>
      decisionFigures(
        question.kind,
        cells.filter(({ by }) => by === decider),
        findExamples,
      );
    const [people, bots] = await Promise.all([figuresOf('people'), figuresOf('bots')]);
    return { people, bots };
  }

  /**
   * Finds the decisions in any hands, private and imported ones too, and checks no viewer. A hand that is gone gives
   * null.
   */
  async decisionsOf(handIds: readonly string[]): Promise<(HandDecision[] | null)[]> {
    const [hands, eventsById] = await Promise.all([
      this.archive.find(HANDS, { where: { _id: { in: [...handIds] } } }),
      findHandEvents(this.archive, handIds),
    ]);
    return handIds.map((id) => {
      const [hand, events] = [hands.find(({ _id }) => _id === id), eventsById.get(id)];
      return hand && events ? findDecisions({ hand: toArchivedHand(hand), events }) : null;
    });
  }

  /**
   * The cells that fit the question. The most frequent come first, so that examples are typical and few look-ups find
   * enough.
   */
  private async cellsFor(question: DecisionQuestion): Promise<CountedCell[]> {
    const totals = await readTotals(this.store, question, this.timeoutMs);
    const fits = (cell: Cell): boolean =>
      (['trumpsHeld', 'acesHeld'] as const).every(
        (field) => question[field] === undefined || cell[field] === question[field],
      );
    return totals
      .flatMap(({ _id, cells }) =>
        Object.entries(cells).map(([key, outcomes]) =>
          Object.assign(cellOf(key), { totalsId: _id, key, outcomes }),
        ),
      )
      .filter(fits)
      .sort((one, other) => other.outcomes.count - one.outcomes.count || (precedes(one, other) ? -1 : 1));
  }

  /** The finder looks each cell up once, although an opening and its kind of card both ask for it. */
  private exampleFinder(kind: DecisionKind): ExampleFinder {
    const found = new Map<CountedCell, Promise<DecisionExample[]>>();
    return (cell) => found.get(cell) ?? found.set(cell, this.latestIn(kind, cell)).get(cell)!;
  }

  private async latestIn(kind: DecisionKind, { totalsId, key }: CountedCell): Promise<DecisionExample[]> {
    const hands = await this.store.find(HAND_DECISIONS, {
      where: { cells: { contains: termOf(totalsId, key) } },
      sort: { field: 'sortKey', direction: 'desc' },
      index: DECISIONS_BY_CELL,
      limit: EXAMPLES_PER_CHOICE,
    });
    return hands.flatMap(({ _id: handId, decisions }) =>
      decisions
        .filter((decision) => decision.kind === kind && cellKeyOf(decision) === key)
        .map(({ step, seat, won }) => ({ handId, step, seat, won })),
    );
  }
}

function precedes(one: CountedCell, other: CountedCell): boolean {
  return one.totalsId === other.totalsId ? one.key < other.key : one.totalsId < other.totalsId;
}

async function decisionFigures(
  kind: DecisionKind,
  cells: CountedCell[],
  findExamples: ExampleFinder,
): Promise<DecisionFigures> {
  const occasions = sumOf(cells, 'count');
  const figuresOf = async (choice: Choice, card: CardKind | null): Promise<ChoiceFigures> => {
    const own = cells.filter((cell) => cell.choice === choice && (card === null || cell.card === card));
    const count = sumOf(own, 'count');
    return {
      choice,
      card,
      share: rateOf(count, occasions),
      winRate: rateOf(sumOf(own, 'wins'), count),
      points: meanOf(sumOf(own, 'points'), sumOf(own, 'pointsSquares'), count),
      examples: await examplesFrom(own, findExamples),
    };
  };
  const made = (figures: ChoiceFigures[]): ChoiceFigures[] => figures.filter(({ share }) => share.total > 0);
  const choices: readonly Choice[] = CHOICES[kind];
  const [whole, byCard] = await Promise.all([
    Promise.all(choices.map((choice) => figuresOf(choice, null))),
    Promise.all(choices.flatMap((choice) => CARD_KINDS.map((card) => figuresOf(choice, card)))),
  ]);
  // A choice that nobody made is worth showing, except for an opening, which may not even be in the rules.
  const showsAll = kind !== 'opening' && occasions > 0;
  return { occasions, choices: showsAll ? whole : made(whole), byCard: made(byCard) };
}

async function examplesFrom(cells: CountedCell[], findExamples: ExampleFinder): Promise<DecisionExample[]> {
  const examples: DecisionExample[] = [];
  // No cell is empty, so this many of them are enough.
  for (const cell of cells.slice(0, EXAMPLES_PER_CHOICE)) {
    if (examples.length < EXAMPLES_PER_CHOICE) examples.push(...(await findExamples(cell)));
  }
  return examples.slice(0, EXAMPLES_PER_CHOICE);
}

function sumOf(cells: CountedCell[], counter: keyof Outcomes): number {
  return cells.reduce((sum, { outcomes }) => sum + (outcomes[counter] ?? 0), 0);
}

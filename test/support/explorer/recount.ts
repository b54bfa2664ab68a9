// This recount shares no code with the explorer. It walks through a table's events once, and asks what each seat was
// shown.
import { evolveHand, type Hand, isHandEvent, type Move, moveBehind, viewHand } from '@gaigel/rules';
import type { Occupant, TableEvent, TableSettings } from '@gaigel/table';

export interface Occasion {
  handId: string;
  step: number;
  seat: number;
  kind: string;
  by: string;
  choice: string;
  card: string | null;
  trumpsHeld: number | null;
  acesHeld: number | null;
  rules: Record<string, unknown>;
  won?: boolean;
  points?: number;
}

const RANK_WORDS: Record<string, string> = {
  A: 'ace',
  T: 'ten',
  K: 'koenig',
  O: 'ober',
  U: 'unter',
  7: 'seven',
};
const GAINS: Record<string, number> = { rob: 0, meldTwenty: 20, meldForty: 40 };

function kindOf(move: Move, trumps: string) {
  if (move.verb === 'meld') return move.suit === trumps ? 'meldForty' : 'meldTwenty';
  return move.verb === 'rob' || move.verb === 'claim' ? 'rob' : null;
}

export function occasionsAt(events: TableEvent[]): Occasion[] {
  const all: Occasion[] = [];
  let settings!: TableSettings;
  let occupants!: Occupant[];
  let [handId, step] = ['', 0];
  let state: Hand | null = null;
  let inHand: Occasion[] = [];
  /** The open decisions are keyed by seat and kind. An entry is null once it is settled. */
  let open = new Map<string, { trumpsHeld: number; acesHeld: number } | null>();

  const sideOf = (seat: number) => (occupants.length > 3 ? seat % 2 : seat);
  function note(event: TableEvent, seat: number, kind: string, choice: string, details: object) {
    if (event.standIn) return;
    const occupant = occupants[seat]!;
    const by = occupant.kind === 'player' && !occupant.isBot ? 'people' : 'bots';
    const rules = { preset: settings.rules.preset, ...settings.rules.options };
    inHand.push({
      handId,
      step,
      seat,
      kind,
      by,
      choice,
      card: null,
      trumpsHeld: null,
      acesHeld: null,
      rules,
      ...details,
    });
  }

  function noteMove(event: TableEvent, seat: number, move: Move, before: Hand) {
    const views = occupants.map((_, each) => viewHand(before, each));
    const { trumps, points } = views[0]!;
    const heldAt = (each: number) => ({
      trumpsHeld: views[each]!.cards.filter((card) => card.startsWith(trumps)).length,
      acesHeld: views[each]!.cards.filter((card) => card.endsWith('A')).length,
    });
    const offered = views.map(({ legalMoves }) => legalMoves.flatMap((legal) => kindOf(legal, trumps) ?? []));
    offered.forEach((kinds, each) => {
      for (const kind of kinds.filter((name) => !open.has(`${each} ${name}`))) {
        const isOver = points.some((count, side) => count + (side === sideOf(each) ? GAINS[kind]! : 0) > 100);
        open.set(`${each} ${kind}`, isOver ? null : heldAt(each));
      }
    });

    if (event.type === 'CardPlayed' && event.opening) {
      const wordFor = (card: string) => (card.startsWith(trumps) ? 'trump' : RANK_WORDS[card[1]!]!);
      const leads = views[seat]!.legalMoves.flatMap((legal) =>
        'card' in legal ? legal.verb + wordFor(legal.card) : [],
      );
      if (new Set(leads).size > 1)
        note(event, seat, 'opening', event.opening, { card: wordFor(event.card), ...heldAt(seat) });
    }
    for (const kind of Object.keys(GAINS)) {
      const held = open.get(`${seat} ${kind}`);
      if (!held) continue;
      const claim = inHand.findIndex((noted) => noted.seat === seat && noted.kind === kind);
      if (kindOf(move, trumps) === kind) {
        if (claim >= 0) inHand.splice(claim, 1);
        note(event, seat, kind, move.verb, held);
        if (move.verb !== 'claim') open.set(`${seat} ${kind}`, null);
      } else if (event.type === 'CardPlayed') {
        const hasClaimed = kind === 'rob' && views[seat]!.claimant === seat;
        if (!hasClaimed && offered[seat]!.includes(kind as 'rob')) note(event, seat, kind, 'wait', held);
        open.set(`${seat} ${kind}`, null);
      }
    }
  }

  for (const event of events) {
    if (event.type === 'TableCreated') settings = event.settings;
    if (event.type === 'MatchStarted') occupants = event.occupants;
    if (event.type === 'DeckCut') {
      [handId, step, inHand, open] = [event.handId, 1, [], new Map()];
      if (settings.knocking && occupants[event.seat]!.kind === 'player')
        note(event, event.seat, 'cut', event.cut === null ? 'knock' : 'cut', {});
    }
    if (event.type === 'SignalSent') step++;
    if (!isHandEvent(event)) continue;
    step++;
    const made = moveBehind(event);
    if (made) noteMove(event, made.seat, made.move, state!);
    state = evolveHand(state, event);
    if (event.type === 'HandEnded' && settings.visibility === 'public') {
      for (const occasion of inHand) {
        const side = sideOf(occasion.seat);
        all.push({ ...occasion, won: event.result.ranking[0] === side, points: event.points[side]! });
      }
    }
  }
  return all;
}

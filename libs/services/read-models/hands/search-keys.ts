import { OPTION_NAMES, sideOf, STANDARD_OPTIONS } from '@gaigel/rules';
import type { ArchivedHand, FinishedHand } from '../common/finished-hand';
import type { MeldKind, PlayerKeys, PlayFacts } from './documents';
import type { HandFilter } from './filter';

export function pairOf(one: string, other: string): string {
  return [one, other].sort().join(' ');
}

export function playerKeysOf({ occupants, result }: Pick<ArchivedHand, 'occupants' | 'result'>): PlayerKeys {
  const players = occupants.flatMap((occupant, seat) =>
    occupant.kind === 'player' ? [{ id: occupant.playerId, side: sideOf(seat, occupants.length) }] : [],
  );
  const pairs = players.flatMap((one, index) =>
    players
      .slice(index + 1)
      .map((other) => ({ key: pairOf(one.id, other.id), allied: one.side === other.side })),
  );
  const [winner] = result.ranking;
  return {
    playerIds: players.map(({ id }) => id),
    winnerIds: players.filter(({ side }) => side === winner).map(({ id }) => id),
    loserIds: players.filter(({ side }) => side !== winner).map(({ id }) => id),
    partners: pairs.filter(({ allied }) => allied).map(({ key }) => key),
    opponents: pairs.filter(({ allied }) => !allied).map(({ key }) => key),
  };
}

export function playFactsOf({ hand, events: timed }: FinishedHand): PlayFacts {
  const events = timed.map(({ event }) => event);
  const melds = events.flatMap((event): MeldKind[] => {
    if (event.type === 'PairMelded') return [event.suit === hand.trumps ? 'forty' : 'twenty', 'any'];
    return event.type === 'DissMelded' ? ['diss', 'any'] : [];
  });
  return {
    opening: events.find((event) => event.type === 'CardPlayed')?.opening ?? null,
    melds: melds.length > 0 ? [...new Set(melds)].sort() : ['none'],
    robbed: events.some(({ type }) => type === 'TrumpRobbed'),
  };
}

/**
 * The search terms that a filter asks for, with the likely rarest first. What holds for most hands has no term: any
 * index soon leads to a page of such hands, and a term for each would double the writes.
 */
export function termsOf(filter: HandFilter): string[] {
  const { reason, opening, meld, trumps, preset, options = {} } = filter;
  const departures = OPTION_NAMES.filter(
    (name) => name !== 'players' && options[name] !== undefined && options[name] !== STANDARD_OPTIONS[name],
  );
  const terms = [
    filter.tournamentId && `tournament ${filter.tournamentId}`,
    filter.imported && 'imported',
    reason && reason !== 'aus' && `reason ${reason}`,
    ...departures.map((name) => `${name} ${options[name]}`),
    filter.gigackel && 'gigackel',
    meld && meld !== 'any' && `meld ${meld}`,
    opening && `opening ${opening}`,
    options.players && `players ${options.players}`,
    preset && `preset ${preset}`,
    trumps && `trumps ${trumps}`,
    filter.robbed && 'robbed',
  ];
  return terms.filter((term) => typeof term === 'string');
}

/** All search terms that the hand matches. Private hands are looked up by their players instead. */
export function termsOfHand(hand: ArchivedHand, { opening, melds, robbed }: PlayFacts): string[] {
  if (hand.visibility !== 'public') return [];
  const { imported, options, gigackel, preset, trumps, result } = hand;
  const filter = { imported, options, gigackel, preset, trumps, robbed, reason: result.reason };
  return [
    ...termsOf({ ...filter, opening: opening ?? undefined, tournamentId: hand.tournamentId ?? undefined }),
    ...melds.flatMap((meld) => termsOf({ meld })),
  ];
}

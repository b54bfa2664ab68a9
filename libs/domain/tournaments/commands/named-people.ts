import { invalidInput, Refusal } from '@gaigel/refusal';
import type { CommandContext } from '@gaigel/table';
import { newCode, normalisedCode, unknownCode } from '../codes';
import type { NamedPerson, TournamentEvent } from '../events';
import { MAX_NAME_CHANGES } from '../limits';
import { hasPairs } from '../settings';
import {
  type Entrant,
  entrantOf,
  entrantOfAccount,
  hasLeft,
  hasRoundsLeft,
  type PublicTournament,
  type Tournament,
} from '../tournament';
import { notEntered, partnerRefusal, roomRefusal, tooLate } from './entering';
import { notOrganiser, needsRealCards, type Participant } from './roles';

export interface EnteringByName {
  people: NamedPerson[];
  /** Where partners are chosen, how many pairs the list begins with. By default it is as many as it holds. */
  pairCount?: number;
  /** The entry that the one person of the list joins. */
  partnerOf?: number;
}

type Decision = TournamentEvent[] | Refusal;

/** Returns each person's entry. */
function entriesFor(
  tournament: Tournament,
  { people, pairCount, partnerOf }: EnteringByName,
): number[] | Refusal {
  const { settings, lastEntry } = tournament;
  if (partnerOf !== undefined) {
    if (people.length > 1)
      return invalidInput('names', `Only one person can join an entry, not ${people.length}.`);
    return partnerRefusal(tournament, partnerOf) ?? [partnerOf];
  }
  const maxPairs = hasPairs(settings) && settings.partners === 'chosen' ? Math.floor(people.length / 2) : 0;
  const pairs = pairCount ?? maxPairs;
  if (pairs < 0 || pairs > maxPairs)
    return invalidInput(
      'pairCount',
      `In this tournament, these names make from 0 to ${maxPairs} pairs, not ${pairs}.`,
    );
  return people.map(
    (_, index) => lastEntry + 1 + (index < 2 * pairs ? Math.floor(index / 2) : index - pairs),
  );
}

export function enterByName(
  tournament: Tournament,
  request: EnteringByName,
  context: CommandContext,
): Decision {
  const { settings, entrants, enteredIds } = tournament;
  if (settings.cards !== 'real') return needsRealCards('Somebody without an account cannot play online.');
  if (request.people.length === 0) return invalidInput('names', 'Give at least one name.');
  if (!hasRoundsLeft(tournament)) return tooLate();
  const entries = entriesFor(tournament, request);
  if (entries instanceof Refusal) return entries;

  const memberIds = new Set(
    entrants.flatMap((entrant) => (hasLeft(entrant) ? [] : (entrant.memberId ?? []))),
  );
  const isNew = ({ memberId }: NamedPerson): boolean =>
    memberId === undefined || (!memberIds.has(memberId) && Boolean(memberIds.add(memberId)));
  const people = request.people
    .map((person, index) => ({ ...person, entry: entries[index]! }))
    .filter(isNew)
    .map((person, index) => ({
      ...person,
      playerId: `named-${enteredIds.length + index + 1}`,
      claimCode: newCode(context),
    }));
  if (people.length === 0) return [];
  return roomRefusal(tournament, people.length, people.length) ?? [{ type: 'NamesEntered', people }];
}

function counted({ nameChanges }: Tournament, event: TournamentEvent): Decision {
  if (nameChanges < MAX_NAME_CHANGES) return [event];
  return new Refusal(
    'LIMIT_EXCEEDED',
    `A tournament has at most ${MAX_NAME_CHANGES} changes of names and claims.`,
    {
      reason: 'TOO_MANY_ADJUSTMENTS',
    },
  );
}

/** Finds somebody who was entered by name, for an organiser or for the account that has claimed the entry. */
export function namedEntrantFor(
  tournament: PublicTournament,
  { playerId: callerId, organises }: Participant,
  playerId: string,
): (Entrant & NamedPerson) | Refusal {
  const entrant = entrantOf(tournament, playerId);
  if (!organises && entrant?.accountId !== callerId) return notOrganiser();
  if (!entrant) return notEntered();
  const { nameRef } = entrant;
  if (nameRef !== undefined) return { ...entrant, nameRef };
  return invalidInput('playerId', 'This player has entered with an account, and chooses their own name.');
}

/** The name has changed in the store already, so past the limit only the announcement is left out. */
export function announceName(tournament: Tournament, caller: Participant, playerId: string): Decision {
  const entrant = namedEntrantFor(tournament, caller, playerId);
  if (entrant instanceof Refusal) return entrant;
  return tournament.nameChanges < MAX_NAME_CHANGES ? [{ type: 'NameChanged', playerId }] : [];
}

export function claimEntry(tournament: Tournament, accountId: string, typedCode: string): Decision {
  const code = normalisedCode(typedCode);
  const entrant = tournament.entrants.find(({ playerId }) => tournament.claimCodes[playerId] === code);
  if (!entrant || hasLeft(entrant)) return unknownCode('No entry of this tournament has this code.');
  if (entrant.accountId === accountId) return [];
  if (entrant.accountId !== undefined)
    return invalidInput(
      'code',
      'Somebody has claimed this entry already. Ask the organiser to release it.',
      'CODE_USED',
    );
  if (entrantOfAccount(tournament, accountId))
    return new Refusal('ALREADY_ENTERED', 'You already have an entry in this tournament.');
  return counted(tournament, { type: 'EntryClaimed', playerId: entrant.playerId, accountId });
}

export function releaseClaim(
  tournament: Tournament,
  caller: Participant,
  playerId: string,
  context: CommandContext,
): Decision {
  const entrant = namedEntrantFor(tournament, caller, playerId);
  if (entrant instanceof Refusal) return entrant;
  if (entrant.accountId === undefined) return [];
  return counted(tournament, { type: 'ClaimReleased', playerId, claimCode: newCode(context) });
}

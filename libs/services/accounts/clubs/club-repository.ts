import {
  belongsTo,
  type Club,
  CLUBS_PER_PLAYER,
  isInSight,
  type IsActive,
  noSuchClub,
  notClubOrganiser,
  organises,
} from '@gaigel/clubs';
import type { Request } from '@gaigel/play';
import { revoked } from '@gaigel/players';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import type { Change, DocumentStore, Query } from '@gaigel/store';
import { identify, type Identity, keyReused } from '@gaigel/streams';
import type { AccessLog } from '../access-log';
import { accountCollection, unlessErased } from '../account';
import { clubCollection, type ClubDocument, headCollection, PLAYER_INDEX, storing } from './documents';

const ATTEMPTS = 20;
const MAX_RECEIPTS = 50;

/** A changed club, and what must be stored together with it. */
export interface ClubChange {
  club: Club | Refusal;
  changes?: Change[];
}

type Decide = (club: Club) => ClubChange | Promise<ClubChange>;

/** Reads and writes clubs. They are kept only in the store, because the log can never be erased. */
export class ClubRepository {
  readonly isActive: IsActive = (playerId) => this.accessLog.of(playerId).status === 'active';

  constructor(
    private readonly store: DocumentStore,
    private readonly accessLog: Pick<AccessLog, 'of'>,
  ) {}

  /** Finds a club by the id in its link, and refuses one that is out of sight. */
  async open(linkId: string): Promise<Club> {
    return this.inSight(await this.findOne({ where: { 'club.linkId': linkId } })).club;
  }

  /** Finds the club to which a tournament or a text refers. This includes one that is out of sight. */
  async byId(id: string): Promise<Club | null> {
    return (await this.store.get(clubCollection, id))?.club ?? null;
  }

  /** Returns null for a club that is gone. */
  async organiserIdsOf(id: string): Promise<string[] | null> {
    return (await this.store.get(headCollection, id))?.head.organiserIds ?? null;
  }

  /** Finds the club among the caller's that a request under this key has lately changed. */
  async changedBy({ actor, key }: Request): Promise<Club | null> {
    const { commandId } = identify(actor.playerId, key, null);
    if (commandId === undefined) return null;
    const where = { playerIds: { contains: actor.playerId }, commandIds: { contains: commandId } };
    return (await this.findOne({ where, index: PLAYER_INDEX }))?.club ?? null;
  }

  async findOne(query: Query): Promise<ClubDocument | null> {
    return (await this.store.find(clubCollection, { ...query, limit: 1 }))[0] ?? null;
  }

  /** Stores a new club. A retry under the same key finds the club that it has made. */
  create(request: Request, input: unknown, club: Club, changes: Change[]): Promise<Club> {
    const identity = identify(request.actor.playerId, request.key, input);
    return untilApplied(async () => {
      const known = await this.store.get(clubCollection, club.id);
      if (known && hasReceipt(known, identity) && belongsTo(known.club, request.actor.playerId))
        return known.club;
      if (known) throw keyReused();
      const joining = await this.joining(request.actor.playerId);
      const outcome = await this.store.commit([...storing(club, null, [identity]), ...changes, joining]);
      return outcome === 'applied' ? club : null;
    });
  }

  /** Works like `change`, and refuses anybody but an organiser. */
  organise(request: Request, linkId: string, input: unknown, decide: Decide): Promise<Club> {
    return this.change(request, linkId, input, (club) => {
      if (!organises(club, request.actor.playerId)) throw notClubOrganiser();
      return decide(club);
    });
  }

  /** Changes a club by compare-and-set, and calls `decide` again after a conflict. `input` tells a retry apart. */
  change({ actor, key }: Request, linkId: string, input: unknown, decide: Decide): Promise<Club> {
    const identity = identify(actor.playerId, key, input);
    return untilApplied(async () => {
      const before = this.inSight(await this.findOne({ where: { 'club.linkId': linkId } }));
      if (hasReceipt(before, identity)) return before.club;
      const { club: decided, changes = [] } = await decide(before.club);
      const club = unlessRefused(decided);
      const joins = belongsTo(club, actor.playerId) && !belongsTo(before.club, actor.playerId);
      const joining = joins ? [await this.joining(actor.playerId)] : [];
      const receipts = key === null ? before.receipts : [identity, ...before.receipts].slice(0, MAX_RECEIPTS);
      const outcome = await this.store.commit([...storing(club, before, receipts), ...changes, ...joining]);
      return outcome === 'applied' ? club : null;
    });
  }

  private inSight(document: ClubDocument | null): ClubDocument {
    if (document === null || !isInSight(document.club, this.isActive)) throw noSuchClub();
    return document;
  }

  /**
   * Checks that the player may join one more club. The change that it returns raises their account's revision, so
   * joining conflicts with an erasure, and with joining another club at the same moment.
   */
  private async joining(playerId: string): Promise<Change> {
    const account = unlessErased(await this.store.get(accountCollection, playerId));
    if (account === null) throw revoked();
    const where = { playerIds: { contains: playerId } };
    const own = await this.store.find(clubCollection, { where, index: PLAYER_INDEX, fields: ['revision'] });
    if (own.length >= CLUBS_PER_PLAYER)
      throw new Refusal('LIMIT_EXCEEDED', `A player belongs to at most ${CLUBS_PER_PLAYER} clubs.`, {
        reason: 'TOO_MANY_CLUBS',
      });
    const { revision } = account;
    const document = { ...account, revision: revision + 1 };
    return { kind: 'replace', collection: accountCollection, document, expect: { revision } };
  }
}

/** Throws a `Refusal` if the key was used with other input. */
function hasReceipt({ receipts }: ClubDocument, { commandId, inputDigest }: Identity): boolean {
  const receipt = commandId === undefined ? undefined : receipts.find((each) => each.commandId === commandId);
  if (receipt && receipt.inputDigest !== inputDigest) throw keyReused();
  return receipt !== undefined;
}

/** Repeats an attempt for as long as it gives null, which stands for a conflict. */
async function untilApplied(attempt: () => Promise<Club | null>): Promise<Club> {
  for (let count = 0; count < ATTEMPTS; count++) {
    const club = await attempt();
    if (club) return club;
  }
  throw new Refusal('UNAVAILABLE', 'Other requests are changing this club. Try again.', {
    retryAfterMs: 500,
  });
}

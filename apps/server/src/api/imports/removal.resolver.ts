import { type Player, Players, type Session } from '@gaigel/accounts';
import { type Amendment, RECORDS_PER_REQUEST } from '@gaigel/imports';
import { type ModerationAction, ModerationLog, Moderators } from '@gaigel/moderation';
import { amendImport, removeImportAsModerator } from '@gaigel/play';
import { Archive, type ArchivedHand, type AwaitedEntries, type ImportState } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { Reviews } from '@gaigel/reviews';
import { LiveNode } from '@gaigel/streams';
import { Args, ArgsType, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { Caller, ViewerId } from '../../transport/graphql/caller';
import { NonNullField } from '../../transport/graphql/fields';
import { MAX_PAGE_SIZE } from '../../transport/graphql/paging';
import { FinishedHand } from '../archive/archive.types';
import { ARCHIVE_TIMEOUT_MS } from '../archive/find-hand';
import { ActionArgs, actionRequest } from '../moderation/action.types';
import { ModeratorMutation } from '../moderation/moderators-only';
import { PlayerType } from '../players/player.types';
import { beingChanged, MAX_ATTEMPTS } from './import.service';
import { type ImportsRemoved, RemoveImportsResult } from './import.types';

@ArgsType()
class RemoveImportArgs extends ActionArgs {
  @NonNullField(() => ID, 'The id of an imported hand.')
  handId!: string;
}

function importerIdsOf(state: ImportState | undefined): string[] {
  return state?.shares.flatMap(({ playerId }) => playerId ?? []) ?? [];
}

@Resolver(() => FinishedHand)
export class ImportRemovalResolver {
  private readonly importers = new DataLoader(
    async (ids: readonly string[]): Promise<string[][]> => {
      const imports = await this.archive.imports([...ids]);
      return ids.map((id) => importerIdsOf(imports.get(id)));
    },
    { cache: false, maxBatchSize: MAX_PAGE_SIZE },
  );

  private readonly roles = new DataLoader(
    (ids: readonly string[]): Promise<boolean[]> => {
      const asked = new Map([...new Set(ids)].map((id) => [id, this.moderators.has(id)]));
      return Promise.all(ids.map((id) => asked.get(id)!));
    },
    { cache: false },
  );

  constructor(
    private readonly node: LiveNode,
    private readonly archive: Archive,
    private readonly reviews: Reviews,
    private readonly players: Players,
    private readonly moderators: Moderators,
    private readonly moderationLog: ModerationLog,
  ) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description:
      'The caller, if they imported the hand and so may take it back. A moderator gets its earliest importer, and anybody else gets null.',
  })
  async importer(@Parent() hand: ArchivedHand, @ViewerId() viewerId: string | null): Promise<Player | null> {
    if (!hand.imported || viewerId === null) return null;
    const importerIds = await this.importers.load(hand.id);
    if (importerIds.includes(viewerId)) return this.players.find(viewerId);
    const [earliestId] = importerIds;
    return earliestId !== undefined && (await this.roles.load(viewerId))
      ? this.players.find(earliestId)
      : null;
  }

  @Mutation(() => RemoveImportsResult, {
    description:
      'Take hands that you imported out of the archive, with their statistics and reviews. A hand that another player has imported too stays, without you. If one is not yours, none is removed. Safe to repeat.',
  })
  async removeMyImports(
    @Caller() { playerId }: Session,
    @Args('handIds', {
      type: () => [ID],
      description: `The ids of up to ${RECORDS_PER_REQUEST} imported hands.`,
    })
    handIds: string[],
  ): Promise<ImportsRemoved> {
    if (handIds.length > RECORDS_PER_REQUEST)
      throw new Refusal('LIMIT_EXCEEDED', `One request removes at most ${RECORDS_PER_REQUEST} hands.`, {
        reason: 'REQUEST_TOO_LARGE',
      });
    const imports = await this.requireImports(handIds);
    const foreign = handIds.findIndex(
      (id) => !imports.get(id)!.removedBy && !imports.get(id)!.playerIds.includes(playerId),
    );
    if (foreign >= 0)
      throw new Refusal('FORBIDDEN', `You did not import the hand ${handIds[foreign]!}.`, {
        reason: 'NOT_IMPORTER',
      });
    // The reviews are removed last, when the hands can no longer be found and so nobody can request new ones.
    await this.reviews.remove(await this.takeBack(playerId, imports));
    return { handIds: [...imports.keys()] };
  }

  @ModeratorMutation(
    'Take an imported hand out of the archive, for all who imported it. Nobody can import it again.',
  )
  removeImport(@Caller() moderator: Session, @Args() args: RemoveImportArgs): Promise<ModerationAction> {
    const { handId } = args;
    return this.moderationLog.record(actionRequest(moderator, args), 'removeImport', { handId }, async () => {
      const state = (await this.requireImports([handId])).get(handId)!;
      if (state.removedBy === 'importer')
        throw new Refusal('NOT_FOUND', 'Its importer has removed this hand already.');
      if (!state.removedBy) await removeImportAsModerator(this.node, handId);
      await this.archive.waitForImports([[handId, Infinity]], ARCHIVE_TIMEOUT_MS);
      await this.reviews.remove([handId]);
      const [playerId] = importerIdsOf(state);
      return playerId === undefined ? undefined : { playerId };
    });
  }

  /** A hand that was imported just now gets a moment to reach the archive. */
  private async requireImports(handIds: string[]): Promise<Map<string, ImportState>> {
    await this.archive.waitForImports(
      handIds.map((id) => [id, 0]),
      ARCHIVE_TIMEOUT_MS,
    );
    const imports = await this.archive.imports(handIds);
    const unknown = handIds.findIndex((id) => !imports.has(id));
    if (unknown < 0) return imports;
    const which = handIds.length === 1 ? 'this id' : `the id at index ${unknown}`;
    throw new Refusal('NOT_FOUND', `No imported hand has ${which}.`);
  }

  /**
   * Withdraws the player's imports, and returns the ids of the hands that have left the archive. An amendment that
   * loses a race is decided again.
   */
  private async takeBack(playerId: string, known: Map<string, ImportState>): Promise<string[]> {
    let imports = known;
    const goneIds = new Set<string>();
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const awaited: AwaitedEntries = [];
      const lostIds: string[] = [];
      const writes = [...imports].map(async ([handId, { removedBy, shares, nextNumber }]) => {
        if (removedBy) goneIds.add(handId);
        const numbers = shares.filter((share) => share.playerId === playerId).map(({ number }) => number);
        if (numbers.length === 0) return;
        const isLast = numbers.length === shares.length;
        const amendment: Amendment = isLast
          ? { type: 'ImportRemoved', by: 'importer' }
          : { type: 'ImportWithdrawn', numbers };
        awaited.push([handId, nextNumber]);
        if (!(await amendImport(this.node, handId, nextNumber, amendment))) lostIds.push(handId);
        else if (isLast) goneIds.add(handId);
      });
      await Promise.all(writes);
      const hasArrived = await this.archive.waitForImports(awaited, ARCHIVE_TIMEOUT_MS);
      if (lostIds.length === 0) return [...goneIds];
      if (!hasArrived) break;
      imports = await this.archive.imports(lostIds);
    }
    throw beingChanged();
  }
}

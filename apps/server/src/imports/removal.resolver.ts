import { type Player, Players, type Session } from '@gaigel/accounts';
import { RECORDS_PER_REQUEST, type Remover } from '@gaigel/hand-import';
import { LiveNode, removeImport } from '@gaigel/live';
import { type ModerationAction, ModerationLog, Moderators } from '@gaigel/moderation';
import { Archive, type ArchivedHand, type ImportState } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { Reviews } from '@gaigel/reviews';
import { Args, ArgsType, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { FinishedHand } from '../archive/archive.types';
import { ARCHIVE_PATIENCE_MS } from '../archive/wait-for-hand';
import { Caller, ViewerId } from '../graphql/caller';
import { Always } from '../graphql/fields';
import { LARGEST_PAGE } from '../graphql/paging';
import { ActionArgs, actionRequest } from '../moderation/action.types';
import { ModeratorMutation } from '../moderation/moderators-only';
import { PlayerType } from '../players/player.types';
import { type ImportsRemoved, RemoveImportsResult } from './import.types';

@ArgsType()
class RemoveImportArgs extends ActionArgs {
  @Always(() => ID, 'An imported hand.')
  handId!: string;
}

@Resolver(() => FinishedHand)
export class ImportRemovalResolver {
  private readonly importers = new DataLoader(
    async (ids: readonly string[]): Promise<(string | null)[]> => {
      const imports = await this.archive.imports([...ids]);
      return ids.map((id) => imports.get(id)?.importerId ?? null);
    },
    { cache: false, maxBatchSize: LARGEST_PAGE },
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
      'Who imported it, and so may remove it. Null for anybody but that player and the moderators.',
  })
  async importer(@Parent() hand: ArchivedHand, @ViewerId() viewerId: string | null): Promise<Player | null> {
    const importerId = hand.imported && viewerId !== null ? await this.importers.load(hand.id) : null;
    if (importerId === null || (importerId !== viewerId && !(await this.roles.load(viewerId!)))) return null;
    return this.players.find(importerId);
  }

  @Mutation(() => RemoveImportsResult, {
    description:
      'Take hands that you imported out of the archive, with their statistics and reviews. If one is not yours, none is removed. Safe to repeat.',
  })
  async removeMyImports(
    @Caller() { playerId }: Session,
    @Args('handIds', { type: () => [ID], description: `Up to ${RECORDS_PER_REQUEST} imported hands.` })
    handIds: string[],
  ): Promise<ImportsRemoved> {
    if (handIds.length > RECORDS_PER_REQUEST)
      throw new Refusal('LIMIT_EXCEEDED', `One request removes at most ${RECORDS_PER_REQUEST} hands.`, {
        reason: 'REQUEST_TOO_LARGE',
      });
    const imports = await this.requireImports(handIds);
    const foreign = handIds.findIndex(
      (id) => !imports.get(id)!.removedBy && imports.get(id)!.importerId !== playerId,
    );
    if (foreign >= 0)
      throw new Refusal('FORBIDDEN', `You did not import the hand ${handIds[foreign]!}.`, {
        reason: 'NOT_IMPORTER',
      });
    await this.remove(imports, 'importer');
    return { handIds: [...imports.keys()] };
  }

  @ModeratorMutation('Take an imported hand out of the archive. Nobody can import it again.')
  removeImport(@Caller() moderator: Session, @Args() args: RemoveImportArgs): Promise<ModerationAction> {
    const { handId } = args;
    return this.moderationLog.record(actionRequest(moderator, args), 'removeImport', { handId }, async () => {
      const imports = await this.requireImports([handId]);
      const { importerId, removedBy } = imports.get(handId)!;
      if (removedBy === 'importer')
        throw new Refusal('NOT_FOUND', 'Its importer has removed this hand already.');
      await this.remove(imports, 'moderator');
      return importerId === null ? undefined : { playerId: importerId };
    });
  }

  /** A hand that was imported just now gets a moment to reach the archive. */
  private async requireImports(handIds: string[]): Promise<Map<string, ImportState>> {
    await this.archive.waitForImports(handIds, 'known', ARCHIVE_PATIENCE_MS);
    const imports = await this.archive.imports(handIds);
    const unknown = handIds.findIndex((id) => !imports.has(id));
    if (unknown < 0) return imports;
    const which = handIds.length === 1 ? 'this id' : `the id at index ${unknown}`;
    throw new Refusal('NOT_FOUND', `No imported hand has ${which}.`);
  }

  /** The reviews go last, when the hands can no longer be found to ask for new ones. */
  private async remove(imports: Map<string, ImportState>, by: Remover): Promise<void> {
    const handIds = [...imports.keys()];
    const present = handIds.filter((id) => !imports.get(id)!.removedBy);
    await Promise.all(present.map((id) => removeImport(this.node, id, by)));
    await this.archive.waitForImports(handIds, 'removed', ARCHIVE_PATIENCE_MS);
    await this.reviews.remove(handIds);
  }
}

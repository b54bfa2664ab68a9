import {
  AccessLog,
  AccountRepository,
  Blocks,
  ClubRepository,
  KnownAccounts,
  Players,
  Sessions,
  SessionWatch,
  sharedRandom,
  Texts,
  Tokens,
} from '@gaigel/accounts';
import { PastTournaments } from '@gaigel/read-models';
import { LiveNode } from '@gaigel/streams';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { BlocksResolver, MyBlocksResolver } from './blocks.resolver';
import { PlayersResolver } from './players.resolver';
import { QuotaHolders } from './quota-holders';
import { TypedTexts } from './typed-texts';

/** Players, their sessions and blocks, and the texts that they type. */
@Module({
  providers: [
    PlayersResolver,
    BlocksResolver,
    MyBlocksResolver,
    TypedTexts,
    provide(AccessLog, [LiveNode], (node) => new AccessLog(node)),
    provide(Tokens, [Core], ({ store, settings }) => Tokens.open(store, settings.tokens)),
    provide(
      AccountRepository,
      [Core, AccessLog],
      ({ store, readModels }, accessLog) =>
        new AccountRepository(store, accessLog, new PastTournaments(readModels)),
    ),
    provide(KnownAccounts, [Core, AccessLog], ({ store }, accessLog) => new KnownAccounts(store, accessLog)),
    provide(
      Sessions,
      [Tokens, AccessLog, AccountRepository, KnownAccounts],
      (...parts) => new Sessions(...parts),
    ),
    provide(SessionWatch, [Sessions], (sessions) => new SessionWatch(sessions)),
    provide(Players, [Core], ({ store }) => new Players(store)),
    provide(Blocks, [Core], ({ store }) => new Blocks(store)),
    provide(
      ClubRepository,
      [Core, AccessLog],
      ({ store }, accessLog) => new ClubRepository(store, accessLog),
    ),
    provide(Texts, [Core, AccessLog], ({ store }, accessLog) => new Texts(store, accessLog)),
    provide(
      QuotaHolders,
      [Core],
      async ({ store }) => new QuotaHolders(await sharedRandom(store, 'quotas', 32)),
    ),
  ],
  exports: [
    AccessLog,
    Tokens,
    AccountRepository,
    KnownAccounts,
    SessionWatch,
    Players,
    Blocks,
    ClubRepository,
    Texts,
    TypedTexts,
    QuotaHolders,
  ],
})
export class PlayersModule {}

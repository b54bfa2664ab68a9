import {
  AccessLog,
  AccountRepository,
  Accounts,
  Departures,
  KnownAccounts,
  Reconciler,
  Tokens,
} from '@gaigel/accounts';
import { TableDirectory } from '@gaigel/play';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { onStart, provide } from '../../core/providers';
import { ArchiveModule } from '../archive/archive.module';
import { PlayModule } from '../play/play.module';
import { PlayersModule } from '../players/players.module';
import { AccountResolver } from './account.resolver';
import { MyDataResolver } from './my-data.resolver';

/** Signing up, signing in, and a player's own data up to its erasure. */
@Module({
  imports: [PlayersModule, PlayModule, ArchiveModule],
  providers: [
    AccountResolver,
    MyDataResolver,
    provide(Accounts, [AccountRepository, Tokens], (...parts) => new Accounts(...parts)),
    onStart(
      [Core, AccessLog, AccountRepository, KnownAccounts, TableDirectory],
      ({ node, store, closers }, accessLog, book, known, directory) => {
        closers.stopLater(new Reconciler(node, store, accessLog, book, known, directory));
        closers.stopLater(new Departures(node, directory, accessLog));
      },
    ),
  ],
})
export class AccountsModule {}

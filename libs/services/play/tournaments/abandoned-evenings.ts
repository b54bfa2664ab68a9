import { setImmediate as giveWay } from 'node:timers/promises';
import { Refusal } from '@gaigel/refusal';
import { StoreUnavailableError } from '@gaigel/store';
import type { LiveNode } from '@gaigel/streams';
import type { Tournament, TournamentTimerContext } from '@gaigel/tournaments';
import { TournamentCommands } from './tournament-commands';
import { tournamentKind } from './tournament-kind';

const SWEEP_MS = 60_000;

/**
 * Cancels a club's tournament once all who could run it are banned or erased. The organisers are in the store, so the
 * tournament's own stream cannot decide this. Every node sweeps, which also covers a crash or an outage.
 */
export class AbandonedEvenings {
  private readonly timer = setInterval(() => this.check(), SWEEP_MS).unref();
  private isSweeping = false;
  private isDue = false;

  constructor(
    private readonly node: LiveNode,
    private readonly players: TournamentTimerContext,
    private readonly organiserIdsOf: (tournament: Tournament) => Promise<string[]>,
  ) {}

  stop(): void {
    clearInterval(this.timer);
  }

  check(): void {
    this.isDue = true;
    if (!this.isSweeping) void this.sweep();
  }

  private async sweep(): Promise<void> {
    this.isSweeping = true;
    try {
      while (this.isDue && this.node.isReady) {
        this.isDue = false;
        for (const [, tournament] of [...this.node.streams.statesOf(tournamentKind)])
          if (tournament.clubId !== null && tournament.ending === null)
            await this.cancelIfAbandoned(tournament);
      }
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof StoreUnavailableError))
        this.node.logger.error({ err: error }, "A club's tournament could not be checked for organisers");
    } finally {
      this.isSweeping = false;
    }
  }

  private async cancelIfAbandoned(tournament: Tournament): Promise<void> {
    // SQLite answers synchronously, so the sweep must yield to other work itself.
    await giveWay();
    if (!(await this.organiserIdsOf(tournament)).every((id) => this.players.isGone(id))) return;
    const request = { actor: { playerId: tournament.organiserId, isBot: false }, key: null };
    await new TournamentCommands(this.node).execute(request, tournament.id, { type: 'cancel' }, true);
  }
}

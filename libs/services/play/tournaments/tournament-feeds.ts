import { setImmediate as nextLoop } from 'node:timers/promises';
import { Feed, type HeldStreams } from '@gaigel/streams';
import { type Tournament, tournamentStream, type TournamentView, viewTournament } from '@gaigel/tournaments';
import { tournamentKind } from './tournament-kind';
import { updateGapMs } from './update-pace';

export interface TournamentFollower {
  viewerId: string | null;
  organises: boolean;
  /** Whether the follower reads the standings or the rounds, which grow with the field. */
  readsLists: boolean;
}

/** Tells followers of changes, at a pace that leaves the node time for the tables. */
export class TournamentFeeds {
  private readonly listReaders = new Map<string, number>();
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(private readonly streams: HeldStreams) {}

  /** Follows the tournament from its current state until it closes. */
  follow(id: string, { viewerId, organises, readsLists }: TournamentFollower): Feed<TournamentView> {
    const stream = tournamentStream(id);
    let sent: { tournament: Tournament; at: number } | undefined;
    let turn: 'none' | 'awaited' | 'come' = 'none';
    let timer: NodeJS.Timeout | undefined;
    let wakeUp: () => void;

    const isDue = (tournament: Tournament): boolean => {
      const followers = readsLists ? this.listReaders.get(stream)! : 0;
      const dueAt = sent
        ? sent.at + updateGapMs(sent.tournament, tournament, { viewerId, organises, followers })
        : 0;
      const wait = dueAt - performance.now();
      clearTimeout(timer);
      if (wait > 0) timer = setTimeout(wakeUp, wait);
      return wait <= 0;
    };
    const awaitTurn = async (): Promise<void> => {
      turn = 'awaited';
      await this.nextTurn();
      turn = 'come';
      wakeUp();
    };

    return new Feed<TournamentView>({
      listen: (wake) => {
        wakeUp = wake;
        const stop = this.streams.observe({ changed: (changed) => changed === stream && wake() });
        if (readsLists) this.countListReader(stream, 1);
        return () => {
          if (readsLists) this.countListReader(stream, -1);
          clearTimeout(timer);
          stop();
        };
      },
      take: () => {
        const tournament = this.streams.stateOf(tournamentKind, stream);
        if (tournament === null || sent?.tournament.closed) return 'ended';
        if (tournament === sent?.tournament || turn === 'awaited') return 'nothing';
        if (turn === 'none' && !isDue(tournament)) return 'nothing';
        if (turn === 'none' && readsLists) {
          void awaitTurn();
          return 'nothing';
        }
        turn = 'none';
        sent = { tournament, at: performance.now() };
        return viewTournament(tournament, viewerId, organises);
      },
    });
  }

  /**
   * Grants one turn in each pass of the event loop. Serving a whole hall at once would hold up every table
   * for seconds.
   */
  private nextTurn(): Promise<void> {
    this.lastTurn = this.lastTurn.then(() => nextLoop());
    return this.lastTurn;
  }

  private countListReader(stream: string, change: 1 | -1): void {
    const count = (this.listReaders.get(stream) ?? 0) + change;
    if (count > 0) this.listReaders.set(stream, count);
    else this.listReaders.delete(stream);
  }
}

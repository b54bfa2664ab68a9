import { EventEmitter } from 'node:events';
import { Feed, type HeldStreams } from '@gaigel/streams';
import {
  hasLeft,
  type Tournament,
  tournamentStream,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { type Grant, ReaderBatches } from './reader-batches';
import { tournamentKind } from './tournament-kind';
import { nextUpdateAt, type Sent } from './update-pace';

export interface TournamentFollower {
  viewerId: string | null;
  organises: boolean;
  /** Whether the follower reads the standings or the rounds, which grow with the field. */
  readsLists: boolean;
}

interface TournamentUpdate extends TournamentView {
  /** Whether a player learns of their table this way. Their clock runs, so it must not wait behind the standings. */
  isLiveForSeat: boolean;
}

function playsOnline({ settings, myEntrant }: TournamentView): boolean {
  return settings.cards === 'online' && myEntrant !== null && !hasLeft(myEntrant);
}

/** Tells followers of changes, at a pace that leaves the node time for the tables. */
export class TournamentFeeds {
  private readonly batches = new Map<string, ReaderBatches>();
  private readonly changes = new EventEmitter<Record<string, [Tournament | null]>>().setMaxListeners(0);

  constructor(private readonly streams: HeldStreams) {
    streams.observe({ changed: (stream) => this.changes.emit(stream, this.latest(stream)) });
  }

  /** Follows the tournament from its current state until it closes. */
  follow(id: string, { viewerId, organises, readsLists }: TournamentFollower): Feed<TournamentUpdate> {
    const stream = tournamentStream(id);
    // The organiser's screen is the wall display, which waits for nobody.
    const batches = readsLists && !organises ? this.addReader(stream) : null;
    let sent: Sent | undefined;
    let granted: Tournament | null = null;
    let timer: NodeJS.Timeout | undefined;
    let wakeFeed: () => void;

    const stopTimer = (): void => {
      clearTimeout(timer);
      timer = undefined;
    };
    const wake = (): void => {
      stopTimer();
      wakeFeed();
    };
    const grant: Grant = (tournament) => {
      granted = tournament;
      wake();
    };
    /** If the update is not due yet, this also sets a timer for it. */
    const isDue = (tournament: Tournament): boolean => {
      if (granted || batches?.isWaiting(grant) || tournament === sent?.tournament) return false;
      const followers = batches?.readers ?? 0;
      const dueAt = sent ? nextUpdateAt(sent, tournament, { viewerId, organises, followers }) : 0;
      const wait = dueAt - performance.now();
      if (wait > 0) timer ??= setTimeout(wake, wait);
      return wait <= 0;
    };
    // Every hand of every table is a change. Waking a whole hall for each would fill the scheduler's queue.
    const changed = (tournament: Tournament | null): void => {
      if (tournament === null || isDue(tournament)) wake();
    };

    return new Feed<TournamentUpdate>({
      listen: (wakeReader) => {
        wakeFeed = wakeReader;
        this.changes.on(stream, changed);
        return () => {
          this.changes.off(stream, changed);
          stopTimer();
          batches?.withdraw(grant);
          if (batches && --batches.readers === 0) this.batches.delete(stream);
        };
      },
      take: () => {
        const latest = this.streams.stateOf(tournamentKind, stream);
        if (granted === null) batches?.noteSent(grant);
        if (latest === null || sent?.tournament.closed) return 'ended';
        if (isDue(latest)) {
          if (batches) batches.request(grant);
          else grant(latest);
        }
        if (granted === null) return 'nothing';
        sent = { tournament: granted, at: performance.now() };
        granted = null;
        const view = viewTournament(sent.tournament, viewerId, organises);
        return { ...view, isLiveForSeat: !readsLists && playsOnline(view) };
      },
    });
  }

  private latest(stream: string): Tournament | null {
    return this.streams.readableStateOf(tournamentKind, stream);
  }

  private addReader(stream: string): ReaderBatches {
    const batches = this.batches.get(stream) ?? new ReaderBatches(() => this.latest(stream));
    this.batches.set(stream, batches);
    batches.readers++;
    return batches;
  }
}

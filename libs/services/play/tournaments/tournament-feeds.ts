import { EventEmitter } from 'node:events';
import { Feed, type HeldStreams } from '@gaigel/streams';
import {
  hasLeft,
  type Tournament,
  tournamentStream,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { ReaderBatches } from './reader-batches';
import { tournamentKind } from './tournament-kind';
import { UpdateGate } from './update-gate';
import type { Viewer } from './update-pace';

export interface TournamentFollower extends Viewer {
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
    let gate: UpdateGate;

    return new Feed<TournamentUpdate>({
      listen: (wake) => {
        gate = new UpdateGate({ viewerId, organises }, batches, wake);
        this.changes.on(stream, gate.noteChange);
        return () => {
          this.changes.off(stream, gate.noteChange);
          gate.close();
          if (batches && --batches.readers === 0) this.batches.delete(stream);
        };
      },
      take: () => {
        const next = gate.take(this.streams.stateOf(tournamentKind, stream));
        if (typeof next === 'string') return next;
        const view = viewTournament(next, viewerId, organises);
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

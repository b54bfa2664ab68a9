import {
  entrantOf,
  phaseOf,
  type Tournament,
  tournamentStream,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournament';
import { feedOf } from '../feed';
import type { LiveNode } from '../live-node';
import { catchUpIfPossible } from '../lobby/catch-up';
import { tournamentKind } from './tournament-kind';

/** Each update holds all the standings and goes to every player, so a large field gets fewer of them. */
export const UPDATE_GAP_MS_PER_PLAYER = 10;

/** What people wait for, and so are told at once. */
function headlineOf(tournament: Tournament): string {
  const { rounds, pauseChanges, closed } = tournament;
  return [phaseOf(tournament), rounds.length, rounds.at(-1)?.opened, pauseChanges, closed].join();
}

/** Serves the tournaments that this node holds: all that have not closed. */
export class TournamentReader {
  constructor(private readonly node: LiveNode) {}

  async find(id: string): Promise<Tournament | null> {
    await catchUpIfPossible(this.node);
    return this.held(id);
  }

  /** Those that have not ended: the viewer's own, then the public ones, each newest first. */
  async current(viewerId: string | null): Promise<Tournament[]> {
    await catchUpIfPossible(this.node);
    const isOwn = (tournament: Tournament): boolean =>
      tournament.organiserId === viewerId || entrantOf(tournament, viewerId) !== undefined;
    return [...this.node.streams.statesOf(tournamentKind)]
      .map(([, tournament]) => tournament)
      .filter((each) => each.ending === null && (each.settings.access === 'public' || isOwn(each)))
      .sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)) || other.createdAt - one.createdAt);
  }

  /** The tournament now and after changes, until it closes. Call `find` first. */
  follow(id: string, viewerId: string | null): AsyncIterableIterator<TournamentView> {
    let sent: { tournament: Tournament; at: number } | undefined;
    let timer: NodeJS.Timeout | undefined;
    let wakeUp: () => void;
    return feedOf<TournamentView>({
      listen: (wake) => {
        wakeUp = wake;
        const stop = this.node.streams.observe({
          changed: (stream) => stream === tournamentStream(id) && wake(),
        });
        return () => {
          clearTimeout(timer);
          stop();
        };
      },
      take: () => {
        const tournament = this.held(id);
        if (tournament === null || sent?.tournament.closed) return 'ended';
        if (tournament === sent?.tournament) return 'nothing';
        const isRoutine = sent !== undefined && headlineOf(sent.tournament) === headlineOf(tournament);
        const gap = tournament.entrants.length * UPDATE_GAP_MS_PER_PLAYER;
        const wait = isRoutine ? sent!.at + gap - performance.now() : 0;
        clearTimeout(timer);
        if (wait > 0) {
          timer = setTimeout(wakeUp, wait);
          return 'nothing';
        }
        sent = { tournament, at: performance.now() };
        return viewTournament(tournament, viewerId);
      },
    });
  }

  private held(id: string): Tournament | null {
    return this.node.streams.stateOf(tournamentKind, tournamentStream(id));
  }
}

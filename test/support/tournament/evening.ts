import { createHash } from 'node:crypto';
import type { Commit } from '@gaigel/event-log';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import {
  createTournament,
  decideTournament,
  evolveTournament,
  hasNews,
  nextOrder,
  nextTournamentAction,
  planTables,
  recordReport,
  reportOf,
  resolveTournamentSettings,
  standingsOf,
  tableAt,
  type TableReport,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
  type TournamentRequest,
  tournamentStream,
  viewTournament,
} from '@gaigel/tournaments';
import { COMMIT_FORMAT } from '@gaigel/upcasters';
import { Scene, START } from '../table/scene';

export const ORGANISER = 'organiser';

/** An evening is a pure tournament with a clock and chance of its own. The player `pN` is the Nth to enter. */
export class Evening {
  tournament!: Tournament;
  now = START;
  readonly gone = new Set<string>();
  /** These commits can be written straight into a fresh log. */
  readonly commits: Commit[] = [];
  private draws = 0;

  constructor(
    request: TournamentRequest = {},
    private readonly seed = 0,
  ) {
    const settings = unlessRefused(resolveTournamentSettings(request));
    this.apply(createTournament({ organiserId: ORGANISER, settings, nameRef: null }, this.context));
  }

  /** Creates a tournament with this many entries checked in: players, or in a Kreuzgaigel whole pairs. */
  static of(entries: number, request: TournamentRequest = {}, seed = 0) {
    const evening = new Evening(request, seed);
    for (let entry = 1; entry <= entries; entry++) {
      evening.enter(`p${entry}`);
      if (request.kind === 'kreuzgaigel') evening.enter(`partner${entry}`, { partnerOf: entry });
    }
    return evening;
  }

  get context() {
    const bytes = () => createHash('sha256').update(`evening ${this.seed}:${this.draws++}`).digest();
    return {
      now: this.now,
      randomHex: (length: number) => bytes().subarray(0, length).toString('hex'),
      randomFraction: () => bytes().readUInt32BE() / 2 ** 32,
    };
  }

  get round() {
    return this.tournament.rounds.at(-1)!;
  }

  /** Returns the entries of the latest round, by table. */
  get seating() {
    return this.round.tables.map(({ sides }) => sides.map(({ entry }) => entry));
  }

  /** Returns the places, by entry. */
  get places() {
    return Object.fromEntries(standingsOf(this.tournament).map(({ entry, place }) => [entry, place]));
  }

  get action() {
    return nextTournamentAction(this.tournament, { isGone: (playerId) => this.gone.has(playerId) });
  }

  view(viewerId: string | null = null) {
    return viewTournament(this.tournament, viewerId);
  }

  /** Gives the events, or the code of the refusal. */
  try(playerId: string, command: TournamentCommand) {
    const outcome = this.decide(playerId, command);
    return outcome instanceof Refusal ? outcome.code : this.apply(outcome);
  }

  must(playerId: string, command: TournamentCommand) {
    return this.apply(unlessRefused(this.decide(playerId, command)));
  }

  enter(
    playerId: string,
    request: { inviteCode?: string; partnerOf?: number; checkIn?: boolean; settingsVersion?: number } = {},
  ) {
    return this.try(playerId, {
      type: 'enter',
      inviteCode: null,
      partnerOf: null,
      checkIn: true,
      ...request,
    });
  }

  correct(round: number, entry: number, to: number) {
    return this.try(ORGANISER, { type: 'correctScore', round, entry, to, reasonRef: 'reason' });
  }

  correctTable(round: number, table: number, scores: number[]) {
    return this.try(ORGANISER, { type: 'correctResult', round, table, scores, reasonRef: 'reason' });
  }

  startRound() {
    const round = this.tournament.rounds.length + 1;
    this.must(ORGANISER, { type: 'startRound', round });
    this.apply([{ type: 'RoundOpened', round }]);
    return this;
  }

  /** Has each table of the round report these scores. The highest at a table wins it. */
  finishRound(scoreOf: (entry: number) => number = () => 0) {
    this.seating.forEach((entries, index) => {
      const scores = entries.map((entry) => (entry === null ? 0 : scoreOf(entry)));
      this.report(index + 1, { scores, winner: scores.indexOf(Math.max(...scores)) });
    });
    return this;
  }

  /** Ends one table of the latest round. */
  report(table: number, result: Pick<TableReport, 'scores' | 'winner' | 'noShowSeats' | 'movedSeats'>) {
    const report = { matchId: 'match', hands: 1, ownScores: result.scores, finished: true, ...result };
    this.apply(recordReport(this.tournament, { round: this.tournament.rounds.length, table }, report));
    return this;
  }

  /** Opens the round's tables, to be played card by card. */
  openTables() {
    return planTables(this.tournament).map(
      ({ plan }) => new Scene({}, this.seed + this.draws++, { planned: plan }),
    );
  }

  /** Carries orders to the table, and its results back, as a node does. */
  settle(scene: Scene) {
    for (let order; (order = nextOrder(this.tournament, scene.table));) scene.applyOrder(order);
    const place = scene.table.tournament!;
    const known = tableAt(this.tournament, place)!;
    if (hasNews(scene.table, known))
      this.apply(recordReport(this.tournament, place, reportOf(this.tournament, scene.table)));
  }

  playOut(scenes = this.openTables()) {
    for (const scene of scenes) this.settle(scene.playUntil(({ phase }) => phase === 'ended'));
    return scenes;
  }

  /** Lets time pass until the server does something. */
  wait() {
    const action = this.action!;
    this.now = Math.max(this.now, action.dueAt);
    return this.apply(action.perform(this.context));
  }

  apply(events: TournamentEvent[]) {
    // The events pass through JSON, as they would in the log.
    const stored = JSON.parse(JSON.stringify(events));
    this.tournament = evolveTournament('evening', this.tournament ?? null, stored, this.now);
    if (events.length > 0) this.commit(events);
    return events;
  }

  private commit(events: TournamentEvent[]) {
    const version = this.commits.length + 1;
    this.commits.push({
      format: COMMIT_FORMAT,
      stream: tournamentStream(this.tournament.id),
      version,
      commitId: `commit-${version}`,
      parentCommitId: this.commits.at(-1)?.commitId ?? null,
      commandId: `command-${version}`,
      at: new Date(this.now).toISOString(),
      ...(version === 1 && { readOffset: 0 }),
      ...(this.tournament.closed && { closes: true }),
      events,
    });
  }

  decide(playerId: string, command: TournamentCommand) {
    return decideTournament(
      this.tournament,
      { playerId, isBot: false, organises: playerId === ORGANISER },
      command,
      this.context,
    );
  }
}

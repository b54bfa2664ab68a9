import type { TournamentRequest } from '@gaigel/tournaments';
import { Evening, ORGANISER } from './evening';

/** An evening with real cards. The Nth person to be entered is `named-N`. */
export class RealEvening extends Evening {
  constructor(people: number, request: TournamentRequest = {}, seed = 0) {
    super({ cards: 'real', ...request }, seed);
    if (people > 0) this.arrive(people);
  }

  arrive(count: number, pairing: { pairCount?: number; partnerOf?: number } = {}) {
    const people = Array.from({ length: count }, () => ({ nameRef: 'name' }));
    return this.try(ORGANISER, { type: 'enterByName', people, ...pairing });
  }

  /** Real tables need no opening. */
  override startRound() {
    this.must(ORGANISER, { type: 'startRound', round: this.tournament.rounds.length + 1 });
    return this;
  }

  record(table: number, scores: number[], { round = this.tournament.rounds.length, cutShort = false } = {}) {
    return this.try(ORGANISER, { type: 'recordResult', round, table, scores, cutShort });
  }

  /** Enters a result for each table of the latest round, which must be valid. */
  recordAll(scoresOf: (entries: number[], table: number) => number[]) {
    this.seating.forEach((entries, index) => {
      const [round, table] = [this.tournament.rounds.length, index + 1];
      const scores = scoresOf(entries as number[], table);
      this.must(ORGANISER, { type: 'recordResult', round, table, scores, cutShort: false });
    });
    return this;
  }

  settleTies(...places: number[]) {
    return this.try(ORGANISER, { type: 'settleTies', round: this.tournament.rounds.length + 1, places });
  }
}

import { accountCollection, CLUB_COLLECTIONS, clubCollection } from '@gaigel/accounts';
import { type Club, playerIdsOf } from '@gaigel/clubs';
import type { Commit } from '@gaigel/event-log';
import type { DocumentStore } from '@gaigel/store';
import { type TournamentEvent, tournamentIdOf } from '@gaigel/tournaments';
import { type ClubFault, Findings } from './report';
import { pagesOf } from './scan';

/** Checks the clubs, which cannot be derived from the log, against what they refer to. */
export class ClubCheck {
  checked = 0;
  readonly faults = new Findings<ClubFault>();
  /** The club of each tournament that has one, as the stored lists and as the log have it. */
  private readonly listed: { clubId: string; tournamentId: string }[] = [];
  private readonly logged = new Map<string, string>();

  inspect({ stream, events }: Commit): void {
    const tournamentId = tournamentIdOf(stream);
    const [first] = events as (TournamentEvent | undefined)[];
    if (tournamentId !== null && first?.type === 'TournamentCreated' && first.clubId !== undefined)
      this.logged.set(tournamentId, first.clubId);
  }

  /** Call this before the log's end is fixed. A tournament is in the log before it is on its club's list. */
  async readClubs(store: DocumentStore, signal: AbortSignal): Promise<void> {
    await store.prepare([accountCollection, ...CLUB_COLLECTIONS]);
    for await (const page of pagesOf(store, clubCollection)) {
      signal.throwIfAborted();
      for (const { club } of page) {
        this.checked++;
        this.listed.push(...club.evenings.map(({ tournamentId }) => ({ clubId: club.id, tournamentId })));
        await this.checkAccounts(store, club);
      }
    }
  }

  /** Call this once the whole log has been inspected. */
  checkEvenings(): void {
    for (const { clubId, tournamentId } of this.listed)
      if (this.logged.get(tournamentId) !== clubId)
        this.faults.add({ clubId, kind: 'unknownEvening', id: tournamentId });
  }

  private async checkAccounts(store: DocumentStore, club: Club): Promise<void> {
    const ids = playerIdsOf(club);
    const found = await store.find(accountCollection, { where: { _id: { in: ids } }, fields: ['status'] });
    const missing = ids.filter((id) => !found.some(({ _id }) => _id === id));
    // An account that was erased just now has left the club before it went.
    const stillThere =
      missing.length === 0 ? [] : ((await store.get(clubCollection, club.id))?.playerIds ?? []);
    for (const id of missing)
      if (stillThere.includes(id)) this.faults.add({ clubId: club.id, kind: 'unknownAccount', id });
  }
}

import type { Session } from '@gaigel/accounts';
import { refereeImport } from '@gaigel/hand-import';
import {
  importedIdOf,
  importHand,
  importIdsOf,
  LiveNode,
  MAX_IMPORTS_OF_A_HAND,
  wasJustImported,
  wasJustRemoved,
} from '@gaigel/live';
import { Archive } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { type HandEvent, isHandEvent } from '@gaigel/rules';
import { Injectable } from '@nestjs/common';
import type { Sender } from '../limits/sender';
import { ImportQuota } from '../quotas/import-quota';
import type { ImportOutcome } from './import.types';

interface NewHand {
  handId: string;
  events: HandEvent[];
}

/** Referees hands and adds them to the log, as far as they are new and the quota allows. Each is a step of its own. */
@Injectable()
export class ImportService {
  constructor(
    private readonly node: LiveNode,
    private readonly archive: Archive,
    private readonly quota: ImportQuota,
  ) {}

  async add(
    importer: Session,
    sender: Sender,
    records: unknown[],
    seat: number | null,
  ): Promise<ImportOutcome[]> {
    const judged = await Promise.all(
      records.map((record) => sender.task.turn().then(() => this.judge(record, seat, importer.playerId))),
    );
    const fresh = new Map(judged.flatMap((each) => ('status' in each ? [] : [[each.handId, each] as const])));
    const written = await this.write(importer, sender, [...fresh.values()], seat);
    return judged.map((each) => {
      if ('status' in each) return each;
      const outcome = written.get(each.handId)!;
      // A second copy in the same request finds the first.
      if (outcome.status === 'imported') written.set(each.handId, { status: 'known', handId: each.handId });
      return outcome;
    });
  }

  /** Only what adds to the log counts against the quota. The first hands get what is left of it. */
  private async write(
    { playerId, isBot }: Session,
    { address, task }: Sender,
    hands: NewHand[],
    seat: number | null,
  ): Promise<Map<string, ImportOutcome>> {
    const outcomes = new Map<string, ImportOutcome>();
    if (hands.length === 0) return outcomes;
    const allowance = await this.quota.take({ playerId, address }, hands.length);
    for (const { handId } of hands.slice(allowance.granted))
      outcomes.set(handId, { status: 'refused', ...allowance.refusal });

    const own = seat === null ? null : { seat, playerId, isBot };
    let added = 0;
    const writes = hands.slice(0, allowance.granted).map(async ({ handId, events }) => {
      await task.turn();
      task.noteWrite();
      const isNew = await importHand(this.node, handId, { events, importerId: playerId, own });
      if (isNew) added++;
      outcomes.set(handId, { status: isNew ? 'imported' : 'known', handId });
    });
    // Retries during an outage of the log must not use the quota up.
    await Promise.allSettled(writes);
    await allowance.giveBack(allowance.granted - added);
    await Promise.all(writes);
    return outcomes;
  }

  private async judge(
    record: unknown,
    seat: number | null,
    playerId: string,
  ): Promise<ImportOutcome | NewHand> {
    const events = refereeImport(record, seat);
    if (events instanceof Refusal) return refused(events.message);
    const ids = importIdsOf(events);
    const imports = await this.archive.imports(ids);
    const handId = ids.find((id) => imports.get(id)?.removedBy !== 'importer');
    if (handId === undefined)
      return refused(
        `This hand has been imported and removed ${MAX_IMPORTS_OF_A_HAND} times, which is the limit.`,
      );
    if (imports.get(handId)?.removedBy) return refused('A moderator has removed this hand from the archive.');
    if (wasJustRemoved(this.node, handId)) {
      throw new Refusal('UNAVAILABLE', 'One of these hands is just being removed. Try again in a moment.', {
        retryAfterMs: 500,
      });
    }
    if (wasJustImported(this.node, handId)) return { status: 'known', handId };
    const knownId =
      (await this.archive.hand(handId, null))?.id ?? (await this.exportedFromHere(record, ids[0]!, playerId));
    return knownId ? { status: 'known', handId: knownId } : { handId, events };
  }

  /** The record's own id, if it names the same hand in this archive. */
  private async exportedFromHere(
    record: unknown,
    importedId: string,
    playerId: string,
  ): Promise<string | null> {
    const { id } = record as { id?: unknown };
    if (typeof id !== 'string' || !(await this.archive.hand(id, playerId))) return null;
    const stored = (await this.archive.handEvents([id])).get(id);
    return stored && importedIdOf(stored.map(({ event }) => event).filter(isHandEvent)) === importedId
      ? id
      : null;
  }
}

function refused(cause: string): ImportOutcome {
  return { status: 'refused', cause };
}

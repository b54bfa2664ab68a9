import type { Commit } from '@gaigel/event-log';
import {
  CHECKPOINTS,
  Generations,
  LogReplay,
  PARKED_STREAMS,
  type Progress,
  type ProjectorParts,
  refuseOtherLog,
  ServingStore,
} from '@gaigel/projections';
import type { AnyCollection, DocumentStore, StoredDocument } from '@gaigel/store';
import { ClubCheck } from './club-check';
import { readConsistently, type Positions } from './consistent-read';
import { differingFields } from './differing-fields';
import { LogReferee } from './log-referee';
import { type AuditReport, type Difference, Findings } from './report';
import { nonTextIds, PAGE_SIZE, pagesOf, scan } from './scan';

export interface AuditOptions {
  /** An empty store for the replay. It will hold hidden cards and private hands. */
  scratch: DocumentStore;
  signal?: AbortSignal;
  progress?: Progress;
}

/**
 * Referees the log, projects it into the scratch store, and compares that with the read models. Since these move
 * on meanwhile, a document that differs is only a suspect, until it also differs with both at the same position.
 */
export async function audit(parts: ProjectorParts, options: AuditOptions): Promise<AuditReport> {
  const running = new Audit(
    parts,
    options.scratch,
    options.signal ?? new AbortController().signal,
    options.progress,
  );
  try {
    return await running.run();
  } finally {
    await running.replay.close();
  }
}

class Audit {
  readonly replay: LogReplay;
  private readonly serving: ServingStore;
  private readonly referee = new LogReferee();
  private readonly clubs = new ClubCheck();
  private readonly differences = new Findings<Difference>();
  private documentsCompared = 0;

  constructor(
    private readonly parts: ProjectorParts,
    private readonly scratch: DocumentStore,
    private readonly signal: AbortSignal,
    private readonly progress?: Progress,
  ) {
    this.serving = new ServingStore(parts.store, parts.definition);
    const onCommits = (commits: Commit[]): void => {
      for (const commit of commits) {
        this.referee.inspect(commit);
        this.clubs.inspect(commit);
      }
    };
    this.replay = new LogReplay({ ...parts, store: scratch, onCommits }, signal);
  }

  async run(): Promise<AuditReport> {
    const { replay, referee, clubs, progress, differences, scratch } = this;
    const { collections, unaudited } = this.parts.definition;
    await this.refuseOtherFormat();
    await Promise.all([this.serving.prepare(collections), scratch.prepare(collections)]);
    await clubs.readClubs(this.parts.store, this.signal);
    const ends = await this.parts.log.endOffsets();
    const start = await this.positionsNow();
    if (start.log) await refuseOtherLog(this.parts.log, start.log);

    progress?.begin('Refereeing and projecting the log', replay.recordsBefore(start.log?.offsets ?? []));
    await this.replayTo(start, progress);
    // The first replay took a while. Without a second one, all that was played meanwhile would be suspect.
    await this.replayTo(await this.positionsNow());

    progress?.begin('Comparing documents', null);
    const checkpoints = [CHECKPOINTS, ...(this.parts.folds ?? []).flatMap((fold) => fold.checkpoints)];
    for (const collection of collections) {
      if (![...checkpoints, ...unaudited].includes(collection)) await this.compare(collection);
    }

    const unprojectedRecords = replay.recordsBefore(ends);
    await replay.advancePast(ends);
    await this.noteParkedStreams();
    clubs.checkEvenings();
    const { handsRefereed, dealsVerified, faults, olderRules } = referee;
    return {
      agrees: differences.count === 0 && faults.count === 0 && clubs.faults.count === 0,
      records: replay.records,
      unprojectedRecords,
      handsRefereed,
      dealsVerified,
      documentsCompared: this.documentsCompared,
      differences,
      faults,
      clubsChecked: clubs.checked,
      clubFaults: clubs.faults,
      olderRules,
    };
  }

  private async refuseOtherFormat(): Promise<void> {
    const generation = await this.serving.generation();
    const { store, definition } = this.parts;
    new Generations(store, definition).refuseNewerFormat(generation);
    if (generation.format < definition.format) {
      throw new Error(
        `The read models still have format ${generation.format}. Audit them after their rebuild.`,
      );
    }
  }

  private async positionsNow(): Promise<Positions> {
    return (await readConsistently(this.parts, this.serving, this.signal, () => Promise.resolve())).positions;
  }

  private async replayTo({ log, folds }: Positions, progress?: Progress): Promise<void> {
    await this.replay.advanceTo(log?.offsets ?? [], progress);
    for (const [index, fold] of (this.parts.folds ?? []).entries()) {
      await fold.advance(this.scratch, folds[index]!, this.signal);
    }
  }

  private async compare(collection: AnyCollection): Promise<void> {
    const suspects: string[] = [];
    for await (const { documents, unequal } of scan(this.serving, this.scratch, collection)) {
      this.signal.throwIfAborted();
      this.documentsCompared += documents;
      this.progress?.advance(documents);
      suspects.push(...unequal);
      if (suspects.length >= PAGE_SIZE) await this.settle(collection, suspects.splice(0));
    }
    if (suspects.length > 0) await this.settle(collection, suspects);
    for (const id of await nonTextIds(this.serving, collection)) this.note(collection, id, 'extra');
  }

  private async settle(collection: AnyCollection, ids: string[]): Promise<void> {
    const readFrom = async (store: DocumentStore): Promise<Map<string, StoredDocument>> => {
      const documents = await store.find(collection, { where: { _id: { in: ids } } });
      return new Map(documents.map((document) => [document._id, document]));
    };
    const { positions, found } = await readConsistently(this.parts, this.serving, this.signal, () =>
      readFrom(this.serving),
    );
    await this.replayTo(positions);
    const expected = await readFrom(this.scratch);
    for (const id of ids) {
      const fields = differingFields(expected.get(id), found.get(id));
      if (fields.length === 0) continue;
      if (!found.has(id)) this.note(collection, id, 'missing');
      else if (!expected.has(id)) this.note(collection, id, 'extra');
      else this.note(collection, id, 'changed', fields);
    }
  }

  private note(
    { name, scope }: AnyCollection,
    id: string,
    kind: Difference['kind'],
    fields: string[] = [],
  ): void {
    this.differences.add({ collection: name, scope, id, kind, fields });
  }

  /**
   * Reports parked streams as faults. Both projections leave out their hands, so the comparison would not show the
   * loss.
   */
  private async noteParkedStreams(): Promise<void> {
    for await (const page of pagesOf(this.scratch, PARKED_STREAMS)) {
      for (const { _id, version, reason } of page) {
        const message = `The stream is parked, so its later commits are not archived. ${reason}`;
        this.referee.faults.add({ stream: _id, version, handId: null, kind: 'parked', message });
      }
    }
  }
}

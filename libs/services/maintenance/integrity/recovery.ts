import { discardSnapshot } from '@gaigel/streams';
import { type Progress, type ProjectorParts, rebuild } from '@gaigel/projections';
import { rewindRelay } from '@gaigel/read-models';
import { BINDING_ID, bindStorage, writeBinding } from './binding';
import { describeFinding, type Finding, locationOf, type Part, type StorageSettings } from './findings';
import { noStorageAt } from './guard';
import { Inspection } from './inspection';
import { isUsed } from './diagnose';
import { republishRevocations } from './revocations';

const LOSSES: Record<Part, string> = {
  store:
    'All accounts, passwords, names, chat and reviews are lost, and no token works any more. Everybody signs up anew. ' +
    "Hands, matches and ratings stay, without their players' names.",
  events:
    'The tables, hands, matches and tournaments that the event log no longer holds are lost, and leave the archive ' +
    'and the statistics. Accounts and ratings stay, and so do bans and revoked tokens.',
  ratings:
    'The order of the rated matches is lost. Those that the event log holds are rated again, so ratings can differ.',
  readModels: 'The archive is built anew from the event log. Nothing is lost by that.',
};

export interface RecoveryPlan {
  lost: Part[];
  /** The findings and the losses are sentences for the operator. */
  findings: string[];
  losses: string[];
  /** What the operator has to do first. A recovery never removes or overwrites what may be somebody's only copy. */
  obstacle: string | null;
}

/** Plans a recovery, or returns null if the storage is whole. It changes nothing. */
export async function planRecovery(settings: StorageSettings): Promise<RecoveryPlan | null> {
  const inspection = await Inspection.of(settings, { readsAllPages: true });
  await inspection.close();
  const { findings, state } = inspection;
  if (findings.length === 0 && !isUsed(state.store)) throw noStorageAt(settings);
  if (findings.length === 0) return null;

  const lost = findings.map(({ part }) => part);
  const inTheWay = findings.filter(({ kind }) => kind === 'corrupt' || kind === 'foreign');
  return {
    lost,
    findings: findings.map((finding) => describeFinding(settings, finding)),
    losses: lost.map((part) => LOSSES[part]),
    obstacle:
      inTheWay.length === 0
        ? null
        : `To accept these losses, ${inTheWay.map((finding) => howToRemove(settings, finding)).join(', ')}, and run this again.`,
  };
}

function howToRemove(settings: StorageSettings, { part }: Finding): string {
  const location = locationOf(settings, part);
  if (settings.storage.kind !== 'cluster')
    return `move ${location} and its -wal and -shm files out of the folder`;
  if (part === 'store') return 'name a new database in GAIGEL_MONGO_URL';
  return `delete ${location} unless another installation needs it`;
}

/** From here until `finishRecovery` has ended, no server starts, and a recovery that is cut off can be run again. */
export function beginRecovery(settings: StorageSettings, { lost }: RecoveryPlan): Promise<void> {
  return writeBinding(settings, 'put', { _id: BINDING_ID, state: 'recovering', lost });
}

/** Rebuilds all that is derived from the logs, as they are now, and binds the parts. */
export async function finishRecovery(
  settings: StorageSettings,
  parts: ProjectorParts,
  job: { signal: AbortSignal; progress: Progress },
): Promise<void> {
  await discardSnapshot(parts.store);
  await rewindRelay(parts.store);
  job.progress.begin('Restating bans and revoked tokens', null);
  await republishRevocations(parts, job.signal);
  await rebuild(parts, job);
  await bindStorage(settings);
}

import { Refusal } from '@gaigel/refusal';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { seatedPlayerIds, seatOf } from './seats';
import type { TableSettings } from './settings';
import type { Agreement, Table } from './table';

const DIGEST_BYTES = 12;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Equal settings have the same digest, at any table. */
export function digestOf(settings: TableSettings): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(settings, withSortedKeys))).subarray(0, DIGEST_BYTES));
}

export function outdatedAgreementOf(table: Table, playerId: string | null): Agreement | undefined {
  return table.outdatedAgreements.find((agreement) => agreement.playerId === playerId);
}

/** Returns the agreements that are outdated once the host has changed to the settings with this digest. */
export function agreementsOutdatedBy(table: Table, newDigest: string): Agreement[] {
  const { settings, settingsDigest, hostId, reservations } = table;
  return [...new Set([...seatedPlayerIds(table), ...reservations.filter((id) => id !== null)])]
    .filter((playerId) => playerId !== hostId)
    .map((playerId) => outdatedAgreementOf(table, playerId) ?? { playerId, settings, settingsDigest })
    .filter((agreement) => agreement.settingsDigest !== newDigest);
}

/** Returns the settings that a player with a seat or a kept seat last agreed to, or null if those still hold. */
export function agreedSettingsOf(table: Table, playerId: string | null): TableSettings | null {
  const agreement = table.phase === 'seating' && outdatedAgreementOf(table, playerId);
  if (!agreement) return null;
  const hasSeat = seatOf(table.seats, playerId) !== null || table.reservations.includes(playerId);
  return hasSeat ? agreement.settings : null;
}

export function haveAllAgreed(table: Table): boolean {
  return seatedPlayerIds(table).every((playerId) => !outdatedAgreementOf(table, playerId));
}

/** Refuses if the caller names the settings that they were shown, and those no longer hold. */
export function changedSettingsRefusal(table: Table, shownDigest: string | undefined): Refusal | undefined {
  if (shownDigest === undefined || shownDigest === table.settingsDigest) return undefined;
  return new Refusal(
    'WRONG_PHASE',
    "The settings have changed. Look at them, and send the table's new settingsDigest.",
    { reason: 'SETTINGS_CHANGED' },
  );
}

interface Report {
  playerIds: readonly string[];
  until: number;
}

/** Who is connected to which table, as each node last reported it. */
export class PresenceRegistry {
  private readonly reportsByTable = new Map<string, Map<string, Report>>();

  has(tableId: string, playerId: string): boolean {
    const reports = this.reportsByTable.get(tableId)?.values() ?? [];
    return [...reports].some(({ playerIds }) => playerIds.includes(playerId));
  }

  playerIdsAt(tableId: string): string[] {
    return [...(this.reportsByTable.get(tableId)?.values() ?? [])].flatMap(({ playerIds }) => playerIds);
  }

  /** Replaces the node's report on the table, and returns whether its players have changed. */
  note(tableId: string, nodeId: string, playerIds: readonly string[], until: number): boolean {
    const reports = this.reportsByTable.get(tableId) ?? new Map<string, Report>();
    const before = reports.get(nodeId)?.playerIds ?? [];
    if (playerIds.length > 0) reports.set(nodeId, { playerIds, until });
    else reports.delete(nodeId);
    if (reports.size > 0) this.reportsByTable.set(tableId, reports);
    else this.reportsByTable.delete(tableId);
    return before.length !== playerIds.length || before.some((id) => !playerIds.includes(id));
  }

  /** Drops the reports that were not repeated in time, and returns the ids of their tables. */
  expire(now: number): string[] {
    const tableIds = new Set<string>();
    for (const [tableId, reports] of this.reportsByTable) {
      for (const [nodeId, { until }] of reports) {
        if (until > now) continue;
        this.note(tableId, nodeId, [], now);
        tableIds.add(tableId);
      }
    }
    return [...tableIds];
  }
}

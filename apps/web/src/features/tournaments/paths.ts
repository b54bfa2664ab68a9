/** The print-outs, in the order in which they are printed. */
export const SHEETS = ['tables', 'names', 'slips', 'winners', 'standings', 'claims'] as const;

export type Sheet = (typeof SHEETS)[number];

export function printPath(tournamentId: string, ...sheets: Sheet[]): string {
  return `/tournament/${tournamentId}/print?sheets=${sheets.join()}`;
}

/** Without a code, the page asks for one. */
export function slipPath(tournamentId: string, code?: string): string {
  return `/tournament/${tournamentId}/slip${code ? `/${code}` : ''}`;
}

export function claimPath(tournamentId: string, code: string): string {
  return `/tournament/${tournamentId}?claim=${code}`;
}

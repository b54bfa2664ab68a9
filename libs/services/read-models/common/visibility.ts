/** A private hand or match is for its players alone. */
export function maySee(
  viewerId: string | null,
  document: { visibility: string; playerIds: string[] },
): boolean {
  return document.visibility === 'public' || (viewerId !== null && document.playerIds.includes(viewerId));
}

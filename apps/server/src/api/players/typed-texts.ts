import { randomUUID } from 'node:crypto';
import { cleanText, MAX_TEXT_LENGTH, Texts } from '@gaigel/accounts';
import type { Request } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import { keyReused, opaqueId } from '@gaigel/streams';
import { Injectable } from '@nestjs/common';

const FIELDS = {
  tableName: 'name',
  chatLine: 'text',
  tournamentName: 'name',
  correctionReason: 'reason',
  entrantName: 'names',
} as const;

type Kind = keyof typeof FIELDS;

/** A request, with the club in whose evening it is made. */
type ClubRequest = Request & { clubId?: string | null };

/** The reference must not derive from the text, or the log would confirm a guess at it after an erasure. */
function refFor({ actor, key }: Request, kind: Kind): string {
  return opaqueId(kind, actor.playerId, key ?? randomUUID());
}

/**
 * Stores what a player typed before running the command that refers to it, so that no event refers to a missing
 * text.
 */
@Injectable()
export class TypedTexts {
  constructor(private readonly texts: Texts) {}

  async withRef<Outcome>(
    request: Request,
    kind: Kind,
    typed: string,
    submit: (ref: string) => Promise<Outcome>,
  ): Promise<Outcome> {
    const ref = refFor(request, kind);
    const text = cleanText(typed, FIELDS[kind], MAX_TEXT_LENGTH[kind]);
    return this.keepFor(request, kind, new Map([[ref, text]]), () => submit(ref));
  }

  /** Works like `withRef`, for a list. A refusal names the place of the text that is at fault. */
  async withRefs<Outcome>(
    request: ClubRequest,
    kind: Kind,
    typed: string[],
    submit: (refs: string[]) => Promise<Outcome>,
  ): Promise<Outcome> {
    const listRef = refFor(request, kind);
    const texts = new Map(
      typed.map((text, index) => [
        opaqueId(listRef, index),
        cleanText(text, FIELDS[kind], MAX_TEXT_LENGTH[kind], `text number ${index + 1} in ${FIELDS[kind]}`),
      ]),
    );
    return this.keepFor(request, kind, texts, () => submit([...texts.keys()]));
  }

  private async keepFor<Outcome>(
    { actor, clubId }: ClubRequest,
    kind: Kind,
    texts: Map<string, string>,
    submit: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const kept = await this.texts.keepAll({ authorId: actor.playerId, kind, clubId }, texts);
    if (kept === 'taken') throw keyReused();
    try {
      return await submit();
    } catch (error) {
      if (kept === 'new' && error instanceof Refusal && error.code !== 'UNAVAILABLE')
        await this.texts.discard(...texts.keys());
      throw error;
    }
  }
}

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
} as const;

/**
 * Stores what a player typed before running the command that refers to it, so that no event refers to a missing
 * text.
 */
@Injectable()
export class TypedTexts {
  constructor(private readonly texts: Texts) {}

  async withRef<Outcome>(
    { actor, key }: Request,
    kind: keyof typeof FIELDS,
    typed: string,
    submit: (ref: string) => Promise<Outcome>,
  ): Promise<Outcome> {
    const text = cleanText(typed, FIELDS[kind], MAX_TEXT_LENGTH[kind]);
    // The reference must not derive from the text, or the log would confirm a guess at it after an erasure.
    const ref = opaqueId(kind, actor.playerId, key ?? randomUUID());
    const kept = await this.texts.keep(ref, { authorId: actor.playerId, kind, text });
    if (kept === 'taken') throw keyReused();
    try {
      return await submit(ref);
    } catch (error) {
      if (kept === 'new' && error instanceof Refusal && error.code !== 'UNAVAILABLE')
        await this.texts.discard(ref);
      throw error;
    }
  }
}

import { PadWatch, ScorePads, type SharedPad } from '@gaigel/play';
import { PAD_SECRET_BYTES } from '@gaigel/score-pads';
import type { Feed } from '@gaigel/streams';
import { Args, Context, ID, Int, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import { Core } from '../../core/core.module';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { perAddress, Rate } from '../../transport/limits/mutation-rates';
import type { Sender } from '../../transport/limits/sender';
import { QuotaHolders } from '../players/quota-holders';
import {
  checkedSheetOf,
  DeleteScorePadResult,
  type ScorePadDeleted,
  ScorePadInput,
  ScorePadResult,
  ScorePadType,
  viewOf,
} from './score-pad.types';

/** Pads are counted by address, since they need no account and guests cost nothing to create. */
const PAD_RATE = perAddress('scorePads', 'changes to score pads from this address');

export const SCORE_PAD_ID_ARG = { type: () => ID, description: "The pad's id, which ends its link." };
const SECRET_ARG = {
  description: `The keeper's secret: ${2 * PAD_SECRET_BYTES} random hex digits in lower case, which the keeper makes up. The pad's id follows from it.`,
};
const SHEET_ARG = { type: () => ScorePadInput, description: 'The whole pad as it is now.' };

@Resolver()
export class ScorePadsResolver {
  constructor(
    private readonly pads: ScorePads,
    private readonly watch: PadWatch,
    private readonly holders: QuotaHolders,
    private readonly core: Core,
  ) {}

  @Query(() => ScorePadType, {
    description: 'A shared score pad. It needs no token. One that is not shared fails with `NOT_FOUND`.',
  })
  @Cost(COSTS.databaseRead)
  async scorePad(@Args('id', SCORE_PAD_ID_ARG) id: string): Promise<ScorePadType> {
    return viewOf(await this.pads.get(id));
  }

  @Subscription(() => ScorePadType, {
    description:
      'A shared score pad, now and after each change. It fails with `NOT_FOUND` once the pad is no longer shared.',
    resolve: viewOf,
  })
  scorePadUpdates(@Args('id', SCORE_PAD_ID_ARG) id: string): Promise<Feed<SharedPad>> {
    return this.watch.follow(id);
  }

  @Mutation(() => ScorePadResult, {
    description:
      'Put a score pad on the server, so that others can follow it. It needs no token, and is safe to repeat: a pad that is shared already is returned unchanged.',
  })
  @Rate(PAD_RATE)
  async shareScorePad(
    @Context() { address }: Sender,
    @Args('secret', SECRET_ARG) secret: string,
    @Args('sheet', SHEET_ARG) sheet: ScorePadInput,
  ): Promise<ScorePadType> {
    const holder = this.holders.digestOf('score pads', address);
    const quotas = this.core.settings.scorePads;
    return viewOf(await this.pads.share(secret, checkedSheetOf(sheet), { holder, quotas }));
  }

  @Mutation(() => ScorePadResult, {
    description:
      'Replace what is written on a shared score pad. It is safe to repeat. A pad that the server has forgotten gives `NOT_FOUND`, and can be shared again under the same link.',
  })
  @Rate(PAD_RATE)
  async saveScorePad(
    @Args('secret', SECRET_ARG) secret: string,
    @Args('revision', {
      type: () => Int,
      description:
        'The revision to replace. If the pad has another one and a different sheet, the reason is `SCORE_PAD_CHANGED`.',
    })
    revision: number,
    @Args('sheet', SHEET_ARG) sheet: ScorePadInput,
  ): Promise<ScorePadType> {
    return viewOf(await this.pads.save(secret, revision, checkedSheetOf(sheet)));
  }

  @Mutation(() => DeleteScorePadResult, {
    description: "Delete the server's copy of a score pad. It is safe to repeat.",
  })
  @Rate(PAD_RATE)
  async deleteScorePad(@Args('secret', SECRET_ARG) secret: string): Promise<ScorePadDeleted> {
    return { id: await this.pads.delete(secret) };
  }
}

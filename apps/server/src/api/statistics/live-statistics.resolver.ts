import { type ArchivedHand, ArchiveWatch, type LiveTotals, WATCHED_HANDS } from '@gaigel/read-models';
import { Feed } from '@gaigel/streams';
import { Args, Int, ObjectType, Resolver, Subscription } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { FinishedHand } from '../archive/archive.types';

const BOT_TABLES_ARG = {
  defaultValue: false,
  description: 'Whether to include public tables without a person.',
};

@ObjectType('LiveTotals', { description: 'What has been played here in public.' })
class LiveTotalsType {
  @NonNullField(() => Int, 'The number of finished hands, without imported ones.') hands!: number;
  @NonNullField(() => Int, 'The number of finished matches, without aborted ones.') matches!: number;
}

@ObjectType({ description: 'A hand that has reached the archive.' })
class HandArrival {
  @NullableField(
    () => FinishedHand,
    'The hand. It is null in the first update, which only says that the subscription has begun.',
  )
  hand!: ArchivedHand | null;
}

@Resolver()
export class LiveStatisticsResolver {
  constructor(private readonly watch: ArchiveWatch) {}

  @Subscription(() => LiveTotalsType, {
    description: 'The totals of public play with a person at the table, now and whenever they change.',
    resolve: (totals: LiveTotals) => totals,
  })
  async liveTotals(
    @Args('includeBotTables', BOT_TABLES_ARG) includeBotTables: boolean,
  ): Promise<Feed<LiveTotals>> {
    await this.watch.catchUp();
    let lastSent: LiveTotals | undefined;
    return new Feed<LiveTotals>({
      listen: (wake) => this.watch.listen(wake),
      take: () => {
        const totals = this.watch.totals(includeBotTables);
        return totals.hands === lastSent?.hands && totals.matches === lastSent.matches
          ? 'nothing'
          : (lastSent = totals);
      },
    });
  }

  @Subscription(() => HandArrival, {
    description: `Public hands with a person at the table, as they finish. It is a ticker, and skips a hand that is already behind ${WATCHED_HANDS} newer ones; \`finishedHands\` has them all.`,
    resolve: (arrival: HandArrival) => arrival,
  })
  async handFinished(
    @Args('includeBotTables', BOT_TABLES_ARG) includeBotTables: boolean,
  ): Promise<Feed<HandArrival>> {
    let last = await this.watch.catchUp();
    let hasBegun = false;
    return new Feed<HandArrival>({
      listen: (wake) => this.watch.listen(wake),
      take: () => {
        if (!hasBegun) {
          hasBegun = true;
          return { hand: null };
        }
        const arrival = this.watch.arrivalAfter(last, includeBotTables);
        if (!arrival) return 'nothing';
        last = arrival.number;
        return { hand: arrival.hand };
      },
    });
  }
}

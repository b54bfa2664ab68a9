import { cleanText, MAX_TEXT_LENGTH, type Session, Texts } from '@gaigel/accounts';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import {
  codesOf,
  type Entrant,
  MAX_PLAYERS,
  namedEntrantFor,
  type NamedPerson,
  type TournamentCodes,
  tournamentFull,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { Args, ArgsType, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { type MutationRate, Rate } from '../../transport/limits/mutation-rates';
import { TypedTexts } from '../players/typed-texts';
import { TournamentCodesType } from './codes.types';
import { Organisers } from './organisers';
import { TournamentCommandArgs, TournamentService } from './tournament.service';
import { TournamentResult } from './tournament.types';

/** Every node holds each name's entry for weeks, so names are counted one by one, as new accounts are. */
export function nameRate(listArgument: string): MutationRate {
  return {
    take: (limits, { address }, args) =>
      limits
        .rate('names', 'names from this address')
        .take(address, Math.min(MAX_PLAYERS, Math.max(1, (args[listArgument] as unknown[]).length))),
  };
}

@ArgsType()
class EnterByNameArgs extends TournamentCommandArgs {
  @NonNullField(
    () => [String],
    `One name for each person, in up to ${MAX_TEXT_LENGTH.entrantName} characters.`,
  )
  names!: string[];

  @NullableField(
    () => Int,
    'Where pairs choose each other, two names in a row are a pair. This says how many pairs the list begins with, ' +
      'by default as many as it holds. The people after them get a partner by lot.',
  )
  pairCount?: number | null;

  @NullableField(
    () => Int,
    'The number of an entry that lacks a partner, which the one person in `names` joins.',
  )
  partnerOf?: number | null;
}

@ArgsType()
class EntrantArgs extends TournamentCommandArgs {
  @NonNullField(() => ID, 'The `playerId` of somebody who was entered by name.')
  playerId!: string;
}

@Resolver()
export class NamedPeopleResolver {
  constructor(
    private readonly service: TournamentService,
    private readonly organisers: Organisers,
    private readonly typedTexts: TypedTexts,
    private readonly texts: Texts,
  ) {}

  @Mutation(() => TournamentResult, {
    description:
      'As organiser of a tournament with real cards, enter people who have no account, until the last round is drawn. ' +
      'They count as checked in. Either all are entered, or none.',
  })
  @Rate(nameRate('names'))
  async enterByName(@Caller() actor: Session, @Args() args: EnterByNameArgs): Promise<TournamentView> {
    const { names, key = null } = args;
    const { pairCount, partnerOf } = withoutNulls(args);
    if (names.length > MAX_PLAYERS) throw tournamentFull();
    const tournament = await this.service.find(args.tournamentId);
    await this.organisers.require(tournament, actor.playerId);
    return this.typedTexts.withRefs(
      { actor, key, clubId: tournament.clubId },
      'entrantName',
      names,
      (refs) => {
        const people = refs.map((nameRef) => ({ nameRef }));
        return this.service.submit(actor, args, { type: 'enterByName', people, pairCount, partnerOf });
      },
    );
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, correct the name of somebody who was entered by name, also in a past tournament.',
  })
  async renameEntrant(
    @Caller() actor: Session,
    @Args() args: EntrantArgs,
    @Args('name', { description: `The new name, in up to ${MAX_TEXT_LENGTH.entrantName} characters.` })
    name: string,
  ): Promise<TournamentView> {
    const text = cleanText(name, 'name', MAX_TEXT_LENGTH.entrantName);
    const tournament = await this.service.findAny(args.tournamentId);
    await this.organisers.require(tournament, actor.playerId);
    return this.changeName(actor, args, async ({ nameRef, accountId }) => {
      const typed = { authorId: actor.playerId, kind: 'entrantName', text, subjectId: accountId } as const;
      if (!(await this.texts.rewrite(nameRef, { ...typed, clubId: tournament.clubId })))
        throw new Refusal('FORBIDDEN', 'A moderator has removed this name.', { reason: 'NAME_REMOVED' });
    });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, or with the account that has claimed the entry, erase the name of somebody who was entered by name, ' +
      'also in a past tournament. Their entry and scores stay.',
  })
  eraseEntrantName(@Caller() actor: Session, @Args() args: EntrantArgs): Promise<TournamentView> {
    return this.changeName(actor, args, ({ nameRef }) => this.texts.erase(nameRef));
  }

  @Mutation(() => TournamentResult, {
    description:
      "Make an entry by name the caller's own, until the tournament closes. It then shows in `myEntry` and among their results.",
  })
  async claimEntry(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('code', { description: 'The code from the organiser. Case, spaces and hyphens do not matter.' })
    code: string,
  ): Promise<TournamentView> {
    return this.markSubject(await this.service.submit(actor, args, { type: 'claim', code }), actor.playerId);
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, or with the account that made it, take a claim back. The entry gets a new code.',
  })
  async releaseClaim(@Caller() actor: Session, @Args() args: EntrantArgs): Promise<TournamentView> {
    const { playerId } = args;
    return this.markSubject(
      await this.service.submit(actor, args, { type: 'releaseClaim', playerId }),
      playerId,
    );
  }

  @Query(() => TournamentCodesType, {
    description: 'As organiser, get the secret codes for the print-outs, until the tournament closes.',
  })
  async tournamentCodes(
    @Caller() actor: Session,
    @Args('tournamentId', { type: () => ID, description: "The tournament's id." }) id: string,
  ): Promise<TournamentCodes> {
    const tournament = await this.service.find(id);
    await this.organisers.require(tournament, actor.playerId);
    return codesOf(tournament);
  }

  /** Names are in the store, so they can change long after the tournament's stream has closed. */
  private async changeName(
    actor: Session,
    args: EntrantArgs,
    change: (entrant: Entrant & NamedPerson) => Promise<void>,
  ): Promise<TournamentView> {
    const tournament = await this.service.findAny(args.tournamentId);
    const organises = await this.organisers.has(tournament, actor.playerId);
    const { playerId } = args;
    const entrant = unlessRefused(namedEntrantFor(tournament, { ...actor, organises }, playerId));
    if (entrant.memberId !== undefined)
      throw new Refusal('FORBIDDEN', "This name is on the club's roster. Change it there.", {
        reason: 'NAME_ON_ROSTER',
      });
    await change(entrant);
    if (tournament.closed) return viewTournament(tournament, actor.playerId);
    return this.service.submit(actor, args, { type: 'announceName', playerId });
  }

  /** Ties the typed name to the account that holds the entry now, so that erasing the account erases the name. */
  private async markSubject(view: TournamentView, playerId: string): Promise<TournamentView> {
    const entrant = view.standings
      .flatMap(({ players }) => players)
      .find((each) => [each.playerId, each.accountId].includes(playerId));
    if (entrant?.nameRef !== undefined && entrant.memberId === undefined)
      await this.texts.setSubject(entrant.nameRef, entrant.accountId ?? null);
    return view;
  }
}

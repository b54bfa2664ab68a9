import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { houseBot } from '@gaigel/bots';
import type { FollowedTable, GaigelClient, TableView } from '@gaigel/client';
import type { PresetName } from '@gaigel/rules';
import { Command, Option } from 'commander';
import { type Credentials, signInBot } from '../bots/bot-account';
import {
  botArgument,
  type BotName,
  commandOf,
  exitOnSignals,
  isLevel,
  timeLimitOption,
} from '../bots/contestants';
import { BotAtTable } from '../bots/play-match';
import { BotProgram } from '../bots/program';
import { connect, urlOption } from '../connect';
import { reportFailure } from '../failure';
import { countUpTo, playersOption, presetOption, rulesOf } from '../game-options';
import { printLine } from '../output';

interface Flags extends Credentials {
  url?: string;
  link?: string;
  rated?: true;
  players?: number;
  preset: PresetName;
  matches: number;
  timeLimit: number;
  json?: true;
}

/** A server that is down must not keep the command from ending. */
const LEAVING_TIMEOUT_MS = 3000;

/** A bot waits out any outage, even with a move under way. This is the longest delay of a timer. */
const RETRY_FOR_MS = 2 ** 31 - 1;

const HELP = `
The bot joins the table of --link, or else waits in quick play. There it meets
other bots, and in unrated matches the people who asked to play with bots.
A program gets the same lines as in "gaigel arena". Salts, cuts, races and
reconnects are handled for it. If it fails or you stop it, the bot leaves.

With a password, the first run registers the name, and later ones sign in and
go on with a match that was cut off. Rated play needs such an account.

Examples:
  gaigel connect "exec:python3 bot.py" --link http://localhost:4000/table/ID
  GAIGEL_PASSWORD=... gaigel connect "exec:python3 bot.py" \\
    --url http://localhost:4000 --name Blechle --rated --players 2`;

export function connectCommand(): Command {
  return new Command('connect')
    .description('let a bot play on a server')
    .addArgument(botArgument('<bot>', 'the bot that plays'))
    .addOption(urlOption().makeOptionMandatory(false))
    .addOption(
      new Option('--link <link>', "a table's invite link, which also names the server").conflicts([
        'rated',
        'players',
        'preset',
      ]),
    )
    .option('--rated', 'play rated matches in quick play')
    .addOption(playersOption())
    .addOption(presetOption())
    .option(
      '--matches <n>',
      'how many matches to play; with --link, rematches count',
      countUpTo(1_000_000),
      1,
    )
    .option('--name <name>', "the bot's name", 'Bot')
    .addOption(
      new Option('--password <password>', "the password of the bot's account").env('GAIGEL_PASSWORD'),
    )
    .addOption(
      new Option('--token <token>', "a bot account's token, instead of a password").env('GAIGEL_TOKEN'),
    )
    .addOption(timeLimitOption())
    .option('--json', 'print each result as one line of JSON')
    .addHelpText('after', HELP)
    .action(connectBot);
}

function serverOf({ url, link }: Flags): string {
  if (url) return url;
  if (link && URL.canParse(link)) return new URL(link).origin;
  throw new Error("Name the server with --url, or give a table's whole --link.");
}

async function joinByLink(client: GaigelClient, link: string): Promise<string> {
  const { tableId } = await client.links.invitationIn(link);
  const isSeated = (await client.lobby.myTables()).some(
    ({ summary, mySeat }) => summary.id === tableId && mySeat !== null,
  );
  return isSeated ? tableId : (await client.links.join(link)).tableId;
}

/** Returns the next table at which the bot has a seat, or null if a table by link has no rematch. */
async function nextTable(
  client: GaigelClient,
  flags: Flags,
  last: FollowedTable | null,
): Promise<string | null> {
  const { link, rated = false, preset, players } = flags;
  if (link && !last) return joinByLink(client, link);
  if (link) {
    const { id, rematchId } = await last!.until(
      (view) => view.rematchId ?? (view.closed || view.mySeat === null),
    );
    return (
      rematchId &&
      (
        await client.tables.rematch(id, {
          settingsDigest: (await client.tables.view(rematchId)).settingsDigest,
        })
      ).tableId
    );
  }
  const cutOff = last
    ? undefined
    : (await client.lobby.myTables()).find(
        ({ summary, mySeat }) => summary.phase === 'running' && mySeat !== null,
      );
  return (
    cutOff?.summary.id ??
    (await client.quickPlay.join({ rules: { preset, players }, rated, withBots: !rated })).seated()
  );
}

async function leaveQuickPlay({ quickPlay, tables }: GaigelClient): Promise<void> {
  const ticket = await quickPlay.myTicket();
  if (ticket?.status !== 'waiting') return;
  const { tableId } = await quickPlay.leave(ticket.id);
  if (tableId) await tables.leave(tableId);
}

function resultOf(
  { id, matchId, result: outcome, standing, seats, mySeat, settings }: TableView,
  json = false,
): string {
  const side = mySeat === null ? null : seats[mySeat]!.side;
  const isOver = outcome !== null && outcome.outcome !== 'aborted' && side !== null;
  const result = isOver ? (outcome.ranking[0] === side ? 'won' : 'lost') : 'aborted';
  const scores = standing?.scores ?? null;
  return json
    ? JSON.stringify({ tableId: id, matchId, rated: settings.rated, result, side, scores })
    : `The match at table ${id} was ${result}${scores ? `, at ${scores.join(':')}` : ''}.`;
}

async function connectBot(name: BotName, flags: Flags): Promise<void> {
  rulesOf(flags.preset, flags.players);
  if (flags.rated && !flags.password && !flags.token)
    throw new Error('Rated play needs an account. Give --name, and set GAIGEL_PASSWORD.');
  const client = await connect(serverOf(flags), RETRY_FOR_MS);
  const player = await signInBot(client, flags);
  let table: FollowedTable | null = null;
  // People must not wait for a bot that has gone, and a ticket would seat it once more.
  const leave = (): Promise<unknown> =>
    Promise.race([
      sleep(LEAVING_TIMEOUT_MS, undefined, { ref: false }),
      Promise.allSettled([
        table && table.view.phase !== 'ended' && client.tables.leave(table.id),
        leaveQuickPlay(client),
      ]),
    ]);
  exitOnSignals(leave);
  process.stderr.write(`${player.name} is connected, and waits for its match.\n`);
  try {
    for (let played = 0; played < flags.matches; played++) {
      const program = isLevel(name) ? null : await BotProgram.start(commandOf(name), flags.timeLimit);
      const seated = nextTable(client, flags, table);
      // A program that fails while it waits must not be seated. Joining by link takes no wait.
      const tableId: string | null = await (program && (table || !flags.link)
        ? Promise.race([seated, program.failed])
        : seated);
      table?.stop();
      if (tableId === null) {
        await program?.close();
        break;
      }
      table = await client.follow(tableId);
      const bot = isLevel(name) ? houseBot(name, randomInt(2 ** 32)) : program!.bot;
      await printLine(resultOf(await new BotAtTable(client, table, bot, program?.failed).play(), flags.json));
      await program?.close();
      for (const verdict of table.verdicts)
        if (!verdict.verified)
          reportFailure(`The deal of hand ${verdict.handId} does not verify. ${verdict.message}`);
      await client.account.refreshToken();
    }
  } catch (error) {
    await leave();
    throw error;
  }
  client.close();
}

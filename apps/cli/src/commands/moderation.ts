import type { Player } from '@gaigel/accounts';
import type { ModerationAction } from '@gaigel/moderation';
import { Command } from 'commander';
import type { ModerationTools } from '../admin/with-operator';
import { nameOf, printLine } from '../output';
import { SETTINGS_HELP } from './accounts';

const PLAYER_HELP = 'a registered name, or the id of any player';
const LOG_PAGE_SIZE = 100;

async function moderate(work: (tools: ModerationTools) => Promise<void>): Promise<void> {
  // The import is dynamic, so that other commands do not load the databases' drivers.
  const { withModeration } = await import(/* webpackChunkName: "operator" */ '../admin/with-operator');
  await withModeration(work);
}

/** Builds a command that acts on one player. `act` returns the end of the sentence that is printed. */
function actionCommand(
  name: string,
  description: string,
  act: (tools: ModerationTools, playerId: string, reason: string | null) => Promise<string>,
): Command {
  return new Command(name)
    .description(description)
    .argument('<NAME_OR_ID>', PLAYER_HELP)
    .option('--reason <TEXT>', 'the reason to record in the moderation log')
    .addHelpText('after', SETTINGS_HELP)
    .action((nameOrId: string, { reason }: { reason?: string }) =>
      moderate(async (tools) => {
        const player = await tools.operator.find(nameOrId);
        await printLine(`${nameOf(player)} ${await act(tools, player.id, reason ?? null)}`);
      }),
    );
}

export function banCommand(): Command {
  return actionCommand(
    'ban',
    "end a player's sessions, refuse their sign-in, and take them out of public sight",
    async ({ moderationActions }, playerId, reason) => {
      await moderationActions.ban({ moderatorId: null, reason }, playerId);
      return 'is banned.';
    },
  );
}

export function unbanCommand(): Command {
  return actionCommand(
    'unban',
    'let a banned player sign in again, and bring back their name, texts and ranks',
    async ({ moderationActions }, playerId, reason) => {
      await moderationActions.unban({ moderatorId: null, reason }, playerId);
      return 'is not banned.';
    },
  );
}

export function appointModeratorCommand(): Command {
  return actionCommand(
    'appoint-moderator',
    'let a registered player read reports and act on them',
    async ({ moderationActions }, playerId, reason) => {
      await moderationActions.appoint(reason, playerId);
      return 'is a moderator.';
    },
  );
}

export function dismissModeratorCommand(): Command {
  return actionCommand(
    'dismiss-moderator',
    'take the moderator role from a player',
    async ({ moderationActions }, playerId, reason) => {
      await moderationActions.dismiss(reason, playerId);
      return 'is no longer a moderator.';
    },
  );
}

export function moderatorsCommand(): Command {
  return new Command('moderators')
    .description('list the moderators')
    .addHelpText('after', SETTINGS_HELP)
    .action(() =>
      moderate(async ({ moderators, players }) => {
        let count = 0;
        for (const { playerId, appointedAt } of await moderators.all()) {
          const player = await players.inspect(playerId);
          if (player === null) continue;
          const since = appointedAt.toISOString().slice(0, 'yyyy-mm-dd'.length);
          await printLine(`${nameOf(player)}, since ${since}${player.isBanned ? ', banned' : ''}`);
          count++;
        }
        if (count === 0)
          process.stderr.write('There is no moderator. Make one with gaigel appoint-moderator.\n');
      }),
    );
}

async function entryOf(
  { players, texts, moderationLog }: ModerationTools,
  action: ModerationAction,
): Promise<object> {
  const { at, kind, isConfirmed, moderatorId, playerId, tableId, scorePadId, handId, reportId, textRef } =
    action;
  const named = async (id: string): Promise<Partial<Player>> => ({
    id,
    name: (await players.inspect(id))?.name,
  });
  return {
    ...{ at, kind, isConfirmed },
    by: moderatorId === undefined ? 'operator' : await named(moderatorId),
    reason: await moderationLog.reasonOf(action),
    player: playerId && (await named(playerId)),
    text: textRef && (await texts.inspect(textRef))?.text,
    ...{ tableId, scorePadId, handId, reportId },
  };
}

export function moderationLogCommand(): Command {
  return new Command('moderation-log')
    .description('print who did what and why, newest first, as one line of JSON each')
    .option('--player <NAME_OR_ID>', 'only the actions that concerned this player')
    .addHelpText('after', SETTINGS_HELP)
    .action(({ player }: { player?: string }) =>
      moderate(async (tools) => {
        const playerId = player === undefined ? undefined : (await tools.operator.find(player)).id;
        for (let after: string | undefined; ;) {
          const { edges, hasNextPage } = await tools.moderationLog.list(
            { first: LOG_PAGE_SIZE, after },
            playerId,
          );
          for (const { node } of edges) await printLine(JSON.stringify(await entryOf(tools, node)));
          if (!hasNextPage) return;
          after = edges.at(-1)!.cursor;
        }
      }),
    );
}

export function deleteOldChatCommand(): Command {
  return new Command('delete-old-chat')
    .description('delete the chat that release 0.1.0 stored, which does not expire by itself')
    .option('--yes', 'delete it for good; without this, the lines are only counted')
    .addHelpText('after', SETTINGS_HELP)
    .action(({ yes = false }: { yes?: boolean }) =>
      moderate(async ({ retention }) => {
        const { lines, held } = await retention.deleteOldChat({ isDryRun: !yes });
        await printLine(`Chat lines ${yes ? 'deleted' : 'to delete'}: ${lines}`);
        if (held > 0) await printLine(`Kept for open reports: ${held}`);
        if (!yes && lines > 0) await printLine('Nothing was deleted. Run this again with --yes.');
      }),
    );
}

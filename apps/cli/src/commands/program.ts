import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { eraseAccountCommand, exportAccountCommand, resetPasswordCommand } from './accounts';
import { arenaCommand } from './arena';
import { auditCommand } from './audit';
import { backupCommand, restoreCommand } from './backup';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { importCommand } from './import';
import {
  appointModeratorCommand,
  banCommand,
  deleteOldChatCommand,
  dismissModeratorCommand,
  moderationLogCommand,
  moderatorsCommand,
  unbanCommand,
} from './moderation';
import { rebuildCommand } from './rebuild';
import { recoverCommand } from './recover';
import { removeImportCommand } from './remove-import';
import { republishCommand } from './republish';
import { reviewCommand } from './review';
import { projectorCommand, schemaCommand, serveCommand } from './serve';
import { simulateCommand } from './simulate';
import { verifyCommand } from './verify';

export const program = new Command('gaigel')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(projectorCommand())
  .addCommand(simulateCommand())
  .addCommand(arenaCommand())
  .addCommand(exportCommand())
  .addCommand(importCommand())
  .addCommand(removeImportCommand())
  .addCommand(checkCommand())
  .addCommand(verifyCommand())
  .addCommand(reviewCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(recoverCommand())
  .addCommand(rebuildCommand())
  .addCommand(republishCommand())
  .addCommand(auditCommand())
  .addCommand(resetPasswordCommand())
  .addCommand(exportAccountCommand())
  .addCommand(eraseAccountCommand())
  .addCommand(banCommand())
  .addCommand(unbanCommand())
  .addCommand(appointModeratorCommand())
  .addCommand(dismissModeratorCommand())
  .addCommand(moderatorsCommand())
  .addCommand(moderationLogCommand())
  .addCommand(deleteOldChatCommand())
  .addCommand(schemaCommand());

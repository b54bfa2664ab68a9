import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { arenaCommand } from './commands/arena';
import { auditCommand } from './commands/audit';
import { backupCommand, restoreCommand } from './commands/backup';
import { checkCommand } from './commands/check';
import { exportCommand } from './commands/export';
import { importCommand } from './commands/import';
import { rebuildCommand } from './commands/rebuild';
import {
  appointModeratorCommand,
  banCommand,
  deleteOldChatCommand,
  dismissModeratorCommand,
  moderationLogCommand,
  moderatorsCommand,
  unbanCommand,
} from './commands/moderate';
import { eraseAccountCommand, exportAccountCommand, resetPasswordCommand } from './commands/operate';
import { recoverCommand } from './commands/recover';
import { removeImportCommand } from './commands/remove-import';
import { republishCommand } from './commands/republish';
import { reviewCommand } from './commands/review';
import { projectorCommand, schemaCommand, serveCommand } from './commands/serve';
import { simulateCommand } from './commands/simulate';
import { verifyCommand } from './commands/verify';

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

import { ID } from '@nestjs/graphql';

/** The archive follows the tables by a moment. */
export const ARCHIVE_PATIENCE_MS = 3000;

export const WAIT_FOR_ARG = {
  type: () => ID,
  nullable: true,
  description: `A hand that has just ended: wait up to ${ARCHIVE_PATIENCE_MS / 1000} seconds until it is counted.`,
};

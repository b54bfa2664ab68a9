import { actionCollection } from './moderation-log';
import { moderatorCollection } from './moderators';

export * from './moderation-log';
export { Moderators } from './moderators';

export const MODERATION_COLLECTIONS = [moderatorCollection, actionCollection];

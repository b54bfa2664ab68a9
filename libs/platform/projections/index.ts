export { batchesOf } from './consumer/batches';
export * from './consumer/checkpoint';
export { waitAsStandby } from './consumer/consume';
export { type BackgroundJob, startLoops, unlessAborted } from './consumer/retry';
export { GATES, type Generation, inGeneration, POINTER_ID, POINTERS } from './generations/documents';
export { Gate } from './generations/gate';
export { Generations } from './generations/generations';
export { ServingStore } from './generations/serving-store';
export { OvertakenError } from './projector/build';
export * from './projector/definition';
export {
  CHECKPOINT_ID,
  CHECKPOINTS,
  OPEN_STREAMS,
  PARKED_STREAMS,
  type ParkedDocument,
  type ProjectionStatus,
  projectionStatus,
} from './projector/documents';
export { LogReplay } from './projector/log-replay';
export { refuseOtherLog } from './projector/projection';
export { startProjector } from './projector/projector';
export { rebuild } from './projector/rebuild';

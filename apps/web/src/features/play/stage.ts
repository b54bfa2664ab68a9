import type {
  DealVerdict,
  FollowedTable,
  HandView,
  TableEvent,
  TableUpdate,
  TableView,
} from '@gaigel/client';
import type { TakenTrick } from '../../game/board/board-hand';
import type { Outcome } from '../../game/board/hand-outcome';
import { createStore, type Store } from '../../shared/store';
import type { Followed } from '../../shared/session/use-live';
import { msUntilOwnClock } from './own-clock';

/** Long enough to read six cards. The animation `gather` ends with it. */
export const TRICK_LIES_MS = 1800;
export const REMARK_STAYS_MS = 4000;

/** Covers the time that the server's word took to arrive. */
const CLOCK_MARGIN_MS = 250;

export type Umschlagen = Pick<Extract<TableEvent, { __typename: 'SeatsDrawn' }>, 'cards' | 'order'>;

export interface Ending extends Outcome {
  handId: string;
  verdict: DealVerdict | undefined;
  /** As it ended, unless the next one came in the same update. */
  hand: HandView | null;
  /** The Aus or the challenge that ended it. */
  call?: TableEvent;
}

/** The table as it is, and what has just happened and still needs a look. */
export interface Scene {
  stage: Stage;
  view: TableView;
  events: readonly TableEvent[];
  /** Those that are still in the air, such as a meld or a signal. */
  fresh: readonly TableEvent[];
  taken: TakenTrick | null;
  ending: Ending | null;
  umschlagen: Umschlagen | null;
  /** How far this device's clock is ahead of the server's. Null until an event has shown it. */
  clockAheadMs: number | null;
  /** The viewer's own clock runs. Nothing that keeps them from moving is on show then. */
  isClockRunning: boolean;
}

function lastOf<Name extends TableEvent['__typename']>(
  events: readonly TableEvent[],
  name: Name,
): Extract<TableEvent, { __typename: Name }> | undefined {
  return events.findLast(
    (event): event is Extract<TableEvent, { __typename: Name }> => event.__typename === name,
  );
}

function endingOfView({ hand }: TableView, verdicts: readonly DealVerdict[]): Ending | null {
  if (!hand?.result || !hand.points) return null;
  const { id: handId, result, points, tricks } = hand;
  const verdict = verdicts.find((each) => each.handId === handId);
  return { handId, result, points, tricks, gigackel: false, verdict, hand };
}

/** From the events, as one update may hold both the end of a hand and the next deal. */
function endingOfUpdate({ events, verdicts, view }: TableUpdate): Ending | undefined {
  const ended = lastOf(events, 'HandEnded');
  const handId = view.practice ? view.hand?.id : lastOf(events, 'HandScored')?.handId;
  if (!ended || !handId) return undefined;
  const { result, sidePoints: points, tricks, gigackel } = ended;
  const verdict = verdicts.find((each) => each.handId === handId);
  const hand = view.hand?.id === handId ? view.hand : null;
  const cause = events[events.indexOf(ended) - 1];
  const call =
    lastOf(events, 'AusCalled') === cause || lastOf(events, 'SideChallenged') === cause ? cause : undefined;
  return { handId, result, points, tricks, gigackel, verdict, hand, call };
}

/** Paces a followed table for the eye. It never holds the view back, so no move answers an old one. */
export class Stage implements Followed<Scene> {
  private readonly scene: Store<Scene>;
  private clockTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly table: FollowedTable) {
    const { view, verdicts } = table;
    const nothing = { events: [], fresh: [], taken: null, umschlagen: null, clockAheadMs: null };
    this.scene = createStore<Scene>({ ...nothing, stage: this, view, ending: null, isClockRunning: false });
    this.change({ ending: endingOfView(view, verdicts) });
    table.onUpdate((update) => this.show(update));
  }

  get value(): Scene {
    return this.scene.get();
  }

  get ended(): FollowedTable['ended'] {
    return this.table.ended;
  }

  onChange(listener: (scene: Scene) => void): () => void {
    return this.scene.subscribe(() => listener(this.value));
  }

  stop(): void {
    clearTimeout(this.clockTimer);
    this.table.stop();
  }

  bringOut(umschlagen: Umschlagen | null): void {
    this.change({ umschlagen });
  }

  putAway(what: 'taken' | 'ending' | 'umschlagen'): void {
    this.change({ [what]: null, taken: null });
  }

  private show(update: TableUpdate): void {
    const { events, view } = update;
    const before = this.value;
    const isSameHand = view.hand?.id === before.view.hand?.id;
    const taken = isSameHand && lastOf(events, 'TrickTaken') ? view.hand?.lastTrick : undefined;
    // The event that came quickest says the most about the clocks.
    const lags = [
      ...events.slice(-1).map(({ at }) => Date.now() - Date.parse(at)),
      before.clockAheadMs ?? [],
    ].flat();
    this.change({
      view,
      events: [...before.events, ...events],
      fresh: [...before.fresh, ...events],
      taken: taken ?? before.taken,
      ending: endingOfUpdate(update) ?? before.ending,
      umschlagen: lastOf(events, 'SeatsDrawn') ?? before.umschlagen,
      clockAheadMs: lags.length > 0 ? Math.min(...lags) : null,
    });

    if (taken) setTimeout(() => this.value.taken === taken && this.putAway('taken'), TRICK_LIES_MS);
    setTimeout(() => this.change({ fresh: this.value.fresh.slice(events.length) }), REMARK_STAYS_MS);
  }

  private change(change: Partial<Scene>): void {
    const scene = { ...this.value, ...change };
    const waitMs = msUntilOwnClock(scene.view, Date.now() - (scene.clockAheadMs ?? 0) + CLOCK_MARGIN_MS);
    const isClockRunning = waitMs !== null && waitMs <= 0;
    clearTimeout(this.clockTimer);
    if (waitMs !== null && !isClockRunning) this.clockTimer = setTimeout(() => this.change({}), waitMs);
    const cleared = isClockRunning && { taken: null, ending: null, umschlagen: null };
    this.scene.set({ ...scene, ...cleared, isClockRunning });
  }
}

import { hasReason, isFailure, type TablePresence, type TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'wouter';
import { type Lineup, nameSeats } from '../../game/board/lineup';
import { describeFailure } from '../../shared/language/failures';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useAwaitStart } from '../lobby/awaited-starts';
import { Declines } from '../lobby/rematch/rematch-answers';
import { REMATCH_TEXTS } from '../lobby/rematch/rematch-texts';
import { WaitingRoom } from '../lobby/waiting-room/waiting-room';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Empty, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import type { Somebody } from '../../shared/ui/player-name';
import { useLive } from '../../shared/session/use-live';
import { ChatPanel } from './chat';
import { RunningTable } from './running-table';
import { type Scene, Stage } from './stage';
import { useMatchPlayers } from './use-match-players';
import { playerIn, useNames } from '../lobby/use-names';

const TEXTS = defineTexts({
  en: {
    title: 'Table',
    gone: 'This table is closed, or it needs an invite link.',
    home: 'To the first page',
  },
  de: {
    title: 'Tisch',
    gone: 'Dieser Tisch ist geschlossen, oder er braucht einen Einladungslink.',
    home: 'Zur Startseite',
  },
});

function lineupOf(
  view: TableView,
  players: (Somebody | null)[],
  presence: TablePresence | undefined,
): Lineup {
  const named = nameSeats(players);
  const seats = view.seats.map(({ number, side, occupant, standIn }) => {
    const isOffline = !!occupant?.playerId && presence?.playerIds.includes(occupant.playerId) === false;
    return {
      ...named[number]!,
      side,
      isAway: standIn,
      isOffline: isOffline && number !== view.mySeat,
      isOverdue: number === presence?.overdueSeat && number !== view.mySeat,
    };
  });
  return { seats, mySeat: view.mySeat, viewpoint: view.mySeat ?? 0 };
}

/** Says that the table is gone. The children give the reason, where it is known. */
function Gone({ children }: { children?: ReactNode }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <Page title={texts.title} narrow>
      <Empty>
        {children ?? <p>{texts.gone}</p>}
        <Link className="button" href="/">
          {texts.home}
        </Link>
      </Empty>
    </Page>
  );
}

function OpenTable({ scene, inviteCode }: { scene: Scene; inviteCode: string | null }): ReactNode {
  const { view } = scene;
  const { off } = useTexts(REMATCH_TEXTS);
  const me = useMe();
  const names = useNames(view, inviteCode);
  const players = useMatchPlayers(view, names);
  const presence = useLive(['presence', view.id], () => client.presence.follow(view.id, { inviteCode })).data;
  const isMember = view.mySeat !== null || me?.id === view.hostId;
  useAwaitStart(view);

  if (view.matchId !== null)
    return (
      <RunningTable
        scene={scene}
        lineup={lineupOf(view, players, presence)}
        name={names?.name}
        isMember={isMember}
      />
    );
  if (view.closed && view.rematchOfId)
    return (
      <Gone>
        <strong role="status">{off}</strong>
        {names && <Declines declines={view.rematchDeclines} playerOf={(id) => playerIn(names, id)} />}
      </Gone>
    );
  if (view.closed) return <Gone />;
  return (
    <WaitingRoom {...{ view, names, presence, inviteCode }}>
      {isMember && <ChatPanel scene={scene} />}
    </WaitingRoom>
  );
}

/**
 * Follows a table. A tournament's table starts before its players arrive, so they fetch the draw for seats that they
 * have missed.
 */
async function openStage(id: string, inviteCode: string | null): Promise<Stage> {
  const table = await client.follow(id, { inviteCode });
  const stage = new Stage(table);
  const { tournament, mySeat } = table.view;
  // A failure is ignored, since the match can be played without seeing the draw.
  if (tournament && mySeat !== null)
    client.tables.seatDraw(id).then(
      (draw) => stage.showSeatDraw(draw),
      () => undefined,
    );
  return stage;
}

export default function TablePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const inviteCode = useSearchParams()[0].get('invite');
  const followed = useLive(['table', id], () => openStage(id, inviteCode));
  if (hasReason(followed.error, 'NO_ONLOOKERS'))
    return (
      <Gone>
        <p>{describeFailure(followed.error)}</p>
      </Gone>
    );
  if (isFailure(followed.error, 'NOT_FOUND', 'INVALID_INPUT')) return <Gone />;
  return <Loaded from={followed}>{(scene) => <OpenTable scene={scene} inviteCode={inviteCode} />}</Loaded>;
}

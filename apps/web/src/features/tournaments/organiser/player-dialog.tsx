import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../../shared/language/failures';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { Dialog } from '../../../shared/ui/dialog';
import { splitNumber } from '../../../shared/ui/namesakes';
import { nameOf } from '../../../shared/ui/player-name';
import { Select } from '../../../shared/ui/select';
import { Problem, TextField } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { byName, type Entrant, entrantName, entrantsOf, hasEnded, hasLeft, isHere } from '../entries';
import { readableCode } from '../formats';
import { MAX_NAME_LENGTH } from '../names/check-names';
import { NAMES_TEXTS } from '../names/names-texts';
import { useCodes } from '../use-codes';
import { ORGANISER_TEXTS } from './organiser-texts';

interface PlayerActionsProps {
  tournament: Tournament;
  entrant: Entrant;
  onDone: () => void;
}

function PlayerActions({ tournament, entrant, onDone }: PlayerActionsProps): ReactNode {
  const texts = useTexts(NAMES_TEXTS);
  const { remove, removeTitle } = useTexts(ORGANISER_TEXTS);
  const [name, setName] = useState(splitNumber(entrant.name ?? '')[0]);
  const [asked, setAsked] = useState<'erase' | 'remove' | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const { run, isBusy } = useAction(setFailure);
  const { id, closed } = tournament;
  const { enteredByName, onRoster, claimed, status } = entrant;
  const playerId = entrant.playerId!;
  const code = useCodes(tournament).data?.claims.find((claim) => claim.playerId === playerId)?.code;
  const isTyped = enteredByName && !onRoster;
  const isOn = !hasEnded(tournament);
  const { tournaments } = client;
  const act = (work: () => Promise<unknown>): void => run(() => work().then(onDone));
  const button = (label: string, onClick: () => void): ReactNode => (
    <button className="button small" aria-disabled={isBusy} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <>
      {isTyped ? (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            act(() => tournaments.renameEntrant(id, playerId, name));
          }}
        >
          <TextField
            label={texts.name}
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            onChange={setName}
          />
          <button className="button primary" aria-disabled={isBusy}>
            {texts.rename}
          </button>
        </form>
      ) : (
        <p className="muted">{onRoster ? texts.onRoster : texts.ownName}</p>
      )}
      {claimed && <p>{texts.claimedBy(nameOf(entrant))}</p>}
      {code && (
        <p>
          {texts.claimCode} <code>{readableCode(code)}</code>
        </p>
      )}
      {failure && <Problem>{describeFailure(failure)}</Problem>}
      <div className="row">
        {isOn &&
          !hasLeft(entrant) &&
          (isHere(entrant)
            ? button(texts.checkOut, () => act(() => tournaments.checkOut(id, playerId)))
            : button(texts.checkIn, () => act(() => tournaments.checkIn(id, playerId))))}
        {claimed && !closed && button(texts.release, () => act(() => tournaments.releaseClaim(id, playerId)))}
        {isTyped && entrant.name !== null && button(texts.erase, () => setAsked('erase'))}
        {isOn && status !== 'removed' && button(remove, () => setAsked('remove'))}
      </div>
      {asked === 'erase' && (
        <ConfirmDialog
          title={`${texts.erase}?`}
          action={texts.erase}
          onConfirm={() => act(() => tournaments.eraseEntrantName(id, playerId))}
          onClose={() => setAsked(null)}
        >
          {texts.eraseMeaning}
        </ConfirmDialog>
      )}
      {asked === 'remove' && (
        <ConfirmDialog
          title={removeTitle(entrantName(entrant))}
          action={remove}
          onConfirm={() => act(() => tournaments.remove(id, playerId))}
          onClose={() => setAsked(null)}
        >
          {texts.removeMeaning}
        </ConfirmDialog>
      )}
    </>
  );
}

interface PlayerDialogProps {
  tournament: Tournament;
  onChanged: () => void;
  onClose: () => void;
}

/** Offers all that an organiser can do about one player of a tournament with real cards. */
export function PlayerDialog({ tournament, onChanged, onClose }: PlayerDialogProps): ReactNode {
  const { edit } = useTexts(NAMES_TEXTS);
  const texts = useTexts(ORGANISER_TEXTS);
  const [chosen, setChosen] = useState<string | null>(null);
  const entrants = byName(entrantsOf(tournament), entrantName).filter(({ playerId }) => playerId !== null);
  const entrant = entrants.find(({ playerId }) => playerId === chosen);
  return (
    <Dialog title={edit} onClose={onClose}>
      <Select
        label={texts.player}
        value={chosen}
        options={[
          [null, texts.choose],
          ...entrants.map((each) => [each.playerId, entrantName(each)] as const),
        ]}
        onChange={setChosen}
      />
      {entrant && (
        <PlayerActions
          key={chosen}
          {...{ tournament, entrant }}
          onDone={() => {
            onChanged();
            onClose();
          }}
        />
      )}
    </Dialog>
  );
}

import { hasReason, type Tournament, type TournamentTable } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { roundNameIn, titleOf, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { describeFailure } from '../../../shared/language/failures';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { TextField } from '../../../shared/ui/text-field';
import { readableCode } from '../formats';
import { slipPath } from '../paths';
import { useTournament } from '../use-tournament';
import { SlipForm } from './slip-form';
import { SLIP_TEXTS } from './slip-texts';

function CodeForm({ id, code = '', problem }: { id: string; code?: string; problem?: string }): ReactNode {
  const texts = useTexts(SLIP_TEXTS);
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState(readableCode(code));
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(slipPath(id, typed.replace(/[^a-z\d]/gi, '')));
      }}
    >
      <TextField
        label={texts.code}
        problem={problem}
        value={typed}
        required
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        onChange={setTyped}
      />
      <button className="button primary">{texts.next}</button>
    </form>
  );
}

function TableOfSlip({ tournament, code }: { tournament: Tournament; code: string }): ReactNode {
  const texts = useTexts(SLIP_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { id, currentRound } = tournament;
  const found = useQuery({
    queryKey: ['table of slip', id, code],
    queryFn: () => client.tournaments.tableOfSlip(id, code),
    gcTime: 0,
  });
  if (hasReason(found.error, 'CODE_UNKNOWN'))
    return <CodeForm {...{ id, code }} problem={describeFailure(found.error)} />;

  const show = ({ round, number }: TournamentTable): ReactNode => (
    <section className="panel stack">
      <h2>
        {roundNameIn(tournament, round)} · {words.table(number)}
      </h2>
      {round === currentRound?.number ? (
        <SlipForm {...{ tournament, code }} table={currentRound.tables[number - 1]!} />
      ) : (
        <p>{texts.over}</p>
      )}
    </section>
  );
  return <Loaded from={found}>{show}</Loaded>;
}

/** Lets a table send its result. The code on its slip stands in for an account. */
export default function SlipPage(): ReactNode {
  const texts = useTexts(SLIP_TEXTS);
  const { id, code } = useParams<{ id: string; code?: string }>();
  return (
    <Page title={texts.title} narrow>
      <Loaded from={useTournament()}>
        {(tournament) => (
          <>
            {code ? <TableOfSlip {...{ tournament, code }} /> : <CodeForm id={id} />}
            <Link href={`/tournament/${id}`}>
              <bdi>{titleOf(tournament)}</bdi>
            </Link>
          </>
        )}
      </Loaded>
    </Page>
  );
}

import type { Commit } from '@gaigel/event-log';
import { faultInRecordedDeal } from '@gaigel/fair-deal';
import { type HandImported, importIdOf } from '@gaigel/imports';
import { type CardsDealt, type HandEvent, isHandEvent, RULES_REVISION } from '@gaigel/rules';
import { type DeckCut, type HandScored, type TableEvent, tableIdOf } from '@gaigel/table';
import { HandReferee, type Objection } from './hand-referee';
import { type AuditReport, Findings, type LogFault } from './report';

interface StreamState {
  /** The seed commitments by hand number. Each is kept until its hand is scored. */
  commitments: Map<number, string>;
  handId: string | null;
  /** A practice hand is not judged: it is partly a copy, has no deal of its own, and counts for nothing. */
  isPractice?: true;
  cut?: DeckCut;
  dealt?: CardsDealt;
  /** The referee is dropped after the first objection to a hand, since all further ones would follow from it. */
  referee?: HandReferee;
}

/** Judges every move and every deal in the log again. It remembers only the running hands. */
export class LogReferee {
  handsRefereed = 0;
  dealsVerified = 0;
  readonly faults = new Findings<LogFault>();
  readonly olderRules: AuditReport['olderRules'] = { hands: {}, judgedOtherwise: new Findings() };
  private readonly streams = new Map<string, StreamState>();

  inspect(commit: Commit): void {
    const { stream } = commit;
    const importId = importIdOf(stream);
    if (importId === null && tableIdOf(stream) === null) return;
    const state: StreamState = this.streams.get(stream) ?? { commitments: new Map(), handId: importId };
    if (commit.closes) this.streams.delete(stream);
    else this.streams.set(stream, state);
    try {
      const events =
        importId === null
          ? (commit.events as TableEvent[])
          : (commit.events as HandImported[]).flatMap((imported) => imported.events);
      for (const event of events) this.judge(event, state, commit);
      this.objectToPlay(state.referee?.judgeEndOfCommit(), state, commit);
    } catch {
      // The error's own message might quote an event.
      this.objectToPlay({ kind: 'malformed', message: 'An event is malformed.' }, state, commit);
    }
  }

  private judge(event: TableEvent, state: StreamState, commit: Commit): void {
    if (event.type === 'TableCreated' && event.practice) state.isPractice = true;
    if (state.isPractice) return;
    if (event.type === 'SeedCommitted') state.commitments.set(event.handNumber, event.commitment);
    else if (event.type === 'DeckCut') Object.assign(state, { cut: event, handId: event.handId });
    else if (event.type === 'HandScored') this.judgeDeal(event, state, commit);
    else if (isHandEvent(event)) this.judgePlay(event, state, commit);
  }

  private judgePlay(event: HandEvent, state: StreamState, commit: Commit): void {
    if (event.type === 'CardsDealt') {
      const { rulesRevision } = (state.dealt = event);
      if (rulesRevision > RULES_REVISION) {
        const message = `The hand was played under rules revision ${rulesRevision}. Audit with that release.`;
        this.objectToPlay({ kind: 'newerRules', message }, state, commit);
        return;
      }
      const { hands } = this.olderRules;
      if (rulesRevision < RULES_REVISION) hands[rulesRevision] = (hands[rulesRevision] ?? 0) + 1;
      else this.handsRefereed++;
      state.referee = new HandReferee(event);
    }
    this.objectToPlay(state.referee?.judge(event), state, commit);
  }

  /**
   * Checks the deal's proof, which reaches the log only when the hand is scored. The proof must hold under any rules.
   */
  private judgeDeal({ handNumber, proof }: HandScored, state: StreamState, commit: Commit): void {
    const promised = state.commitments.get(handNumber) ?? proof.commitment;
    state.commitments.delete(handNumber);
    let message = faultInRecordedDeal(proof, state.dealt!)?.message;
    if (promised !== proof.commitment)
      message ??= 'The commitment is not the one that was given before the deal.';
    if (state.cut?.cut !== proof.cut) message ??= 'The cut in the proof is not the one that was made.';
    if (message === undefined) this.dealsVerified++;
    else this.faults.add(placed({ kind: 'wrongDeal', message }, state, commit));
  }

  private objectToPlay(objection: Objection | null | undefined, state: StreamState, commit: Commit): void {
    if (!objection) return;
    delete state.referee;
    const isOlder = (state.dealt?.rulesRevision ?? RULES_REVISION) < RULES_REVISION;
    (isOlder ? this.olderRules.judgedOtherwise : this.faults).add(placed(objection, state, commit));
  }
}

function placed(objection: Objection, { handId }: StreamState, { stream, version }: Commit): LogFault {
  return { stream, version, handId, ...objection };
}

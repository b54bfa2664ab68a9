import type { FollowedTable } from '@gaigel/client';
import WebSocket from 'ws';
import { PUBLIC_EVENTS } from './check';
import type { History, Sent, Viewing } from './history';

const RECORDED = /^mutation (Move|Cut)\(/;

/** This class notes what clients send and are told, on the wire, so that each retry and each answer counts. */
export class Recorder implements History {
  readonly sent: Sent[] = [];
  readonly viewings: Viewing[] = [];
  acknowledged = 0;
  private readonly byKey = new Map<string, Sent>();

  /** Returns the socket class for one player's client. */
  socketFor(player: { id: string }) {
    const asked = (text: string) => this.noteRequest(player.id, text);
    const answered = (sent: Sent, text: string) => this.noteAnswer(sent, text);
    return class extends WebSocket {
      private readonly waiting = new Map<string, Sent>();

      constructor(url: string, protocol: string) {
        super(url, protocol);
        this.on('message', (data: Buffer) => {
          // Most messages are updates, which need not be parsed twice.
          const id = /"id":"([^"]+)"/.exec(data.toString('utf8', 0, 80))?.[1] ?? '';
          const sent = this.waiting.get(id);
          if (this.waiting.delete(id)) answered(sent!, data.toString());
        });
      }

      override send(text: any) {
        const request = asked(text);
        if (request) this.waiting.set(request.id, request.sent);
        super.send(text);
      }
    };
  }

  watch(table: FollowedTable) {
    const { phase } = table.view;
    const viewing: Viewing = {
      tableId: table.id,
      events: [],
      sawTheStart: phase === 'seating',
      sawTheEnd: phase === 'ended',
    };
    const note = (events: readonly any[]) => {
      for (const { __typename: type, at, seat, card } of events)
        if (PUBLIC_EVENTS.has(type)) viewing.events.push({ type, at, seat, card });
    };
    this.viewings.push(viewing);
    note(table.events);
    table.onUpdate(({ events, view }) => {
      note(events);
      viewing.sawTheEnd = view.phase === 'ended';
    });
    return table;
  }

  private noteRequest(playerId: string, text: string) {
    const { id, payload } = JSON.parse(text);
    if (!RECORDED.test(payload?.query)) return null;
    const { key, tableId, move = {} } = payload.variables;
    const card = Object.values<string>(move).find((value) => /^[EBHS][ATKOU7]$/.test(value));
    const sent = this.byKey.get(key) ?? { playerId, key, tableId, card, answers: [] };
    if (!this.byKey.has(key)) this.sent.push(sent);
    this.byKey.set(key, sent);
    return { id, sent };
  }

  private noteAnswer(sent: Sent, text: string) {
    const [result] = Object.values<any>(JSON.parse(text).payload?.data ?? {});
    sent.answers.push(result?.cursor ? 'accepted' : (result?.code ?? 'UNEXPECTED'));
    if (!result?.cursor || sent.acknowledgedAt) return;
    sent.acknowledgedAt = Date.now();
    this.acknowledged++;
  }
}

import {
  CreateGuestDocument,
  FindPlayersDocument,
  MeDocument,
  PlayerDocument,
  StatisticsDocument,
} from '../operations.generated';
import type { Api } from '../transport/api';
import type { Player, SignedIn, Statistics } from '../types';

export class Players {
  constructor(
    private readonly api: Api,
    private readonly useToken: (token: string) => void,
  ) {}

  /** From then on the client acts as this guest. Keep the token to come back as them. */
  async createGuest(name: string): Promise<SignedIn> {
    const signedIn = await this.api.mutate(CreateGuestDocument, { name });
    this.useToken(signedIn.token);
    return signedIn;
  }

  me(): Promise<Player> {
    return this.api.query(MeDocument, {});
  }

  get(id: string): Promise<Player> {
    return this.api.query(PlayerDocument, { id });
  }

  /** Registered players whose name begins so, in the order of their names. */
  find(name: string, options: { first?: number } = {}): Promise<Player[]> {
    return this.api.query(FindPlayersDocument, { name, ...options });
  }

  /** `waitFor` names a hand that has just ended and should be counted. */
  async statistics(id: string, options: { waitFor?: string } = {}): Promise<Statistics> {
    return (await this.api.query(StatisticsDocument, { id, ...options })).statistics;
  }
}

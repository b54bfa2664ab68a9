import { GaigelError } from '../common/errors';
import {
  InvitationFromLinkDocument,
  type InvitationFromLinkQuery,
  RulesFromLinkDocument,
  RulesLinkDocument,
  TableLinkDocument,
} from '../graphql/operations.generated';
import { siteUrlOf } from '../transport/address';
import type { Api } from '../transport/api';
import type { Accepted, Rules, RulesInput } from '../graphql/types';
import type { Site } from './site';
import type { Tables } from './tables';

/** Makes whole links to share, and reads them or their paths. */
export class Links {
  constructor(
    private readonly api: Api,
    private readonly tables: Tables,
    private readonly site: Site,
    private readonly socketUrl: string,
  ) {}

  /** On the server's public address if it has one, and otherwise on the one that this client uses. */
  async toPath(path: string): Promise<string> {
    return ((await this.site.get()).publicUrl ?? siteUrlOf(this.socketUrl)) + path;
  }

  /** For a private table, it holds the invite code. */
  async toTable(id: string): Promise<string> {
    const { link } = await this.api.query(TableLinkDocument, { id });
    if (link === null) throw new GaigelError('NOT_SEATED', 'Only its players can invite to a private table.');
    return this.toPath(link);
  }

  async toRules(input: RulesInput): Promise<string> {
    return this.toPath((await this.api.query(RulesLinkDocument, { input })).link);
  }

  invitationIn(link: string): Promise<InvitationFromLinkQuery['invitationFromLink']> {
    return this.api.query(InvitationFromLinkDocument, { link });
  }

  rulesIn(link: string): Promise<Rules> {
    return this.api.query(RulesFromLinkDocument, { link });
  }

  async join(link: string, wish: { seat?: number } = {}): Promise<Accepted> {
    const { tableId, inviteCode } = await this.invitationIn(link);
    return this.tables.join(tableId, { ...wish, inviteCode });
  }
}

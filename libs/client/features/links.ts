import { GaigelError } from '../common/errors';
import {
  InvitationFromLinkDocument,
  type InvitationFromLinkQuery,
  RulesFromLinkDocument,
  RulesLinkDocument,
  SiteDocument,
  TableLinkDocument,
} from '../graphql/operations.generated';
import { siteUrlOf } from '../transport/address';
import type { Api } from '../transport/api';
import type { Accepted, Rules, RulesInput, SiteInfo } from '../graphql/types';
import type { Tables } from './tables';

/** Reads what the operator has configured, such as the server's public address and its legal pages. */
export class Site {
  constructor(private readonly api: Api) {}

  get(): Promise<SiteInfo> {
    return this.api.query(SiteDocument, {});
  }
}

/** Builds absolute links to share, and reads such links or their paths. */
export class Links {
  constructor(
    private readonly api: Api,
    private readonly tables: Tables,
    private readonly site: Site,
    private readonly socketUrl: string,
  ) {}

  /** The link uses the server's public address if it has one, and otherwise the address that this client uses. */
  async toPath(path: string): Promise<string> {
    return ((await this.site.get()).publicUrl ?? siteUrlOf(this.socketUrl)) + path;
  }

  /** The link to a private table holds the invite code. */
  async toTable(id: string): Promise<string> {
    const { link } = await this.api.query(TableLinkDocument, { id });
    if (link === null)
      throw new GaigelError('NOT_SEATED', 'Only the players at a private table can get its invite link.');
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

  async join(link: string, input: { seat?: number } = {}): Promise<Accepted> {
    const { tableId, inviteCode } = await this.invitationIn(link);
    return this.tables.join(tableId, { ...input, inviteCode });
  }
}

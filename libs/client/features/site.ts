import { SiteDocument } from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { SiteInfo } from '../graphql/types';

export class Site {
  constructor(private readonly api: Api) {}

  get(): Promise<SiteInfo> {
    return this.api.query(SiteDocument, {});
  }
}

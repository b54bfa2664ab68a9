import { SiteDocument } from '../operations.generated';
import type { Api } from '../transport/api';
import type { SiteInfo } from '../types';

export class Site {
  constructor(private readonly api: Api) {}

  get(): Promise<SiteInfo> {
    return this.api.query(SiteDocument, {});
  }
}

import { TableDirectory } from '@gaigel/play';
import { Controller, Get } from '@nestjs/common';
import { Requests } from '../transport/requests/requests';
import { Limits } from '../transport/limits/limits';

interface Status {
  sockets: number;
  subscriptions: number;
  /** Those that wait or are under way, this one included. */
  requests: number;
  /** To tables. If they grow while the subscriptions do not, something leaks. */
  listeners: number;
  /** Since the start. */
  rateRefusals: number;
}

/** What clients hold on this node, for the operator who sets the limits. */
@Controller()
export class StatusController {
  constructor(
    private readonly limits: Limits,
    private readonly requests: Requests,
    private readonly directory: TableDirectory,
  ) {}

  @Get('statusz')
  status(): Status {
    const { openingSockets, sockets, subscriptions, rates } = this.limits;
    return {
      sockets: openingSockets.total + sockets.total,
      subscriptions: subscriptions.total,
      requests: this.requests.count,
      listeners: this.directory.listenerCount,
      rateRefusals: Object.values(rates).reduce((sum, { refusals }) => sum + refusals, 0),
    };
  }
}

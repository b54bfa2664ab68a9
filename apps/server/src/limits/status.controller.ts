import { TableDirectory } from '@gaigel/live';
import { Controller, Get } from '@nestjs/common';
import { Limits } from './limits';

/** What clients hold on this node. Listeners that outnumber the subscriptions ever more would be a leak. */
@Controller()
export class StatusController {
  constructor(
    private readonly limits: Limits,
    private readonly directory: TableDirectory,
  ) {}

  @Get('statusz')
  status(): { sockets: number; subscriptions: number; listeners: number } {
    const { openingSockets, sockets, subscriptions } = this.limits;
    return {
      sockets: openingSockets.total + sockets.total,
      subscriptions: subscriptions.total,
      listeners: this.directory.listenerCount,
    };
  }
}

import { LiveNode } from '@gaigel/streams';
import { Controller, Get, ServiceUnavailableException } from '@nestjs/common';

@Controller()
export class HealthController {
  constructor(private readonly node: LiveNode) {}

  @Get('healthz')
  health(): { status: string } {
    return { status: 'alive' };
  }

  @Get('readyz')
  readiness(): { status: string } {
    if (!this.node.isReady)
      throw new ServiceUnavailableException({ status: 'not caught up with the event log' });
    return { status: 'ready' };
  }
}

import { serverForSuite } from '../support/server';
import { runEvening } from './evening';
import { browserRig } from './rig';

const suite = serverForSuite();
const rig = browserRig(suite);

it('runs an evening of 40 with real cards, in English', () => runEvening(suite, rig, 'en'));

import { lanAddresses } from './lan';

const v4 = (address: string) => [{ address, family: 'IPv4' as const, internal: false }];
const lo = [{ address: '127.0.0.1', family: 'IPv4' as const, internal: true }];

it('prefers a real interface, then a private address, then Wi-Fi', () => {
  const interfaces = {
    lo,
    docker0: v4('172.17.0.1'),
    tailscale0: v4('100.64.0.7'),
    eth2: v4('169.254.3.4'),
    eth0: v4('10.0.0.5'),
    wlp3s0: v4('192.168.178.20'),
  };
  expect(lanAddresses(interfaces)).toEqual([
    '192.168.178.20',
    '10.0.0.5',
    '169.254.3.4',
    '172.17.0.1',
    '100.64.0.7',
  ]);
});

it('passes over the virtual switch of Windows', () => {
  const [first] = lanAddresses({ 'vEthernet (WSL)': v4('172.20.0.1'), Ethernet: v4('192.168.2.9') });
  expect(first).toBe('192.168.2.9');
});

it('says so if there is no network', () => {
  const eth0 = [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }];
  expect(() => lanAddresses({ lo, eth0 })).toThrow('--lan needs a network');
});

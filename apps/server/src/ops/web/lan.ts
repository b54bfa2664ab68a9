import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { renderANSI } from 'uqr';

export const EVERY_ADDRESS = '0.0.0.0';

/** Matches the interfaces of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt)/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Ranks an address by how likely a phone in the room reaches it. A lower rank is better. */
function rankOf(name: string, address: string): number {
  const isPrivate = ipaddr.parse(address).range() === 'private';
  return (VIRTUAL.test(name) ? 4 : 0) + (isPrivate ? 0 : 2) + (WIRELESS.test(name) ? 0 : 1);
}

/** Returns this machine's IPv4 addresses, starting with the one that a phone in the room most likely reaches. */
export function lanAddresses(interfaces: Interfaces = networkInterfaces()): string[] {
  const addresses = Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
  if (addresses.length > 0) return addresses;
  throw new Error(
    '--lan needs a network, and this machine has no IPv4 address on one. Join a Wi-Fi or plug in a cable.',
  );
}

/**
 * Builds the invitation for the terminal. The QR code sets its own colours, because a camera needs dark on light in
 * any theme.
 */
export function lanInvitation(publicUrl: string, lanUrls: string[]): string {
  const others = lanUrls.filter((url) => url !== publicUrl);
  return [
    `\n${renderANSI(publicUrl, { border: 2 })}\n`,
    `Scan this, or open ${publicUrl} on any device in the same network.`,
    ...(others.length > 0 ? [`If that fails, set GAIGEL_PUBLIC_URL to ${others.join(' or ')}`] : []),
  ].join('\n');
}

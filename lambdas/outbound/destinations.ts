import ipaddr from 'ipaddr.js';

/** Whether requests may go to this IP address. */
export type DestinationRule = (address: string) => boolean;

const OWN_NETWORK = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];
/** Where a cloud answers with its credentials, from within those ranges. Most do at a link-local address. */
const METADATA_SERVICES = ['fd00:ec2::254', '100.100.100.200'];

/** An IPv4 address inside an IPv6 one counts as itself, or as a range of its own that is not unicast. */
export const publicOnly: DestinationRule = (address) => {
  const parsed = ipaddr.process(address);
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isGlobal && parsed.range() === 'unicast';
};

export const publicOrPrivate: DestinationRule = (address) => {
  const parsed = ipaddr.process(address);
  const isOwn =
    OWN_NETWORK.includes(parsed.range()) && !METADATA_SERVICES.includes(parsed.toString());
  return isOwn || publicOnly(address);
};

import ipaddr from 'ipaddr.js';

/** Whether this name or address, as `--host` or a URL has it, is reached only from this machine. */
export function isLoopback(host: string): boolean {
  const name = host.replace(/^\[(.*)\]$/, '$1');
  if (ipaddr.isValid(name)) return ipaddr.process(name).range() === 'loopback';
  return /(^|\.)localhost$/i.test(name);
}

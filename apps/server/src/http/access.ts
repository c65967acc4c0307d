import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { SumwrightError } from '@sumwright/core';
import type { Settings } from '../settings.js';
import { Refusal } from './failures.js';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  if (family === 0) return host.toLowerCase() === 'localhost';
  return LOOPBACK.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

const withoutPort = (host: string) => host.replace(/:\d+$/, '').toLowerCase();
const digestOf = (text: string) => createHash('sha256').update(text).digest();

/** Who may use the server. Settings that would leave it open to a network throw. */
export class Access {
  private readonly onLoopback: boolean;
  private readonly allowed: ReadonlySet<string>;
  private readonly key: Buffer | undefined;

  constructor({ host, apiKey, allowedHosts }: Pick<Settings, 'host' | 'apiKey' | 'allowedHosts'>) {
    this.onLoopback = isLoopback(host);
    this.allowed = new Set(allowedHosts.map(withoutPort));
    this.key = apiKey === undefined ? undefined : digestOf(apiKey);
    if (this.key || (this.onLoopback && allowedHosts.length === 0)) return;
    throw new SumwrightError(
      'invalid-option',
      `Other machines could reach a server at "${this.onLoopback ? allowedHosts[0] : host}", so it needs a key. ` +
        'Set SUMWRIGHT_API_KEY to a long random text, which clients then send as a bearer token.',
    );
  }

  /**
   * Any web page can make a browser send requests to loopback. Such a request has that page's
   * `Origin` or, if the page has pointed its own name at loopback, its name as the `Host`.
   */
  checkSender({ host = '', origin }: IncomingHttpHeaders): void {
    if (!this.onLoopback) return;
    const name = withoutPort(host);
    if (!isLoopback(name) && !this.allowed.has(name)) {
      const message = 'This server answers only to localhost. Behind a proxy, add --allow-host.';
      throw new Refusal('forbidden', message);
    }
    const sender = origin?.replace(/^https?:\/\//, '').toLowerCase();
    if (sender && sender !== host.toLowerCase() && !this.allowed.has(withoutPort(sender))) {
      throw new Refusal(
        'forbidden',
        'This server takes no requests from the pages of other sites.',
      );
    }
  }

  checkKey({ authorization = '' }: IncomingHttpHeaders): void {
    const [, token = ''] = /^Bearer +(.+)$/i.exec(authorization) ?? [];
    if (!this.key || timingSafeEqual(digestOf(token), this.key)) return;
    const message = token
      ? 'The API key is wrong.'
      : 'This server needs its API key, sent as "Authorization: Bearer KEY".';
    throw new Refusal('unauthorized', message);
  }
}

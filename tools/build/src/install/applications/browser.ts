import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { run } from '../../npm.js';
import { HOST } from '../loopback.js';
import { assertSameBytes } from './same-bytes.js';

const MOST_DOWNLOADED_BYTES = 8e6;
const REPORTS = '/violations';
const POLICY = `default-src 'none'; script-src 'self'; img-src data:; report-uri ${REPORTS}`;

/** Serves a built page with gzip, and notes what it sends and what the browser reports. */
async function serve(site: string) {
  const log = { bytes: 0, violations: 0 };
  const server = createServer(({ url = '/' }, response) => {
    if (url === REPORTS) {
      log.violations++;
      return void response.end();
    }
    const body = gzipSync(readFileSync(join(site, url === '/' ? 'index.html' : url)));
    log.bytes += body.length;
    response.writeHead(200, {
      'content-type': url === '/' ? 'text/html' : 'text/javascript',
      'content-encoding': 'gzip',
      'content-security-policy': POLICY,
    });
    response.end(body);
  }).listen(0, HOST);
  await once(server, 'listening');
  return { server, log, url: `http://${HOST}:${(server.address() as AddressInfo).port}/` };
}

type Site = Awaited<ReturnType<typeof serve>>;
type Place = 'page' | 'worker';

/** `args` are Vite's. */
async function withSite(folder: string, args: string[], work: (site: Site) => Promise<void>) {
  run(folder, process.execPath, 'node_modules/vite/bin/vite.js', 'build', ...args);
  const site = await serve(join(folder, 'dist'));
  try {
    await work(site);
    assert.equal(site.log.violations, 0, 'the page broke its content security policy');
  } finally {
    site.server.close();
  }
}

export async function tryBrowser(folder: string, underNode: Record<'plain' | 'all', string>) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  });
  /** Each job runs in a new page, with an empty cache. */
  async function resultOf<Result>({ url }: Site, place: Place, job: string) {
    const page = await browser.newPage();
    await page.goto(url);
    return page.evaluate<Result>(`run.${place}('${job}')`);
  }
  async function tryPlain(site: Site, place: Place) {
    assertSameBytes(`Vite, ${place}`, await resultOf(site, place, 'plain'), underNode.plain);
    console.log(`A plain English summary downloads ${(site.log.bytes / 1e6).toFixed(1)} MB.`);
    assert.ok(site.log.bytes <= MOST_DOWNLOADED_BYTES);
  }
  try {
    await withSite(folder, [], async (site) => {
      await tryPlain(site, 'page');
      for (const place of ['page', 'worker'] as const) {
        assertSameBytes(
          `Vite, ${place}, all jobs`,
          await resultOf(site, place, 'all'),
          underNode.all,
        );
      }
      for (const message of await resultOf<string[]>(site, 'page', 'refusals')) {
        assert.match(message, /my\.\w+.*a browser or web worker has no files/);
      }
    });
    // Vite makes one file of a worker, unless it is told otherwise.
    await withSite(folder, ['--config=split-workers.js'], (site) => tryPlain(site, 'worker'));
  } finally {
    await browser.close();
  }
}

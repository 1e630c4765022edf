import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Command } from 'commander';
import { Hono } from 'hono';
import openInBrowser from 'open';
import type { JournalRecord } from '../../runs/records.ts';
import { packageRoot } from '../package-root.ts';
import { journalLine } from '../run-files.ts';
import { shelfOnDisk } from '../shelf-on-disk.ts';
import { refuseForeignHosts } from './guard.ts';
import { addPortOption, LOOPBACK, listen } from './listen.ts';

export interface PageOptions {
  port: number;
  open: boolean;
}

/** A run for the page to open in place of a bundled world, and the tab to show. */
export interface Offer {
  records: Iterable<JournalRecord> | AsyncIterable<JournalRecord>;
  tab: 'town' | 'insights';
}

export const addPageOptions = (command: Command, port: number): Command =>
  addPortOption(command, port).option('--no-open', 'only print the address');

/** The lines wait on disk, so that a run of any length can be offered. */
async function journalOf({ records }: Offer): Promise<{ bytes(): Generator<Buffer>; id: string }> {
  const shelf = shelfOnDisk();
  const lines: (() => string)[] = [];
  const hash = createHash('sha256');
  for await (const record of records) {
    const line = journalLine(record);
    hash.update(line);
    lines.push(shelf(line));
  }
  function* bytes(): Generator<Buffer> {
    for (const fetchLine of lines) yield Buffer.from(fetchLine());
  }
  return { bytes, id: hash.digest('hex').slice(0, 16) };
}

async function pageApp(offer: Offer | undefined): Promise<Hono> {
  const root = join(packageRoot, 'dist/page');
  const app = new Hono().use(refuseForeignHosts({ host: LOOPBACK, origins: [] }));
  let page = readFileSync(join(root, 'index.html'), 'utf8');
  if (offer) {
    // The page keeps a run under this id, so a reload goes on with it and other files give another run.
    const { bytes, id } = await journalOf(offer);
    page = page.replace('</head>', `<meta name="offered-run" content="${id}" data-tab="${offer.tab}"></head>`);
    app.get(
      '/run.jsonl',
      () =>
        new Response(Readable.toWeb(Readable.from(bytes(), { objectMode: false })) as ReadableStream, {
          headers: { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' },
        }),
    );
  }
  app.on('GET', ['/', '/index.html'], (c) => c.html(page, 200, { 'cache-control': 'no-store' }));
  return app.get('*', serveStatic({ root }));
}

/** Serves the built page on loopback until Ctrl-C. */
export async function servePage({ port, open }: PageOptions, offer?: Offer): Promise<void> {
  const app = await pageApp(offer);
  const { url, serve } = await listen(LOOPBACK, port);
  console.log(url);
  console.error('Press Ctrl-C to stop.');
  // A machine with no browser can still serve the page.
  if (open)
    openInBrowser(url).then(
      (child) => child.on('error', () => {}),
      () => {},
    );
  await serve(app);
}

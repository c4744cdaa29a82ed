import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../sim/errors';
import type { Command } from '../command';
import { codeOf } from '../errors';
import { serveFolder } from '../static-server';

/** A browser keeps the library by origin, so another port would show an empty one. */
const DEFAULT_PORT = 4873;

const APP_FOLDER = join(fileURLToPath(import.meta.url), '../../app');

export const serveCommand: Command = {
  summary: 'Serve the app to this machine and print its URL (the default)',
  operands: [],
  flags: { port: { value: 'P', help: `${DEFAULT_PORT} by default. Each port has its own library` } },
  keepsRunning: true,
  async run(args) {
    const port = args.integer('port', 0, 65535) ?? DEFAULT_PORT;
    if (!existsSync(join(APP_FOLDER, 'index.html'))) {
      throw new Error('The app has not been built. Run "npm run build" first.');
    }
    const server = await serveFolder(APP_FOLDER, port).catch((error: unknown) => {
      throw new Error(
        codeOf(error) === 'EADDRINUSE'
          ? `Port ${port} is in use. If Verb Forge is already running, open http://127.0.0.1:${port}/. ` +
              'Otherwise free the port: --port works too, but games saved under one port do not show under another.'
          : `Port ${port} cannot be used: ${messageOf(error)}`,
      );
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    return { json: { url }, text: `Verb Forge is running at ${url}\nPress Ctrl+C to stop it.` };
  },
};

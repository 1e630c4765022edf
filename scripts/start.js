import { parseArgs } from 'node:util';
import { installPackages, root } from './programs.js';

function readFlags() {
  try {
    const { values } = parseArgs({ options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } } });
    const port = values.port === undefined ? undefined : Number(values.port);
    if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65536)) {
      throw new Error(`"${values.port}" is not a port number`);
    }
    return { port, strictPort: port !== undefined, open: !values['no-open'] };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm start -- [--port N] [--no-open]`);
    process.exit(2);
  }
}

const flags = readFlags();
await installPackages();
const { createServer } = await import('vite');
try {
  const server = await createServer({ root, server: flags });
  await server.listen();
  server.printUrls();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One folder for all that the tests leave behind, since the processes that run them are killed and cannot tidy up. */
export default function useScratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tests-'));
  // Windows reads the second.
  process.env.TMPDIR = process.env.TEMP = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildNode, buildPage, buildTypes } from './build-steps.js';
import { root } from './programs.js';

rmSync(join(root, 'dist'), { recursive: true, force: true });
await buildNode();
await buildPage();
await buildTypes();

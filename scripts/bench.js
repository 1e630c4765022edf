import { installPackages, npm } from './programs.js';

await installPackages();
if (!(await npm('exec', '--no', '--', 'tsx', 'bench/all.ts', ...process.argv.slice(2)))) process.exit(1);

import { setFlagsFromString } from 'node:v8';
import { checkStdout } from './output/stdout.ts';
import { runProgram } from './program.ts';

// The rules are much code and no tight loop. By default V8 inlines so deeply that compiling them takes a core of its own.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');

checkStdout();
process.exitCode = await runProgram(process.argv.slice(2));

#!/usr/bin/env node
import { fullProgram } from '#cli/program';
import { run } from '#cli/run';

await run(fullProgram(), process.argv);

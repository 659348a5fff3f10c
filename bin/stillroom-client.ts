#!/usr/bin/env node
import { clientProgram } from '#cli/client/program';
import { run } from '#cli/run';

await run(clientProgram(), process.argv);

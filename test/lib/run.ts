// npm run test:stack [-- JEST ARGUMENTS]. The IAM tests read the calls that test:aws recorded.
// Afterwards `npm run -s jest -- test/lib/FILE` reuses what was synthesised.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cdkSynth } from './rig/cdk-command';
import { assemblyFolder, SETTINGS } from './rig/stages';
import { cfnLint, node24 } from '../support/tools';

async function synthesise(stage: keyof typeof SETTINGS, ...args: string[]) {
  console.log(`Synthesising ${stage}`);
  rmSync(assemblyFolder(stage), { recursive: true, force: true });
  await cdkSynth(SETTINGS[stage], '--output', assemblyFolder(stage), ...args);
}

node24();
cfnLint();
await synthesise('prod');
await synthesise('crowdedtothebrim', '--app', 'node --import tsx test/lib/rig/crowded-app.ts');

const jest = ['run', '-s', 'jest', '--', ...process.argv.slice(2), '--selectProjects', 'stack'];
process.exitCode = spawnSync('npm', jest, { stdio: 'inherit' }).status ?? 1;

// npm run lint:python. Only tests have any Python.
import { spawnSync } from 'node:child_process';
import { ruff } from './support/tools';

for (const command of [['check'], ['format', '--diff']]) {
  const args = [...command, '--no-cache', '--line-length', '100', 'test'];
  process.exitCode ||= spawnSync(ruff(), args, { stdio: 'inherit' }).status ?? 1;
}

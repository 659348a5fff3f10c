import { App } from 'aws-cdk-lib';
import { checkWithNag } from '#lib/nag';
import { readSettings, SettingsError } from '#lib/settings';
import { StillroomStack } from '#lib/stillroom-stack';
import { buildArtifacts } from '#scripts/lambda/artifacts';

try {
  const app = new App();
  const settings = readSettings(app.node.getAllContext() as Record<string, unknown>);
  checkWithNag(new StillroomStack(app, settings, await buildArtifacts()));
  app.synth();
} catch (error) {
  if (!(error instanceof SettingsError)) throw error;
  console.error(error.message);
  process.exit(1);
}

import { Aws } from 'aws-cdk-lib';

export const NOVA_EMBEDDINGS = 'amazon.nova-2-multimodal-embeddings-v1:0';
export const TITAN_EMBEDDINGS = 'amazon.titan-embed-image-v1';

/** How the regions begin from which each kind of inference profile can be called. */
const PROFILE_REGIONS = new Map([
  ['us', ['us-', 'ca-']],
  ['eu', ['eu-']],
  ['jp', ['ap-northeast-']],
  ['au', ['ap-southeast-']],
  ['apac', ['ap-']],
  ['global', ['']],
]);

function profileOf(modelId: string): string | undefined {
  return [...PROFILE_REGIONS.keys()].find((profile) => modelId.startsWith(`${profile}.`));
}

export function isCallableFrom(region: string, modelId: string): boolean {
  const beginnings = PROFILE_REGIONS.get(profileOf(modelId) ?? 'global') ?? [];
  return beginnings.some((beginning) => region.startsWith(beginning));
}

/** A call through a profile is also checked against the model, in whichever region serves it. */
export function modelArns(region: string, modelId: string): string[] {
  const bedrock = `arn:${Aws.PARTITION}:bedrock`;
  const profile = profileOf(modelId);
  if (!profile) return [`${bedrock}:${region}::foundation-model/${modelId}`];
  return [
    `${bedrock}:${region}:${Aws.ACCOUNT_ID}:inference-profile/${modelId}`,
    `${bedrock}:*::foundation-model/${modelId.slice(profile.length + 1)}`,
  ];
}

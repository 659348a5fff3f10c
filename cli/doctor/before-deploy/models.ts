import sharp from 'sharp';
import { log } from '#core/base/log';
import { ModelRefusalError, ModelUnavailableError } from '#core/base/ports/models';
import { BedrockModels } from '#lambdas/aws/bedrock/bedrock-models';
import { profileOf } from '#lib/bedrock-models';
import type { Settings } from '#lib/settings';
import { isDeniedByOrganisation, refusal } from './aws-account';
import { asError, failed, passed, unknown, type Finding, type Outcome } from './finding';

interface Model {
  setting: 'embeddingModel' | 'visionModel';
  id: string;
  region: string;
}

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480">
  <rect width="640" height="480" fill="#9cf"/><rect y="340" width="640" height="140" fill="#393"/>
  <circle cx="480" cy="120" r="60" fill="#fd3"/></svg>`;

/** Bedrock gives these under several error names, so its words tell them apart. */
const ADVICE_FOR_WORDS: [RegExp, string][] = [
  [
    /account is currently being verified/i,
    'Wait for AWS to verify the account, usually two hours.',
  ],
  [
    /operation not allowed|account is not authorized/i,
    'AWS has not opened Bedrock to this account. Ask AWS Support to, under Account and billing.',
  ],
  [
    /use case details/i,
    "Open the model in the Bedrock console, and fill in Anthropic's use-case form.",
  ],
  [
    /marketplace|payment.instrument/i,
    'Give the account a valid payment method, and call the model once as someone who may ' +
      'subscribe in AWS Marketplace.',
  ],
];

/** The ARN that was denied names the region to which a profile would have sent the call. */
function deniedDestination({ message }: Error, { id, region }: Model): string | undefined {
  const [, destination] = /arn:[\w-]+:bedrock:([\w-]*)::foundation-model\//.exec(message) ?? [];
  if (!profileOf(id) || destination === undefined || destination === region) return undefined;
  return destination === '' ? 'any region' : destination;
}

function judge(thrown: Error, model: Model): Outcome {
  const { setting, id, region } = model;
  const error = thrown.cause instanceof Error ? thrown.cause : thrown;
  const { message } = error;
  const another = `give another ${setting}${setting === 'visionModel' ? ', or visionModel=off' : ''}`;

  if (isDeniedByOrganisation(error)) {
    const destination = deniedDestination(error, model);
    if (!destination) return refusal(error, region);
    return failed(
      message,
      `This profile sends calls on to ${destination}. Ask your AWS organisation's admin to allow ` +
        `bedrock:InvokeModel in each of the profile's destination regions, or ${another}.`,
    );
  }
  const [, advice] = ADVICE_FOR_WORDS.find(([words]) => words.test(message)) ?? [];
  if (advice) return failed(message, advice);

  const absence = thrown instanceof ModelUnavailableError && thrown.absence;
  const askForMore = `ask for more for ${id} in Service Quotas in ${region}, under Amazon Bedrock`;
  if (absence === 'quota') {
    return failed(
      message,
      `Its quota is zero or used up, so ${askForMore}, or ask AWS Support if it cannot be ` +
        'adjusted there. If you deploy first, images are found by their words and catch up later.',
    );
  }
  if (absence === 'busy') {
    return unknown(message, `Run this again in a minute. If it stays so, ${askForMore}.`);
  }
  // Only the operator's own policies are at fault, and the functions have theirs.
  if (message.includes('is not authorized to perform')) return refusal(error, region);
  if (absence === 'denied') {
    return failed(
      message,
      `Check in the Bedrock console that ${region} offers ${id} to this account, or ${another}.`,
    );
  }
  if (thrown instanceof ModelRefusalError) {
    return failed(message, `It cannot do what Stillroom asks of it, so ${another}.`);
  }
  return refusal(error, region);
}

async function call(model: Model, use: () => Promise<unknown>): Promise<Finding> {
  const name = `${model.id} answers in ${model.region}`;
  try {
    await use();
    return { name, ...passed() };
  } catch (thrown) {
    return { name, ...judge(asError(thrown), model) };
  }
}

/** Shows each model a drawing, through the code that the functions run. */
export async function modelChecks(settings: Settings): Promise<Finding[]> {
  const { bedrockRegion: region, embeddingModel, visionModel } = settings;
  // That code logs what is reported here.
  log.setLogLevel('SILENT');
  const models = new BedrockModels(region, embeddingModel, visionModel);
  const jpeg = await sharp(Buffer.from(PICTURE)).jpeg().toBuffer();
  return Promise.all([
    call({ setting: 'embeddingModel', id: embeddingModel, region }, () => models.embedImage(jpeg)),
    ...(visionModel === 'off'
      ? []
      : [call({ setting: 'visionModel', id: visionModel, region }, () => models.describe(jpeg))]),
  ]);
}

import {
  BedrockRuntimeClient,
  ConverseCommand,
  InvokeModelCommand,
  ModelErrorException,
  type ConverseRequest,
  type ConverseResponse,
} from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { log } from '#core/base/log';
import {
  ModelGarbledError,
  ModelRefusalError,
  ModelUnavailableError,
  type CosineRange,
  type Findings,
  type Impression,
  type Models,
  type ModelsStatus,
} from '#core/base/ports/models';
import { timeouts } from '../timeouts';
import { catalogueRequest, readFindings } from './catalogue-tool';
import { rangeAgainst } from './cosine-range';
import { embeddingFormat, unitVector, type EmbeddingFormat } from './embedding-formats';
import { secondRequest } from './forced-tool';
import { modelError } from './model-errors';
import { probePictures } from './probe-pictures';
import { readTranscript, transcribeRequest } from './transcribe-tool';

/** Someone is waiting, and a search by words alone is better than a slow one. */
const QUERY_DEADLINE_MS = 5000;

export class BedrockModels implements Models {
  readonly #client: BedrockRuntimeClient;
  readonly #format: EmbeddingFormat;
  #probes?: Promise<Float32Array[]>;

  constructor(
    region: string,
    readonly embeddingModel: string,
    private readonly visionModel?: string,
  ) {
    // This client's default, HTTP/2, opens a new connection for every call.
    this.#client = new BedrockRuntimeClient({
      region,
      requestHandler: new NodeHttpHandler(timeouts(30)),
    });
    this.#format = embeddingFormat(embeddingModel);
  }

  /** Bedrock has nothing to load, and only a paid call could tell more. */
  status(): ModelsStatus {
    return { embedding: 'ready', description: this.visionModel ? 'ready' : 'off', download: null };
  }

  async embedText(text: string): Promise<Float32Array> {
    // The range is asked for next. Started now, the probes add no wait to a cold search.
    void this.#probeVectors();
    try {
      return await this.#embed(this.#format.text(text), AbortSignal.timeout(QUERY_DEADLINE_MS));
    } catch (error) {
      if (error instanceof ModelRefusalError || error instanceof ModelUnavailableError) throw error;
      log.warn('A query could not be embedded', { model: this.embeddingModel, error });
      throw new ModelUnavailableError('The model is busy or out of reach', { cause: error });
    }
  }

  async embedImage(jpeg: Uint8Array): Promise<{ vector: Float32Array; findings: Findings }> {
    const vector = await this.#embed(this.#format.image({ format: 'jpeg', bytes: jpeg }));
    return { vector, findings: {} };
  }

  describe(jpeg: Uint8Array): Promise<Impression> {
    return this.#look((model) => catalogueRequest(model, jpeg), readFindings);
  }

  readText(jpeg: Uint8Array): Promise<string> {
    return this.#look((model) => transcribeRequest(model, jpeg), readTranscript);
  }

  async cosineRange(from: 'text' | 'image', vector: Float32Array): Promise<CosineRange> {
    return rangeAgainst(await this.#probeVectors(), from, vector);
  }

  /** Embedded once for each container. A failure gives none, and the next search tries again. */
  #probeVectors(): Promise<Float32Array[]> {
    const embed = (bytes: Uint8Array): Promise<Float32Array> =>
      this.#embed(
        this.#format.image({ format: 'png', bytes }),
        AbortSignal.timeout(QUERY_DEADLINE_MS),
      );
    this.#probes ??= Promise.all(probePictures().map(embed)).catch((error: unknown) => {
      log.warn('Scores are not normalised, because the probes could not be embedded', { error });
      this.#probes = undefined;
      return [];
    });
    return this.#probes;
  }

  async #look<Answer>(
    request: (model: string) => ConverseRequest,
    read: (response: ConverseResponse) => Answer,
  ): Promise<Answer> {
    const model = this.visionModel;
    if (!model) throw new ModelUnavailableError('The vision model is switched off');
    const first = request(model);
    try {
      return await this.#converse(first)
        .then(read)
        .catch(async (error: unknown) => {
          if (!(error instanceof ModelGarbledError)) throw error;
          return read(await this.#converse(secondRequest(first)));
        });
    } catch (error) {
      throw modelError(model, error);
    }
  }

  /** Nova reports a tool call that is malformed or cut off as an error. */
  async #converse(request: ConverseRequest): Promise<ConverseResponse> {
    try {
      return await this.#client.send(new ConverseCommand(request));
    } catch (cause) {
      if (!(cause instanceof ModelErrorException)) throw cause;
      throw new ModelGarbledError(cause.message, { cause });
    }
  }

  async #embed(request: object, abortSignal?: AbortSignal): Promise<Float32Array> {
    const command = new InvokeModelCommand({
      modelId: this.embeddingModel,
      contentType: 'application/json',
      accept: 'application/json',
      body: JSON.stringify(request),
    });
    try {
      const { body } = await this.#client.send(command, { abortSignal });
      return unitVector(this.#format.read(JSON.parse(body.transformToString())));
    } catch (error) {
      throw modelError(this.embeddingModel, error);
    }
  }
}

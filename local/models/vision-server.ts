import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import {
  ModelRefusalError,
  ModelUnavailableError,
  type Findings,
  type ModelState,
} from '#core/base/ports/models';
import { explainError } from './explain-error';
import { FIRST_SETTINGS, settingsAfter, type RequestSettings } from './request-settings';
import { tidySentence } from './tidy-sentence';

export interface VisionServerOptions {
  url: URL;
  model?: string;
  apiKey?: string;
  onChange: () => void;
  log: (message: string) => void;
  probeEveryMs?: number;
  answerWithinMs?: number;
}

const PROMPT =
  'Describe this image in one plain English sentence of at most 30 words. Say only what is ' +
  'plainly visible, with no name, brand or quotation that is not legibly written in it. Give ' +
  'only the sentence.';
const PROBE_EVERY_MS = 10_000;
const PROBE_WITHIN_MS = 10_000;
/** A server on a CPU may have to load its model first. */
const ANSWER_WITHIN_MS = 180_000;

/** A wrong key, path or model, or a server that is down: no image would fare better. */
const OUTAGES = new Set([401, 402, 403, 404, 405, 407, 502, 503]);
const TRANSIENT = new Set([408, 409, 425, 429]);
const BAD_REQUESTS = new Set([400, 422]);

const ModelList = z.object({ data: z.array(z.object({ id: z.string() })).nullish() });
const Completion = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
});

/** Descriptions from an OpenAI-compatible server, such as Ollama, llama.cpp or vLLM. */
export class VisionServer {
  state: ModelState = 'loading';

  readonly #base: string;
  readonly #closing = new AbortController();
  readonly #firstProbe: Promise<void>;
  readonly #watching: Promise<void>;
  #model?: string;
  #settings = FIRST_SETTINGS;
  #lastFailure?: string;

  constructor(private readonly options: VisionServerOptions) {
    const { origin, pathname } = options.url;
    this.#base = `${origin}${pathname.replace(/(\/v1)?\/*$/, '')}/v1`;
    this.#firstProbe = this.#probe();
    this.#watching = this.#watch();
  }

  async describe(jpeg: Uint8Array): Promise<Findings> {
    await this.#firstProbe;
    if (this.state !== 'ready') throw new ModelUnavailableError('The vision server is unavailable');

    const response = await this.#negotiate(jpeg, this.#settings);
    if (!response.ok) {
      const problem = await problemOf(response);
      if (OUTAGES.has(response.status)) throw this.#outage(problem);
      const isFinal = response.status < 500 && !TRANSIENT.has(response.status);
      throw new (isFinal ? ModelRefusalError : Error)(`The vision server failed: ${problem}`);
    }

    const [choice] = Completion.parse(await response.json()).choices;
    const answer = (choice?.message.content ?? '').replace(/<think>.*?(<\/think>|$)/s, '');
    const description = tidySentence(answer, { cutOff: choice?.finish_reason === 'length' });
    if (!description) throw new Error('The vision server gave an empty answer');
    this.#lastFailure = undefined;
    return { description };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.state = 'unavailable';
    await this.#watching;
  }

  /** Asks again without each setting that the server refuses, and remembers those that worked. */
  async #negotiate(jpeg: Uint8Array, settings: RequestSettings): Promise<Response> {
    const response = await this.#complete(jpeg, settings);
    if (response.ok) this.#settings = settings;
    if (!BAD_REQUESTS.has(response.status)) return response;
    const others = settingsAfter(await response.clone().text(), settings);
    return others ? this.#negotiate(jpeg, others) : response;
  }

  async #complete(jpeg: Uint8Array, settings: RequestSettings): Promise<Response> {
    const url = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
    const content = [
      { type: 'image_url', image_url: { url } },
      { type: 'text', text: PROMPT },
    ];
    const timeout = AbortSignal.timeout(this.options.answerWithinMs ?? ANSWER_WITHIN_MS);
    try {
      return await this.#request('chat/completions', timeout, {
        model: this.#model,
        messages: [{ role: 'user', content }],
        ...settings,
      });
    } catch (cause) {
      // As an outage, one image that hangs the server would be retried for ever.
      if (timeout.aborted) throw new Error('The vision server did not answer in time', { cause });
      throw this.#outage(explainError(cause));
    }
  }

  async #watch(): Promise<void> {
    const { signal } = this.#closing;
    const interval = this.options.probeEveryMs ?? PROBE_EVERY_MS;
    await this.#firstProbe;
    while (await sleep(interval, true, { signal }).catch(() => false))
      if (this.state !== 'ready') await this.#probe();
  }

  async #probe(): Promise<void> {
    try {
      const response = await this.#request('models', AbortSignal.timeout(PROBE_WITHIN_MS));
      // A server that lists no models can still be asked for one by name.
      if (this.options.model && (response.ok || response.status === 404)) {
        await response.body?.cancel();
        this.#model = this.options.model;
      } else {
        if (!response.ok) throw new Error(await problemOf(response));
        this.#model = ModelList.parse(await response.json()).data?.[0]?.id;
        if (!this.#model) throw new Error('it lists no models');
      }
      this.#enter('ready');
    } catch (error) {
      this.#outage(explainError(error));
    }
  }

  #request(path: string, timeout: AbortSignal, body?: object): Promise<Response> {
    const { apiKey } = this.options;
    return fetch(`${this.#base}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([this.#closing.signal, timeout]),
    });
  }

  #outage(failure: string): ModelUnavailableError {
    const message = `The vision server at ${this.#base} is unavailable: ${failure}`;
    if (failure !== this.#lastFailure && !this.#closing.signal.aborted)
      this.options.log(`${message}. Check its address, key and model; descriptions wait for it.`);
    this.#lastFailure = failure;
    this.#enter('unavailable');
    return new ModelUnavailableError(message);
  }

  #enter(state: ModelState): void {
    if (state === this.state || this.#closing.signal.aborted) return;
    this.state = state;
    this.options.onChange();
  }
}

async function problemOf(response: Response): Promise<string> {
  const body = await response.text().catch(() => '');
  return `${response.status} ${body.replace(/\s+/g, ' ').slice(0, 200)}`.trim();
}

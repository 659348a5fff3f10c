import { appendFileSync } from 'node:fs';
import { ACCESS_OF, signerOf } from '../services/iam-actions';
import {
  HANG_UP,
  listen,
  type Service,
  type WireAnswer,
  type WireRequest,
} from '../services/loopback';
import { FUNCTIONS } from '../stand-ins/addresses';

export interface Call {
  function: string;
  action: string;
  resource: string;
}

interface Hold {
  pattern: Partial<Call>;
  waiting: (() => void)[];
}

const fits = (call: Call, pattern: Partial<Call>) =>
  Object.entries(pattern).every(([part, value]) => call[part] === value);

/** Stands between the functions and every service, to record their calls and to hold some up. */
export class Wire {
  readonly #resources = new Map<string, string>();
  readonly #seen = new Map<string, Call>();
  readonly #servers: { close(): void }[] = [];
  #hold?: Hold;

  /** `file` gets a line for each distinct call. */
  constructor(private readonly file?: string) {}

  /** Says what a table, bucket, queue, index or model is in the record. Gives its name back. */
  knows(resource: string, name: string) {
    this.#resources.set(name, resource);
    return name;
  }

  /** Gives the URL at which the functions reach the service. */
  async carry(name: keyof typeof ACCESS_OF, service: Service) {
    const server = await listen(async (request) => {
      const hold = this.#hold;
      if (this.#record(name, request).some((call) => hold && fits(call, hold.pattern))) {
        await new Promise<void>((resume) => hold.waiting.push(resume));
      }
      const answer = await service(request);
      if (answer !== HANG_UP) this.#record(name, request, answer);
      return answer;
    });
    this.#servers.push(server);
    return server.url;
  }

  hold(pattern: Partial<Call>) {
    this.#hold = { pattern, waiting: [] };
  }

  held() {
    return this.#hold?.waiting.length ?? 0;
  }

  release() {
    for (const resume of this.#hold?.waiting ?? []) resume();
    this.#hold = undefined;
  }

  calls(pattern: Partial<Call> = {}) {
    return [...this.#seen.values()].filter((call) => fits(call, pattern));
  }

  close() {
    for (const server of this.#servers) server.close();
  }

  #record(name: keyof typeof ACCESS_OF, request: WireRequest, answer?: WireAnswer): Call[] {
    const signer = signerOf(request);
    if (!FUNCTIONS.includes(signer)) return [];
    return ACCESS_OF[name](request, answer).map(({ action, resource }) => {
      const call = {
        function: signer,
        action,
        resource: this.#resources.get(resource) ?? resource,
      };
      const line = `${JSON.stringify(call)}\n`;
      if (this.file && !this.#seen.has(line)) appendFileSync(this.file, line);
      this.#seen.set(line, call);
      return call;
    });
  }
}

import { expect } from '@jest/globals';
import { Api } from './api';

export const PASSWORD = 'correct horse battery';

/** Someone who uses local sign-in as the web app does: a cookie for /auth, a token for /api. */
export class Person {
  #cookie = '';

  constructor(readonly url: string) {}

  static async signUp(url: string, email: string) {
    const person = new Person(url);
    const { status } = await person.auth('/sign-up/email', {
      name: email,
      email,
      password: PASSWORD,
    });
    expect(status).toBe(200);
    return person;
  }

  async auth(path: string, payload?: object, origin = this.url) {
    const response = await fetch(`${this.url}/auth${path}`, {
      method: payload ? 'POST' : 'GET',
      headers: { cookie: this.#cookie, origin, 'content-type': 'application/json' },
      body: JSON.stringify(payload),
    });
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    if (cookies.length > 0) this.#cookie = cookies.join('; ');
    return { status: response.status, body: JSON.parse((await response.text()) || 'null') };
  }

  /** The API, in the active workspace. */
  async api() {
    return new Api(this.url, (await this.auth('/token')).body.token);
  }
}

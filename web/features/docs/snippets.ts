import { API_PREFIX, type Route } from '#contract/route';

export const API_URL = location.origin + API_PREFIX;

export interface Call extends Pick<Route, 'method' | 'path'> {
  query?: Record<string, unknown>;
  body?: Record<string, unknown>;
  /** Sent as the `file` part of a multipart form. */
  file?: string;
  anonymous?: boolean;
}

function urlOf({ path, query = {} }: Call): string {
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, String(value)]),
  );
  return API_URL + path + (search.size > 0 ? `?${search.toString()}` : '');
}

const present = (lines: (string | false | undefined)[]) =>
  lines.filter((line) => typeof line === 'string');
const indented = (lines: string[], by: string) => lines.join('\n').replace(/^/gm, by);

export function curl(call: Call): string {
  const { method, body, file, anonymous } = call;
  return present([
    `curl ${method === 'GET' ? '' : `-X ${method} `}"${urlOf(call)}"`,
    !anonymous && '-H "Authorization: Bearer $STILLROOM_API_KEY"',
    body && '-H "Content-Type: application/json"',
    body && `-d '${JSON.stringify(body)}'`,
    file && `-F "file=@${file}"`,
  ]).join(' \\\n  ');
}

export function javascript(call: Call): string {
  const { method, body, file, anonymous } = call;
  const headers = present([
    !anonymous && 'Authorization: `Bearer ${process.env.STILLROOM_API_KEY}`,',
    body && "'Content-Type': 'application/json',",
  ]);
  const options = present([
    method !== 'GET' && `method: '${method}',`,
    headers.length > 0 && `headers: {\n${indented(headers, '  ')}\n},`,
    body && `body: JSON.stringify(${JSON.stringify(body, null, 2)}),`,
    file && 'body: form,',
  ]);
  const init = options.length > 0 ? `, {\n${indented(options, '  ')}\n}` : '';
  return present([
    file && "import { openAsBlob } from 'node:fs';\n\nconst form = new FormData();",
    file && `form.set('file', await openAsBlob('${file}'), '${file}');`,
    `const response = await fetch('${urlOf(call)}'${init});`,
    'console.log(await response.json());',
  ]).join('\n');
}

export function python(call: Call): string {
  const { method, body, file, anonymous } = call;
  const args = present([
    `"${urlOf(call)}",`,
    !anonymous && 'headers={"Authorization": "Bearer " + os.environ["STILLROOM_API_KEY"]},',
    body && `json=${JSON.stringify(body, null, 4)},`,
    file && `files={"file": open("${file}", "rb")},`,
  ]);
  return present([
    !anonymous && 'import os',
    'import requests\n',
    `response = requests.${method.toLowerCase()}(\n${indented(args, '    ')}\n)`,
    'print(response.json())',
  ]).join('\n');
}

export function samplesOf(call: Call): Record<string, string> {
  return { cURL: curl(call), JavaScript: javascript(call), Python: python(call) };
}

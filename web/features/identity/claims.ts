interface Claims {
  sub: string;
  o?: { id: string; rol: string };
  /** In place of `o`, in the first version of Clerk's tokens. */
  org_id?: string;
}

/** What a token says of itself. Only the server checks it. */
export function readClaims(jwt: string): Claims {
  const payload = (jwt.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
  return JSON.parse(atob(payload)) as Claims;
}

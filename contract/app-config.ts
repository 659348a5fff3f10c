export const SIGN_UP_MODES = ['open', 'invite-only'] as const;

export type SignUpMode = (typeof SIGN_UP_MODES)[number];

/** The body of /config.json, which lets one build of the web app serve both back ends. */
export interface AppConfig {
  identity:
    { provider: 'local'; signUp: SignUpMode } | { provider: 'clerk'; publishableKey: string };
}

/** The body of /config.json, which lets one build of the web app serve both back ends. */
export interface AppConfig {
  identity: { provider: 'local' } | { provider: 'clerk'; publishableKey: string };
}

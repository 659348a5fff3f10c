export const DOC_SECTIONS = {
  'getting-started': { to: '/docs', title: 'Getting Started' },
  authentication: { to: '/docs/authentication', title: 'Authentication' },
  endpoints: { to: '/docs/endpoints', title: 'API Reference' },
  examples: { to: '/docs/examples', title: 'Examples' },
  sdks: { to: '/docs/sdks', title: 'SDKs & Tools' },
};

export type DocSection = keyof typeof DOC_SECTIONS;

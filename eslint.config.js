import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

/** The path that each part is imported by. Parts never reach each other by relative paths. */
const PARTS = {
  core: '#core/',
  handlers: '#lambdas/(?!aws/)',
  aws: '#lambdas/aws/',
  local: '#local/',
  cli: '#cli/',
  lib: '#lib/',
  sdk: '#sdk/',
  web: '#web/',
  test: '#test/',
};

const climbingOut = {
  regex: '^(\\.\\./)+(contract|lambdas|core|aws|local|cli|lib|sdk|web|test)/',
  message: 'Import another part by its # path, so that the boundaries can be checked.',
};

/** Lets `files` import the contract and the `allowed` parts, and no other. */
function boundary(files, allowed, ...more) {
  const closed = Object.keys(PARTS).filter((part) => !allowed.includes(part));
  const patterns = closed.map((part) => ({
    regex: `^${PARTS[part]}`,
    message: `Imports point inward: ${files} may not import ${part}.`,
  }));
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...patterns, climbingOut, ...more] }],
    },
  };
}

const awsClients = {
  regex: '^(@aws-sdk/|@opensearch-project/)',
  message: 'Only lambdas/aws talks to AWS.',
};
const transport = {
  regex: '^(aws-lambda|@middy/|fastify|node:https?$|(\\.\\./)+(api|workers|http|events)/)',
  message: 'The rules know nothing of HTTP or Lambda.',
};

const UNUSED_VARIABLES = {
  '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
};

export default defineConfig(
  { ignores: ['dist', 'cdk.out', 'data', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}', 'scripts/*.js'],
    ignores: ['test/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // There are no enums, and this is the slowest rule.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      ...UNUSED_VARIABLES,
    },
  },
  {
    files: ['scripts/*.js'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended], rules: UNUSED_VARIABLES },
  { files: ['web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  boundary('contract/**', []),
  boundary('lambdas/**', ['core', 'handlers'], awsClients),
  boundary('lambdas/core/**', ['core'], awsClients, transport),
  boundary('lambdas/aws/**', ['core', 'handlers', 'aws']),
  boundary('local/**', ['core', 'handlers', 'local'], awsClients),
  boundary('cli/**', ['core', 'handlers', 'local', 'cli', 'sdk']),
  boundary('lib/**', ['lib']),
  boundary('sdk/**', ['sdk']),
  boundary('web/**', ['sdk', 'web']),
);

import { DEFAULT_PERMISSIONS } from '#contract/key-defaults';
import type { Operation } from '#contract/routes';

export const SAMPLE_ID = '0198c7a2-5f3e-7b41-9c0d-3e8f1a6b2d47';

const MOMENT = '2026-01-15T09:30:00.000Z';
const KEY_PREFIX = 'sr_test_my-team_4f9a';

/** Has a key's form, and opens nothing. */
export const SAMPLE_KEY = KEY_PREFIX + 'x'.repeat(44);

/** By field name. Other fields get the plainest value that their schema allows. */
export const SAMPLE_VALUES: Record<string, unknown> = {
  id: SAMPLE_ID,
  source_id: SAMPLE_ID,
  q: 'red shoes',
  query: 'red shoes',
  status: 'ready',
  ai_status: 'done',
  description_status: 'done',
  description: 'Red shoes on a white background',
  url: `${location.origin}/cdn/i/…`,
  thumbnail_url: `${location.origin}/cdn/t/…/thumbnail.webp`,
  preview_url: `${location.origin}/cdn/t/…/preview.jpg`,
  filename: 'photo.jpg',
  mime: 'image/jpeg',
  size: 482113,
  sha256: '9b1f3c5e7a2d4f60'.repeat(4),
  width: 1600,
  height: 1200,
  aspect_ratio: 1.33333,
  dominant_color: '#f4f1ee',
  palette: [{ hex: '#b3261e', name: 'red', share: 0.82 }],
  transparent: false,
  near_duplicates: 0,
  tags: ['shoes', 'red'],
  shot_type: 'close-up',
  usage_type: 'commercial',
  content_type: 'photo',
  media_intent: 'product-listing',
  product_category: 'shoes',
  product_sku: 'SH-1042',
  domain: 'my-team',
  names: ['my-team'],
  sources: { description: 'model', product_sku: 'person' },
  score: 0.92,
  matches: [{ how: 'words', field: 'description', words: ['red', 'shoes'] }],
  limit: 50,
  offset: 0,
  queued: 0,
  waiting: 0,
  facets: {
    shot_type: { 'close-up': 12, 'wide-shot': 3 },
    usage_type: { commercial: 15 },
    content_type: { photo: 15 },
    aspect_ratio: { '1:1': 9, '4:3': 6 },
    product_category: { shoes: 15 },
    color: { red: 11, white: 4 },
  },
  upload: { url: 'https://…', fields: { key: '…', policy: '…' }, expires_at: MOMENT },
  name: 'Storefront',
  key: SAMPLE_KEY,
  key_prefix: KEY_PREFIX,
  permissions: DEFAULT_PERMISSIONS,
  rate_limit_per_hour: 1000,
  created_at: MOMENT,
  updated_at: MOMENT,
  uploaded_at: MOMENT,
  date: MOMENT.slice(0, 10),
};

const KEY = { description: 'Shows product photos', status: 'active', created_by: 'user_…' };
const REVOKED_KEY = { ...KEY, status: 'revoked', revoked_at: MOMENT, message: 'API key revoked' };
const BY_LIKENESS = { matches: [{ how: 'appearance', field: null, words: [] }] };
const NEW_IMAGE = { status: 'processing', ai_status: 'pending', description_status: 'pending' };

/** Where an answer differs from those. */
export const SAMPLE_VALUES_OF: Partial<Record<Operation, Record<string, unknown>>> = {
  uploadImage: NEW_IMAGE,
  searchByImage: BY_LIKENESS,
  findSimilarImages: BY_LIKENESS,
  getProgress: { description: { waiting: 12, done: 1 } },
  analyzeImage: { ai_status: 'pending' },
  deleteImage: { message: 'Image deleted' },
  listNearDuplicates: { near_duplicates: 1 },
  dismissNearDuplicate: { message: 'Pair dismissed' },
  createApiKey: KEY,
  createKey: KEY,
  listApiKeys: KEY,
  listKeys: KEY,
  revokeApiKey: REVOKED_KEY,
  deleteKey: REVOKED_KEY,
};

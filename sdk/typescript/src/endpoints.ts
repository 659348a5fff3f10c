import type { Operation, Routes } from '#contract/routes';

type Endpoint<Op extends Operation> = Pick<Routes[Op], 'method' | 'path'> & {
  /** The message when the server gives none. */
  failure: string;
  /** Set on a write that has the same effect however often it is sent. */
  repeatable?: true;
};

/** Importing the route table would bring Zod along, so the compiler holds this copy to it. */
export const ENDPOINTS: { [Op in Operation]: Endpoint<Op> } = {
  getHealth: { method: 'GET', path: '/health', failure: 'Failed to check health' },
  createUpload: {
    method: 'POST',
    path: '/uploads',
    failure: 'Failed to upload image',
    repeatable: true,
  },
  uploadImage: { method: 'POST', path: '/images', failure: 'Failed to upload image' },
  listImages: { method: 'GET', path: '/images', failure: 'Failed to list images' },
  getImage: { method: 'GET', path: '/images/{id}', failure: 'Failed to get image' },
  deleteImage: { method: 'DELETE', path: '/images/{id}', failure: 'Failed to delete image' },
  analyzeImage: {
    method: 'POST',
    path: '/images/{id}/analyze',
    failure: 'Failed to analyze image',
  },
  searchImages: { method: 'GET', path: '/images/search', failure: 'Search failed' },
  searchByImage: {
    method: 'POST',
    path: '/images/search',
    failure: 'Search failed',
    repeatable: true,
  },
  findSimilarImages: {
    method: 'GET',
    path: '/images/{id}/similar',
    failure: 'Failed to find similar images',
  },
  listNearDuplicates: {
    method: 'GET',
    path: '/near-duplicates',
    failure: 'Failed to list near-duplicates',
  },
  dismissNearDuplicate: {
    method: 'POST',
    path: '/near-duplicates/{id}/dismiss',
    failure: 'Failed to dismiss the pair',
    repeatable: true,
  },
  listDomains: { method: 'GET', path: '/domains', failure: 'Failed to list domains' },
  countFacets: { method: 'GET', path: '/images/facets', failure: 'Failed to count images' },
  getProgress: { method: 'GET', path: '/images/progress', failure: 'Failed to check progress' },
  createApiKey: { method: 'POST', path: '/api-keys', failure: 'Failed to create API key' },
  listApiKeys: { method: 'GET', path: '/api-keys', failure: 'Failed to list API keys' },
  revokeApiKey: {
    method: 'POST',
    path: '/api-keys/{id}/revoke',
    failure: 'Failed to revoke API key',
    repeatable: true,
  },
  createKey: { method: 'POST', path: '/keys', failure: 'Failed to create API key' },
  listKeys: { method: 'GET', path: '/keys', failure: 'Failed to list API keys' },
  deleteKey: {
    method: 'DELETE',
    path: '/keys/{id}',
    failure: 'Failed to revoke API key',
    repeatable: true,
  },
  getDashboardStats: {
    method: 'GET',
    path: '/dashboard/stats',
    failure: 'Failed to fetch dashboard stats',
  },
  getAnalyticsDashboard: {
    method: 'GET',
    path: '/analytics/dashboard',
    failure: 'Failed to fetch dashboard stats',
  },
  getAnalytics: { method: 'GET', path: '/analytics/usage', failure: 'Failed to fetch analytics' },
};

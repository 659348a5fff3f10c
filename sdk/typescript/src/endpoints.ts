import type { Operation, Routes } from '#contract/routes';

type Endpoint<Op extends Operation> = Pick<Routes[Op], 'method' | 'path'> & {
  /** The message when the server gives none. */
  failure: string;
  /** Set on a write that has the same effect however often it is sent. */
  repeatable?: true;
} & (Routes[Op]['access'] extends 'public' ? { keyless: true } : { keyless?: never });

/** Importing the route table would bring Zod along, so the compiler holds this copy to it. */
export const ENDPOINTS: { [Op in Operation]: Endpoint<Op> } = {
  getHealth: { method: 'GET', path: '/health', failure: 'Failed to check health', keyless: true },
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
  updateImage: { method: 'PATCH', path: '/images/{id}', failure: 'Failed to save the change' },
  listFolders: { method: 'GET', path: '/folders', failure: 'Failed to list folders' },
  listTags: { method: 'GET', path: '/tags', failure: 'Failed to list tags' },
  listUploaders: { method: 'GET', path: '/uploaders', failure: 'Failed to list uploaders' },
  listExpiringLicenses: {
    method: 'GET',
    path: '/licenses/expiring',
    failure: 'Failed to check licences',
  },
  createCollection: {
    method: 'POST',
    path: '/collections',
    failure: 'Failed to create the collection',
  },
  listCollections: { method: 'GET', path: '/collections', failure: 'Failed to list collections' },
  getCollection: {
    method: 'GET',
    path: '/collections/{id}',
    failure: 'Failed to get the collection',
  },
  updateCollection: {
    method: 'PATCH',
    path: '/collections/{id}',
    failure: 'Failed to save the collection',
    repeatable: true,
  },
  deleteCollection: {
    method: 'DELETE',
    path: '/collections/{id}',
    failure: 'Failed to delete the collection',
  },
  listVersions: {
    method: 'GET',
    path: '/images/{id}/versions',
    failure: 'Failed to list versions',
  },
  createVersion: {
    method: 'POST',
    path: '/images/{id}/versions',
    failure: 'Failed to upload image',
    repeatable: true,
  },
  restoreVersion: {
    method: 'POST',
    path: '/images/{id}/versions/{version}/restore',
    failure: 'Failed to restore the version',
    repeatable: true,
  },
  adoptImage: {
    method: 'POST',
    path: '/images/{id}/adopt',
    failure: 'Failed to replace the image',
  },
  matchVersions: {
    method: 'POST',
    path: '/version-matches',
    failure: 'Failed to match the files',
    repeatable: true,
  },
  createBulkEdit: { method: 'POST', path: '/bulk-edits', failure: 'Failed to start the edit' },
  createImport: { method: 'POST', path: '/imports', failure: 'Failed to import the sheet' },
  createExport: { method: 'POST', path: '/exports', failure: 'Failed to start the export' },
  createZip: { method: 'POST', path: '/zips', failure: 'Failed to start the download' },
  listJobs: { method: 'GET', path: '/jobs', failure: 'Failed to list jobs' },
  getJob: { method: 'GET', path: '/jobs/{id}', failure: 'Failed to get the job' },
  listJobItems: { method: 'GET', path: '/jobs/{id}/items', failure: 'Failed to get the report' },
  cancelJob: {
    method: 'POST',
    path: '/jobs/{id}/cancel',
    failure: 'Failed to cancel the job',
    repeatable: true,
  },
  undoJob: {
    method: 'POST',
    path: '/jobs/{id}/undo',
    failure: 'Failed to undo the job',
    repeatable: true,
  },
  createShare: { method: 'POST', path: '/shares', failure: 'Failed to create the link' },
  listShares: { method: 'GET', path: '/shares', failure: 'Failed to list links' },
  updateShare: { method: 'PATCH', path: '/shares/{id}', failure: 'Failed to save the link' },
  revokeShare: {
    method: 'POST',
    path: '/shares/{id}/revoke',
    failure: 'Failed to revoke the link',
    repeatable: true,
  },
  getGallery: {
    method: 'GET',
    path: '/galleries/{token}',
    failure: 'Failed to open the link',
    keyless: true,
  },
  unlockGallery: {
    method: 'POST',
    path: '/galleries/{token}/unlock',
    failure: 'Failed to check the password',
    keyless: true,
  },
  zipGallery: {
    method: 'POST',
    path: '/galleries/{token}/zip',
    failure: 'Failed to start the download',
    repeatable: true,
    keyless: true,
  },
  createGalleryUpload: {
    method: 'POST',
    path: '/galleries/{token}/uploads',
    failure: 'Failed to upload image',
    repeatable: true,
    keyless: true,
  },
  getGalleryUpload: {
    method: 'GET',
    path: '/galleries/{token}/uploads/{id}',
    failure: 'Failed to check the upload',
    keyless: true,
  },
  listActivity: { method: 'GET', path: '/activity', failure: 'Failed to list activity' },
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

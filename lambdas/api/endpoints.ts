import type { Operation } from '#contract/routes';
import type { Endpoint } from '../http/endpoint';
import dismissNearDuplicate from './duplicates/dismiss-near-duplicate';
import listNearDuplicates from './duplicates/list-near-duplicates';
import getHealth from './health/get-health';
import analyzeImage from './images/analyze-image';
import countFacets from './images/count-facets';
import deleteImage from './images/delete-image';
import getImage from './images/get-image';
import getProgress from './images/get-progress';
import listDomains from './images/list-domains';
import listImages from './images/list-images';
import createApiKey from './keys/create-api-key';
import createKey from './keys/create-key';
import deleteKey from './keys/delete-key';
import listApiKeys from './keys/list-api-keys';
import listKeys from './keys/list-keys';
import revokeApiKey from './keys/revoke-api-key';
import findSimilarImages from './search/find-similar-images';
import searchByImage from './search/search-by-image';
import searchImages from './search/search-images';
import createUpload from './uploads/create-upload';
import uploadImage from './uploads/upload-image';
import getAnalytics from './usage/get-analytics';
import getAnalyticsDashboard from './usage/get-analytics-dashboard';
import getDashboardStats from './usage/get-dashboard-stats';

/** A route without a handler is a type error. */
export const endpoints: Record<Operation, Endpoint> = {
  analyzeImage,
  countFacets,
  createApiKey,
  createKey,
  createUpload,
  deleteImage,
  deleteKey,
  dismissNearDuplicate,
  findSimilarImages,
  getAnalytics,
  getAnalyticsDashboard,
  getDashboardStats,
  getHealth,
  getImage,
  getProgress,
  listApiKeys,
  listDomains,
  listImages,
  listKeys,
  listNearDuplicates,
  revokeApiKey,
  searchByImage,
  searchImages,
  uploadImage,
};

import type { Operation } from '#contract/routes';
import type { Endpoint } from '../http/endpoint';
import getHealth from './health/get-health';
import analyzeImage from './images/analyze-image';
import deleteImage from './images/delete-image';
import getImage from './images/get-image';
import listDomains from './images/list-domains';
import listImages from './images/list-images';
import findSimilarImages from './search/find-similar-images';
import searchImages from './search/search-images';
import createUpload from './uploads/create-upload';
import uploadImage from './uploads/upload-image';

/** A route without a handler is a type error. */
export const endpoints: Record<Operation, Endpoint> = {
  analyzeImage,
  createUpload,
  deleteImage,
  findSimilarImages,
  getHealth,
  getImage,
  listDomains,
  listImages,
  searchImages,
  uploadImage,
};

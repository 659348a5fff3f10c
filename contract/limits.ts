export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_PIXELS = 200_000_000;
/** To draw it. It leaves time to answer within API Gateway's 29 s. */
export const MAX_SVG_SECONDS = 20;

/** Lambda takes 6 MB of JSON, and API Gateway base64-encodes the body inside it. */
export const MAX_LAMBDA_FILE_BYTES = 4 * 1024 * 1024;

export const MAX_JSON_BODY_BYTES = 64 * 1024;
export const MAX_PRODUCT_DATA_BYTES = 16 * 1024;
export const MAX_PRODUCT_DATA_DEPTH = 16;
export const MAX_FILENAME_LENGTH = 255;
export const MAX_PATH_LENGTH = 1024;
export const MAX_DESCRIPTION_LENGTH = 2000;
export const MAX_IMAGE_TEXT_LENGTH = 4000;
/** A title, alt text or copyright notice. */
export const MAX_LINE_LENGTH = 500;
export const MAX_TAGS = 100;
/** A SKU, variant, category, domain or tag. */
export const MAX_LABEL_LENGTH = 200;
export const MAX_QUERY_LENGTH = 500;
export const MAX_KEY_DOMAINS = 50;
export const MAX_KEY_DAYS = 3650;

export const MAX_PAGE_SIZE = 100;
/** OpenSearch's result window. A cursor goes further. */
export const MAX_OFFSET = 10_000;
export const MAX_SEARCH_MATCHES = 1000;

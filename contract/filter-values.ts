/** The `domain` filter's value for assets that have none. */
export const NO_DOMAIN = '_null';

/** The ratios that the app offers. The API takes any. */
export const COMMON_ASPECT_RATIOS = ['1:1', '4:3', '16:9', '9:16', '4:5'] as const;
